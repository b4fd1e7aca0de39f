package report

import (
	"bufio"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// writeJSON writes the report that schemas/report.schema.json describes.
func writeJSON(out *bufio.Writer, r *health.Report) error {
	s := newJSONStream(out)
	s.raw("{\n  \"schemaVersion\": 1")
	s.field("toolVersion", r.ToolVersion)
	s.field("inputs", each(r.Inputs, same))
	s.field("capturedAt", jsonTime(r.CapturedAt))
	s.field("clockSource", r.ClockSource)
	s.field("exitCode", r.ExitCode)
	s.field("status", overallStatus(r))
	s.field("summary", r.Summary())
	if r.Filter != "" {
		s.field("filter", r.Filter)
	}
	if r.Clusters != nil {
		jsonList(s, "clusters", r.Clusters, newJSONCluster)
	}
	jsonList(s, "problems", r.Problems, newJSONProblem)
	jsonList(s, "notices", r.Notices, same)
	jsonList(s, "incidents", r.Incidents, newJSONIncident)
	jsonList(s, "resources", r.Results, newJSONResource)
	jsonList(s, "related", wording.FilteredOut(r), newJSONResource)
	s.field("coverage", newJSONCoverage(r.Coverage))
	s.field("baseline", newJSONBaseline(r.Baseline))
	s.raw("\n}\n")
	return s.err
}

func overallStatus(r *health.Report) string {
	if r.ExitCode == health.ExitError {
		return "Error"
	}
	var worst health.Status
	for _, result := range r.Results {
		if result.Gates && result.Status.WorseThan(worst) {
			worst = result.Status
		}
	}
	if worst == "" {
		worst = health.Healthy
	}
	return string(worst)
}

func jsonTime(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC().Format(time.RFC3339))
}

type jsonCluster struct {
	Name        string                `json:"name"`
	CapturedAt  *string               `json:"capturedAt"`
	ClockSource health.ClockSource    `json:"clockSource"`
	ExitCode    int                   `json:"exitCode"`
	Status      string                `json:"status"`
	Summary     map[health.Status]int `json:"summary"`
}

func newJSONCluster(r *health.Report) jsonCluster {
	return jsonCluster{r.Cluster, jsonTime(r.CapturedAt), r.ClockSource, r.ExitCode, overallStatus(r), r.Summary()}
}

type jsonProblem struct {
	jsonSource
	Message string             `json:"message"`
	Type    health.ProblemType `json:"type"`
	Allowed bool               `json:"allowed"`
}

func newJSONProblem(p health.Problem) jsonProblem {
	return jsonProblem{jsonSource: newJSONSource(p.Source), Message: p.Message, Type: p.Type, Allowed: p.Allowed}
}

type jsonIncident struct {
	Fingerprint     string               `json:"fingerprint"`
	Status          health.Status        `json:"status"`
	Gates           bool                 `json:"gates"`
	NotGatingReason *health.ExcuseReason `json:"notGatingReason"`
	Impact          *health.Impact       `json:"impact"`
	Change          *health.Change       `json:"change"`
	Cluster         string               `json:"cluster,omitempty"`
	Subject         string               `json:"subject"`
	Resources       []string             `json:"resources"`
	RootCauses      []string             `json:"rootCauses"`
}

func newJSONIncident(incident *health.Incident) jsonIncident {
	id := func(r *health.Result) string { return r.ReportID() }
	return jsonIncident{
		Fingerprint: incident.Fingerprint, Status: incident.Status, Gates: incident.Gates,
		NotGatingReason: orNull(incident.Excuse.Reason), Impact: orNull(incident.Impact), Change: orNull(incident.Change),
		Subject: id(incident.Subject), Cluster: incident.Subject.Cluster, Resources: each(incident.Resources, id), RootCauses: each(incident.RootCauses, id),
	}
}

type jsonCoverage struct {
	ClusterVersion *string       `json:"clusterVersion"`
	Bundles        []jsonBundle  `json:"bundles"`
	Kinds          []jsonKind    `json:"kinds"`
	Lacks          []string      `json:"lacks"`
	Unrecognised   []string      `json:"unrecognised"`
	Skipped        []jsonSkipped `json:"skipped"`
}

type jsonSkipped struct {
	jsonSource
	Reason string `json:"reason"`
	Text   string `json:"text,omitempty"`
}

type jsonBundle struct {
	Layout         string     `json:"layout"`
	Source         jsonSource `json:"source"`
	CapturedAt     *string    `json:"capturedAt"`
	ClusterVersion *string    `json:"clusterVersion"`
	Cluster        string     `json:"cluster,omitempty"`
	Context        string     `json:"context,omitempty"`
	Gaps           []jsonGap  `json:"gaps"`
}

type jsonGap struct {
	jsonSource
	Message string `json:"message"`
}

type jsonKind struct {
	Group string `json:"group"`
	Kind  string `json:"kind"`
	Count int    `json:"count"`
}

func newJSONCoverage(c health.Coverage) jsonCoverage {
	return jsonCoverage{
		ClusterVersion: orNull(c.ClusterVersion),
		Bundles:        each(c.Bundles, newJSONBundle),
		Kinds:          each(c.Kinds, func(k health.KindCount) jsonKind { return jsonKind{k.Group, k.Kind, k.Count} }),
		Lacks:          each(c.Lacks, same),
		Unrecognised:   each(c.Unrecognised, health.GroupKind.String),
		Skipped:        each(c.Skipped, func(s health.Skipped) jsonSkipped { return jsonSkipped{newJSONSource(s.Source), s.Reason, s.Text} }),
	}
}

func newJSONBundle(b health.Bundle) jsonBundle {
	return jsonBundle{
		Layout: b.Layout, Source: newJSONSource(b.Source), CapturedAt: jsonTime(b.CapturedAt),
		ClusterVersion: orNull(b.ClusterVersion), Cluster: b.Cluster, Context: b.Context,
		Gaps: each(b.Gaps, func(g health.Gap) jsonGap { return jsonGap{newJSONSource(g.Source), g.Message} }),
	}
}

type jsonBaseline struct {
	Path         string       `json:"path"`
	Fixed        []jsonFormer `json:"fixed"`
	Disappeared  []jsonFormer `json:"disappeared"`
	NotCollected []jsonFormer `json:"notCollected,omitempty"`
	CapturedAt   *string      `json:"capturedAt,omitempty"`
}

type jsonFormer struct {
	jsonRef
	Cluster string        `json:"cluster,omitempty"`
	Status  health.Status `json:"status"`
	Reason  string        `json:"reason"`
}

func newJSONBaseline(c *health.Comparison) *jsonBaseline {
	if c == nil {
		return nil
	}
	former := func(f health.Former) jsonFormer { return jsonFormer{jsonRef(f.Ref), f.Cluster, f.Status, f.Reason} }
	return &jsonBaseline{
		Path: c.Path, Fixed: each(c.Fixed, former), Disappeared: each(c.Disappeared, former),
		NotCollected: each(c.Unseen, former), CapturedAt: jsonTime(c.CapturedAt),
	}
}
