package page

import (
	"math"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// overview is everything on the page but the table.
type overview struct {
	Verdict        string                `json:"verdict"`
	ExitCode       int                   `json:"exitCode"`
	ToolVersion    string                `json:"toolVersion"`
	Inputs         string                `json:"inputs"`
	CapturedAt     int64                 `json:"capturedAt"`
	ClockSource    health.ClockSource    `json:"clockSource"`
	ClusterVersion string                `json:"clusterVersion"`
	Cluster        string                `json:"cluster"`
	Clusters       []cluster             `json:"clusters"`
	Filter         string                `json:"filter"`
	ShortNames     map[string][]string   `json:"shortNames"`
	Layouts        string                `json:"layouts"`
	Lacks          string                `json:"lacks"`
	Summary        map[health.Status]int `json:"summary"`
	Objects        int                   `json:"objects"`
	Incidents      int                   `json:"incidents"`
	Gating         int                   `json:"gating"`
	NoMessages     bool                  `json:"noMessages"`
	LogsOmitted    bool                  `json:"logsOmitted"`
	Problems       list[problem]         `json:"problems"`
	Remarks        list[remark]          `json:"remarks"`
	Gaps           list[remark]          `json:"gaps"`
	Kinds          list[kind]            `json:"kinds"`
	Baseline       *baseline             `json:"baseline"`
	Details        list[detail]          `json:"details"`
	Timeline       list[moment]          `json:"timeline"`
}

type cluster struct {
	Name       string `json:"name"`
	Verdict    string `json:"verdict"`
	ExitCode   int    `json:"exitCode"`
	Incidents  string `json:"incidents"`
	Outcome    string `json:"outcome"`
	CapturedAt int64  `json:"capturedAt"`
}

type problem struct {
	Text    string `json:"text"`
	Allowed bool   `json:"allowed"`
}

type remark struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

type kind struct {
	Kind  string `json:"kind"`
	Group string `json:"group"`
	Count int    `json:"count"`
}

type baseline struct {
	Path        string       `json:"path"`
	Fixed       list[former] `json:"fixed"`
	Disappeared list[former] `json:"disappeared"`
	Unseen      list[former] `json:"unseen"`
	CapturedAt  int64        `json:"capturedAt"`
}

type former struct {
	Object string        `json:"object"`
	Status health.Status `json:"status"`
	Reason string        `json:"reason"`
}

type moment struct {
	At      int64  `json:"at"`
	Row     int    `json:"row"`
	Title   string `json:"title"`
	Message string `json:"message,omitempty"`
	IsEvent bool   `json:"isEvent,omitempty"`
	Bad     bool   `json:"bad,omitempty"`
}

func newOverview(r *health.Report, t *table, omitLogs bool) overview {
	limits := wording.LimitsFor(false)
	entries := wording.Entries(r)
	layouts := wording.TallyBy(r.Coverage.Bundles, func(b health.Bundle) string { return b.Layout })
	o := overview{
		Verdict: wording.Verdict(r), ExitCode: r.ExitCode, ToolVersion: r.ToolVersion, LogsOmitted: omitLogs, NoMessages: t.messageLimit == 0,
		Inputs:     shown(wording.List(r.Inputs, limits.Items, wording.Name), maxMessage),
		CapturedAt: unix(r.CapturedAt), ClockSource: r.ClockSource, ClusterVersion: shown(r.Coverage.ClusterVersion, maxName),
		Layouts: wording.List(layouts, limits.Items, func(t wording.Tally) string { return t.Name }),
		Lacks:   shown(wording.List(r.Coverage.Lacks, limits.Steps, wording.Name), maxMessage),
		Summary: r.Summary(), Objects: len(r.Results), Incidents: len(entries),
		Cluster: shown(r.Cluster, maxName), Clusters: []cluster{}, Filter: shown(r.Filter, maxName), ShortNames: map[string][]string{},
		Problems: fit(wording.Problems(r), listBytes, func(p health.Problem) problem {
			return problem{shown(wording.Problem(p, limits), maxMessage), p.Allowed}
		}),
		Remarks: fit(remarks(r), listBytes, newRemark),
		Gaps:    fit(gaps(r), listBytes, newRemark),
		Kinds: fit(r.Coverage.Kinds, listBytes, func(k health.KindCount) kind {
			return kind{shown(k.Kind, maxName), shown(k.Group, maxName), k.Count}
		}),
		Details:  fit(detailed(t), detailBytes, func(result *health.Result) detail { return newDetail(t, result, omitLogs) }),
		Timeline: newTimeline(t),
	}
	for i, row := range wording.ClusterRows(r) {
		o.Clusters = append(o.Clusters, cluster{shown(row.Name, maxName), row.Verdict, row.ExitCode, row.Incidents, row.Outcome, unix(r.Clusters[i].CapturedAt)})
	}
	for _, short := range kindname.ShortNames() {
		kind := kindname.Parse(short).Kind
		o.ShortNames[kind] = append(o.ShortNames[kind], short)
	}
	for _, incident := range entries {
		if incident.Gates {
			o.Gating++
		}
	}
	if c := r.Baseline; c != nil {
		convert := func(f health.Former) former {
			return former{shown(wording.Join(" in ", f.String(), f.Cluster), maxName), f.Status, shown(f.Reason, maxName)}
		}
		o.Baseline = &baseline{
			shown(c.Path, maxName), fit(c.Fixed, listBytes, convert), fit(c.Disappeared, listBytes, convert),
			fit(c.Unseen, listBytes, convert), unix(c.CapturedAt),
		}
	}
	return o
}

func newRemark(r wording.Remark) remark {
	return remark{shown(r.Label, maxName), shown(r.Text, maxMessage)}
}

func remarks(r *health.Report) []wording.Remark {
	limits := wording.Limits{Message: maxEntryText, Items: maxEntries, Steps: maxEntries}
	return slices.Concat(wording.Clusters(r), wording.Passing(r, limits), wording.Unjudged(r, limits), wording.NoticesAndNotes(r, limits, math.MaxInt))
}

func gaps(r *health.Report) []wording.Remark {
	var all []wording.Remark
	for _, bundle := range r.Coverage.Bundles {
		for _, gap := range bundle.Gaps {
			all = append(all, wording.Remark{Label: gap.Source.Path(), Text: wording.Shorten(gap.Message, maxEntryText)})
		}
	}
	return all
}

const (
	// maxOnTimeline and maxPerIncident keep one huge incident from crowding out the others.
	maxOnTimeline  = 3000
	maxPerIncident = 20
	maxMomentText  = 300
)

// newTimeline covers the objects of the first incidents. A cut takes the newest moments, since the point is what broke first.
func newTimeline(t *table) list[moment] {
	var results []*health.Result
	seen := map[int]bool{}
	for _, incident := range t.Incidents {
		causes, _ := wording.First(incident.Causes, maxPerIncident)
		resources, _ := wording.First(incident.Resources, maxPerIncident)
		for _, row := range slices.Concat(causes, resources) {
			if !seen[row] && len(results) < maxOnTimeline {
				seen[row] = true
				results = append(results, t.results[row])
			}
		}
	}
	moments := t.report.Details.Timeline(results)
	// A condition that turned good says less than any that turned bad, so those give way first.
	convert := func(m health.Moment) moment {
		return moment{unix(m.At), t.rowOf[m.Result], shown(m.Title, maxName), shown(m.Message, maxMomentText), m.IsEvent, m.Bad}
	}
	if all := fit(moments, timelineBytes, convert); all.More == 0 {
		return all
	}
	bad := fit(slices.DeleteFunc(slices.Clone(moments), func(m health.Moment) bool { return !m.Bad }), timelineBytes, convert)
	bad.More = len(moments) - len(bad.Items)
	return bad
}
