package report

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// clusterLines name the clusters that were judged and the filter, for the formats that have no place for other remarks.
func clusterLines(r *health.Report) []string {
	var lines []string
	for _, row := range wording.ClusterRows(r) {
		lines = append(lines, safetext.Line("Cluster "+row.Name+": "+row.Verdict+", "+row.Incidents+"; "+row.Outcome))
	}
	for _, remark := range append(wording.Clusters(r), wording.Filtered(r)...) {
		lines = append(lines, safetext.Line(remark.Label+": "+remark.Text))
	}
	return lines
}
