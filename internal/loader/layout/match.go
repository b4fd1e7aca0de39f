package layout

import (
	"regexp"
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
	// start and end are the pattern's first and last literal, by which nearly every path is turned away.
	start, end string
}

// segment has one wildcard between each two of its literals. A wildcard matches at least one character.
type segment struct{ literals, wildcards []string }

// deepest is how many folders ** stands for at most.
const deepest = 5

var compiledRules = sync.OnceValue(func() []compiledRule {
	wildcard := regexp.MustCompile(`\*|\{\w+\}`)
	var rules []compiledRule
	for _, layout := range layouts {
		for i, rule := range layout.rules {
			for depth := 0; depth == 0 || depth <= deepest && strings.Contains(rule.pattern, "**/"); depth++ {
				compiled := compiledRule{layout: layout, rule: &layout.rules[i]}
				for text := range strings.SplitSeq(strings.Replace(rule.pattern, "**/", strings.Repeat("*/", depth), 1), "/") {
					compiled.segments = append(compiled.segments, segment{wildcard.Split(text, -1), wildcard.FindAllString(text, -1)})
				}
				last := compiled.segments[len(compiled.segments)-1].literals
				compiled.start, compiled.end = compiled.segments[0].literals[0], last[len(last)-1]
				rules = append(rules, compiled)
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b compiledRule) int { return len(b.segments) - len(a.segments) })
	return rules
})

// Claims returns every reading of a path, the outermost root first. Of one layout's rules, the first that fits counts.
func Claims(path []string) []Claim {
	var claims []Claim
	rules := compiledRules()
	for i := range rules {
		compiled := &rules[i]
		root := len(path) - len(compiled.segments)
		if root < 0 || !strings.HasPrefix(path[root], compiled.start) || !strings.HasSuffix(path[len(path)-1], compiled.end) {
			continue
		}
		if last := len(claims) - 1; last >= 0 && claims[last].Layout == compiled.layout && claims[last].Root == root {
			continue
		}
		if place := (Place{Name: compiled.rule.name}); compiled.match(path[root:], &place) {
			claims = append(claims, Claim{compiled.rule, place, compiled.layout, root})
		}
	}
	return claims
}

func (c *compiledRule) match(path []string, place *Place) bool {
	for i := range c.segments {
		if !c.segments[i].match(path[i], place) {
			return false
		}
	}
	return true
}

func (s *segment) match(name string, place *Place) bool {
	rest, found := strings.CutPrefix(name, s.literals[0])
	for i := 0; found && i < len(s.wildcards); i++ {
		literal, text := s.literals[i+1], ""
		if i == len(s.wildcards)-1 {
			text, found = strings.CutSuffix(rest, literal)
			rest = ""
		} else {
			text, rest, found = strings.Cut(rest, literal)
		}
		found = found && text != "" && place.set(s.wildcards[i], text)
	}
	return found && rest == ""
}

func (p *Place) set(wildcard, text string) bool {
	switch wildcard {
	case "{namespace}":
		p.Namespace = text
	case "{pod}":
		p.Pod = text
	case "{container}":
		p.Container = text
	case "{cluster}":
		p.Cluster = text
	case "{name}":
		p.Name = text
	case "{kind}":
		return text[0] >= 'A' && text[0] <= 'Z'
	}
	return true
}
