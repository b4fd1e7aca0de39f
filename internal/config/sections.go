package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// sectionKeys are the keys that are not flags.
var sectionKeys = []string{"version", "honorIgnoreAnnotation", "timing", "waivers", "require", "rules", "parameters"}

type sections struct {
	HonorIgnoreAnnotation *bool
	Timing                map[string]struct{ StuckAfter, Grace scalar }
	Waivers               []struct {
		match
		Reason, Justification, Expires string
	}
	Require []struct {
		match
		Min int
	}
	Rules      []rule
	Parameters map[string]map[string]any
}

type match struct{ Kind, Namespace, Name, Selector string }

type rule struct {
	Kind                                      string
	Healthy, Progressing, Suspended, Degraded []signal
	Message                                   string
}

type signal struct {
	Condition, Field string
	Status           scalar
	Reasons, Values  []scalar
	Terminal         bool
}

// scalar is text that YAML may have taken for a number or a boolean.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	text, err := strconv.Unquote(string(raw))
	if err != nil {
		text = string(raw)
	}
	*s = scalar(text)
	return nil
}

// reader gathers faults, so that one run reports them all.
type reader struct {
	*Config
	faults []error
}

func (r *reader) fault(at []string, key, format string, args ...any) {
	if key != "" {
		at = append(slices.Clone(at), key)
	}
	r.faults = append(r.faults, r.doc.Errorf(at, format, args...))
}

func (c *Config) readSections(file *sections) error {
	r := &reader{Config: c}
	c.NoSelfWaivers = file.HonorIgnoreAnnotation != nil && !*file.HonorIgnoreAnnotation
	c.Parameters = file.Parameters
	for _, kind := range slices.Sorted(maps.Keys(file.Timing)) {
		at := []string{"timing", kind}
		c.Timing = append(c.Timing, diagnose.KindBounds{Kind: kindname.Parse(kind), Bounds: diagnose.Bounds{
			StuckAfter: r.duration(at, "stuckAfter", file.Timing[kind].StuckAfter),
			Grace:      r.duration(at, "grace", file.Timing[kind].Grace),
		}})
	}
	for i, waiver := range file.Waivers {
		at := []string{"waivers", strconv.Itoa(i)}
		if waiver.match == (match{}) && waiver.Reason == "" {
			r.fault(at, "", "this would waive everything; give a kind, namespace, name, selector or reason")
		}
		if strings.TrimSpace(waiver.Justification) == "" {
			r.fault(at, "justification", "say why this is waived")
		}
		c.Waivers = append(c.Waivers, gate.Waiver{
			Kind: kindname.Parse(waiver.Kind), Namespace: r.pattern(at, "namespace", waiver.Namespace),
			Name: r.pattern(at, "name", waiver.Name), Selector: r.selector(at, waiver.Selector), Reason: waiver.Reason,
			Justification: strings.TrimSpace(waiver.Justification), Expires: r.expiry(at, waiver.Expires), Source: c.doc.Source(at...),
		})
	}
	for i, required := range file.Require {
		at := []string{"require", strconv.Itoa(i)}
		c.Requirements = append(c.Requirements, expect.Requirement{
			Kind: kindname.Parse(required.Kind), Namespace: required.Namespace, Name: r.pattern(at, "name", required.Name),
			Selector: r.selector(at, required.Selector), Min: cmp.Or(required.Min, 1), Source: c.doc.Source(at...),
		})
	}
	r.readRules(file.Rules)
	return errors.Join(r.faults...)
}

// readRules hands the rules, with their defaults filled in, to the policy that applies them.
func (r *reader) readRules(rules []rule) {
	if len(rules) == 0 {
		return
	}
	var params []map[string]any
	for i, rule := range rules {
		at := []string{"rules", strconv.Itoa(i)}
		kind := kindname.Parse(rule.Kind)
		if !kind.HasGroup {
			kind.Group = "*"
		}
		claim := catalog.Claim{GroupKind: health.GroupKind{Group: kind.Group, Kind: kind.Kind}, Source: r.doc.Source(at...)}
		r.ConfiguredKinds = append(r.ConfiguredKinds, claim)
		entry := map[string]any{
			"group": kind.Group, "kind": r.pattern(at, "kind", kind.Kind),
			"healthy": r.signals(at, "healthy", rule.Healthy), "progressing": r.signals(at, "progressing", rule.Progressing),
			"suspended": r.signals(at, "suspended", rule.Suspended), "degraded": r.signals(at, "degraded", rule.Degraded),
		}
		if rule.Message != "" {
			entry["message"] = rule.Message
		}
		params = append(params, entry)
	}
	// The policy takes the first rule that matches, so the most specific must come first.
	slices.SortStableFunc(params, func(a, b map[string]any) int {
		pattern := func(entry map[string]any) health.GroupKind {
			return health.GroupKind{Group: fmt.Sprint(entry["group"]), Kind: fmt.Sprint(entry["kind"])}
		}
		return catalog.CompareSpecificity(pattern(b), pattern(a))
	})
	if r.Parameters == nil {
		r.Parameters = map[string]map[string]any{}
	}
	r.Parameters[catalog.ConfiguredPackage] = map[string]any{"rules": params}
}

func (r *reader) signals(rule []string, key string, signals []signal) []map[string]any {
	params := []map[string]any{}
	for i, s := range signals {
		entry := map[string]any{"terminal": s.Terminal, "values": append([]scalar{}, slices.Concat(s.Reasons, s.Values)...)}
		switch {
		case s.Condition != "" && s.Field == "" && s.Values == nil:
			entry["condition"], entry["status"] = s.Condition, cmp.Or(s.Status, "True")
		case s.Field != "" && s.Condition == "" && s.Status == "" && s.Reasons == nil:
			entry["field"] = strings.TrimPrefix(s.Field, ".")
		default:
			r.fault(append(slices.Clone(rule), key), strconv.Itoa(i), "give either condition (with status and reasons) or field (with values)")
		}
		params = append(params, entry)
	}
	return params
}

func (r *reader) duration(at []string, key string, text scalar) *time.Duration {
	if text == "" {
		return nil
	}
	duration, err := ParseDuration(string(text))
	if err != nil {
		r.fault(at, key, "%v", err)
	}
	return &duration
}

func (r *reader) pattern(at []string, key, pattern string) string {
	if _, err := path.Match(pattern, ""); err != nil {
		r.fault(at, key, "%q is not a valid pattern", pattern)
	}
	return pattern
}

func (r *reader) selector(at []string, text string) labels.Selector {
	if text == "" {
		return nil
	}
	selector, err := labels.Parse(text)
	if err != nil {
		r.fault(at, "selector", "%v", err)
	}
	return selector
}

func (r *reader) expiry(at []string, text string) time.Time {
	if text == "" {
		return time.Time{}
	}
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day.AddDate(0, 0, 1)
	}
	moment, err := ParseTime(text)
	if err != nil {
		r.fault(at, "expires", "%v", err)
	}
	return moment
}
