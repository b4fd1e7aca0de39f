package config

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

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
		if first, _ := utf8.DecodeRuneInString(kind.Kind); first != '*' && !unicode.IsUpper(first) {
			r.fault(at, "kind", "write the kind as its objects do, and then its group, as in Widget.example.com")
		}
		entry := map[string]any{
			"kind":    r.pattern(at, "kind", kind.Kind),
			"healthy": r.signals(at, "healthy", rule.Healthy), "progressing": r.signals(at, "progressing", rule.Progressing),
			"suspended": r.signals(at, "suspended", rule.Suspended), "degraded": r.signals(at, "degraded", rule.Degraded),
		}
		if rule.Message != "" {
			entry["message"] = r.fieldPath(at, "message", rule.Message)
		}
		var patterns []health.GroupKind
		for reading, group := range kind.Groups() {
			entry["group"], patterns = group, append(patterns, health.GroupKind{Group: group, Kind: kind.Kind})
			params = append(params, maps.Clone(entry))
			r.ConfiguredKinds = append(r.ConfiguredKinds, catalog.Claim{GroupKind: patterns[reading], Source: r.doc.Source(at...), Unlisted: reading > 0})
		}
		r.mentions = append(r.mentions, mention{rule.Kind, r.doc.Source(at...), func(present health.GroupKind) bool {
			return slices.ContainsFunc(patterns, func(pattern health.GroupKind) bool { return catalog.Matches(pattern, present) })
		}})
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
		case s.Terminal && key != "degraded":
			r.fault(append(slices.Clone(rule), key, strconv.Itoa(i)), "terminal", "only a degraded signal can be terminal")
		case s.Condition != "" && s.Field == "" && s.Values == nil:
			entry["condition"], entry["status"] = s.Condition, cmp.Or(s.Status, "True")
		case s.Field != "" && s.Condition == "" && s.Status == "" && s.Reasons == nil:
			entry["field"] = r.fieldPath(append(slices.Clone(rule), key, strconv.Itoa(i)), "field", s.Field)
		default:
			r.fault(append(slices.Clone(rule), key), strconv.Itoa(i), "give either condition (with status and reasons) or field (with values)")
		}
		params = append(params, entry)
	}
	return params
}

var notAPosition = regexp.MustCompile(`\[\d*[^\d\]]`)

// fieldPath also accepts the spelling of kubectl's JSONPath, {.status.nodes[0].state}. A path that it cannot follow is
// a fault, since a signal that never holds would pass in silence.
func (r *reader) fieldPath(at []string, key, text string) string {
	path := strings.TrimPrefix(strings.TrimSpace(strings.NewReplacer("{", "", "}", "", "[", ".", "]", "").Replace(text)), "$")
	path = strings.TrimPrefix(path, ".")
	if strings.ContainsAny(path, `*\`) || notAPosition.MatchString(text) || slices.Contains(strings.Split(path, "."), "") {
		r.fault(at, key, "%q is not a plain path, such as status.nodes[0].state; wildcards, filters and quoted keys need a policy", text)
	}
	return path
}
