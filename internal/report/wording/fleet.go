package wording

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// ClusterRow is one line of the table that heads a fleet's report.
type ClusterRow struct {
	Name, Verdict, Incidents, Outcome string
	ExitCode                          int
}

// ClusterRows is empty unless the run is of a fleet.
func ClusterRows(r *health.Report) []ClusterRow {
	var rows []ClusterRow
	for _, cluster := range r.Clusters {
		rows = append(rows, ClusterRow{Name(cluster.Cluster), Verdict(cluster), Count(len(cluster.Incidents), "incident"), Outcome(cluster), cluster.ExitCode})
	}
	return rows
}

// Entries are the incidents as people read them. One stands for all that have the same cause in other clusters, and names those.
func Entries(r *health.Report) []*health.Incident {
	if len(r.Clusters) < 2 {
		return r.Incidents
	}
	type cause struct {
		subject, root, reason, message string
		status                         health.Status
		excuse                         health.Excuse
		change                         health.Change
	}
	var entries []*health.Incident
	first := map[cause]*health.Incident{}
	for _, incident := range r.Incidents {
		reason, message := incident.RootCauses[0].AsCause()
		key := cause{incident.Subject.Fingerprint, incident.RootCauses[0].Fingerprint, reason, gist(message), incident.Status, incident.Excuse, incident.Change}
		if entry := first[key]; entry != nil && !slices.Contains(InClusters(entry), incident.Subject.Cluster) {
			entry.Elsewhere = append(entry.Elsewhere, incident)
		} else {
			first[key] = new(*incident)
			entries = append(entries, first[key])
		}
	}
	return entries
}

// gist drops what differs between two tellings of one cause: counts, addresses and generated names, which all hold digits.
func gist(message string) string {
	var words []string
	for word := range strings.FieldsSeq(message) {
		if !strings.ContainsAny(word, "0123456789") {
			words = append(words, strings.TrimRight(word, "s.,;"))
		}
	}
	return strings.Join(words, " ")
}

// InClusters names the clusters of an entry.
func InClusters(entry *health.Incident) []string {
	names := []string{entry.Subject.Cluster}
	for _, other := range entry.Elsewhere {
		names = append(names, other.Subject.Cluster)
	}
	return names
}

// inClusters follows an object's name in a fleet's report.
func inClusters(r *health.Result, names ...string) string {
	const most = 12
	return When(r.InFleet, " in "+List(names, most, Name))
}
