package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/kindname"
)

// sectionKeys are the keys that are not flags.
var sectionKeys = []string{"version", "honorIgnoreAnnotation", "timing", "waivers", "require", "rules", "parameters"}

type sections struct {
	HonorIgnoreAnnotation *bool
	Timing                map[string]struct{ StuckAfter, Grace scalar }
	Waivers               []struct {
		match
		Cluster, Reason, Justification, Expires string
	}
	Require []struct {
		match
		Min int
	}
	Rules      []rule
	Parameters map[string]map[string]any
}

type match struct{ Kind, Namespace, Name, Selector string }

// scalar is text that YAML may have taken for a number or a boolean.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	var text string
	if json.Unmarshal(raw, &text) != nil {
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
		c.mentions = append(c.mentions, mention{kind, c.doc.Source(at...), kindname.Parse(kind).Matches})
		c.Timing = append(c.Timing, diagnose.KindBounds{Kind: kindname.Parse(kind), Bounds: diagnose.Bounds{
			StuckAfter: r.duration(at, "stuckAfter", file.Timing[kind].StuckAfter),
			Grace:      r.duration(at, "grace", file.Timing[kind].Grace),
		}})
	}
	for i, waiver := range file.Waivers {
		at := []string{"waivers", strconv.Itoa(i)}
		if kindname.Parse(waiver.Kind) == (kindname.Name{}) && waiver.Cluster+waiver.Namespace+waiver.Name+waiver.Selector+waiver.Reason == "" {
			r.fault(at, "", "this would waive everything; give a cluster, kind, namespace, name, selector or reason")
		}
		if strings.TrimSpace(waiver.Justification) == "" {
			r.fault(at, "justification", "say why this is waived")
		}
		c.Waivers = append(c.Waivers, gate.Waiver{
			Cluster: r.pattern(at, "cluster", waiver.Cluster),
			Kind:    kindname.Parse(waiver.Kind), Namespace: r.pattern(at, "namespace", waiver.Namespace),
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
	} else if selector.Empty() {
		r.fault(at, "selector", "this would match everything")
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
