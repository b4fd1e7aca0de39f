package engine

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
)

// decodeFindings orders findings by what they say before where they stand, so that the order of conditions cannot matter.
func decodeFindings(value share.Result) []health.Finding {
	all := make([]health.Finding, 0, 1)
	for _, item := range contenders(value, make([]share.Result, 0, 8)) {
		var finding health.Finding
		for key, member := range item.Members() {
			setField(&finding, text(key), member.Term())
		}
		finding.Reason = cmp.Or(finding.Reason, string(finding.Status))
		finding.Terminal = finding.Terminal && finding.Status == health.Degraded
		all = append(all, finding)
	}
	slices.SortFunc(all, func(a, b health.Finding) int {
		return cmp.Or(b.Impact.Severity()-a.Impact.Severity(), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Message, b.Message),
			slices.Compare(a.Path, b.Path), a.Since.Compare(b.Since), cmp.Compare(a.StuckAfter, b.StuckAfter), cmp.Compare(a.Next, b.Next))
	})
	return decisiveFirst(all)
}

// contenders leaves out the healthy findings that another outranks, since only one is kept and most objects are healthy.
func contenders(findings share.Result, kept []share.Result) []share.Result {
	var best health.Finding
	for item := range findings.Items() {
		var f health.Finding
		for key, member := range item.Members() {
			if name := text(key); name == "status" || name == "rank" {
				setField(&f, name, member.Term())
			}
		}
		lead := cmp.Or(f.Status.Severity()-best.Status.Severity(), f.Rank-best.Rank)
		if len(kept) == 0 || lead > 0 && !best.Status.WorseThan(health.Healthy) {
			kept, best = append(kept[:0], item), f
		} else if lead == 0 || f.Status.WorseThan(health.Healthy) {
			kept = append(kept, item)
		}
	}
	return kept
}

// setField reads one member of a finding, whose form the schema has checked.
func setField(f *health.Finding, key string, value *ast.Term) {
	switch written := text(value); key {
	case "status":
		f.Status = health.Status(written)
	case "reason":
		f.Reason = toCode(written)
	case "message":
		// It may be a slice of a much larger answer.
		f.Message = strings.Clone(mask.Text(strings.TrimSpace(written)))
	case "path":
		f.Path = decodePath(value)
	case "terminal":
		f.Terminal = written == "true"
	case "misleads_owner":
		f.MisleadsOwner = written == "true"
	case "impact":
		f.Impact = health.Impact(written)
	case "rank":
		f.Rank = integer(written)
	case "next":
		f.Next = mask.Text(written)
	case "since":
		if since, ok := document.ParseTime(written); ok && since.Unix() > 0 {
			f.Since = since.Truncate(time.Second)
		}
	case "stuck_after":
		f.StuckAfter, _ = time.ParseDuration(written)
	}
}

// decisiveFirst keeps the order of equals. Beside an unhealthy finding, healthy ones say nothing and are dropped, as are repeats.
func decisiveFirst(all []health.Finding) []health.Finding {
	terminal := func(f health.Finding) int {
		if f.Terminal {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b health.Finding) int {
		return cmp.Or(b.Status.Severity()-a.Status.Severity(), terminal(b)-terminal(a), b.Rank-a.Rank)
	})
	var findings []health.Finding
	for _, next := range all {
		repeat := slices.ContainsFunc(findings, func(f health.Finding) bool {
			return f.Status == next.Status && f.Message == next.Message && (f.Message != "" || f.Reason == next.Reason)
		})
		if !repeat && (len(findings) == 0 || next.Status.WorseThan(health.Healthy)) {
			findings = append(findings, next)
		}
	}
	return findings
}
