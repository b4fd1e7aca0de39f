package report

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// clusterLines name the clusters that were judged, for the formats that have no place for other remarks.
func clusterLines(r *health.Report) []string {
	var lines []string
	for _, remark := range wording.Clusters(r) {
		lines = append(lines, safetext.Line(remark.Label+": "+remark.Text))
	}
	return lines
}
