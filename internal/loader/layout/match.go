package layout

import (
	"slices"
	"strings"
	"sync"
)

// Place is what the wildcards of a pattern matched.
type Place struct{ Namespace, Pod, Container, Cluster, Name string }

// Claim is one layout's reading of a path. It holds only if the layout is recognised at its root.
type Claim struct {
	*Rule
	Place
	Layout *Layout
	// Root is how many of the path's segments lead to the bundle.
	Root int
}

type compiledRule struct {
	layout   *Layout
	rule     *Rule
	segments []segment
}

// segment matches prefix and suffix with at least one character between them, or only prefix if it has no wildcard.
type segment struct{ prefix, wildcard, suffix string }

var compiledRules = sync.OnceValue(func() []compiledRule {
	var rules []compiledRule
	for _, layout := range layouts {
		for i := range layout.rules {
			compiled := compiledRule{layout: layout, rule: &layout.rules[i]}
			for text := range strings.SplitSeq(compiled.rule.pattern, "/") {
				compiled.segments = append(compiled.segments, parseSegment(text))
			}
			rules = append(rules, compiled)
		}
	}
	slices.SortStableFunc(rules, func(a, b compiledRule) int { return len(b.segments) - len(a.segments) })
	return rules
})

func parseSegment(text string) segment {
	if prefix, suffix, found := strings.Cut(text, "*"); found {
		return segment{prefix, "*", suffix}
	}
	prefix, rest, _ := strings.Cut(text, "{")
	wildcard, suffix, _ := strings.Cut(rest, "}")
	return segment{prefix, wildcard, suffix}
}

// Claims returns every reading of a path, the outermost root first. Of one layout's rules, the first that fits counts.
func Claims(path []string) []Claim {
	var claims []Claim
	rules := compiledRules()
	for i := range rules {
		compiled := &rules[i]
		root := len(path) - len(compiled.segments)
		if root < 0 || !compiled.matches(path[root:]) {
			continue
		}
		if last := len(claims) - 1; last < 0 || claims[last].Layout != compiled.layout || claims[last].Root != root {
			claims = append(claims, Claim{compiled.rule, compiled.place(path[root:]), compiled.layout, root})
		}
	}
	return claims
}

func (c *compiledRule) matches(path []string) bool {
	for i := range c.segments {
		s, name := &c.segments[i], path[i]
		if s.wildcard == "" {
			if name != s.prefix {
				return false
			}
		} else if len(name) <= len(s.prefix)+len(s.suffix) ||
			!strings.HasPrefix(name, s.prefix) || !strings.HasSuffix(name, s.suffix) {
			return false
		} else if first := name[len(s.prefix)]; s.wildcard == "kind" && (first < 'A' || first > 'Z') {
			return false
		}
	}
	return true
}

func (c *compiledRule) place(path []string) Place {
	place := Place{Name: c.rule.name}
	for i, s := range c.segments {
		text := path[i][len(s.prefix) : len(path[i])-len(s.suffix)]
		switch s.wildcard {
		case "namespace":
			place.Namespace = text
		case "pod":
			place.Pod = text
		case "container":
			place.Container = text
		case "cluster":
			place.Cluster = text
		case "name":
			place.Name = text
		}
	}
	return place
}
