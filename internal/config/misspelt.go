package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/suggest"
)

// mention is a kind that a rule or a bound is for.
type mention struct {
	text    string
	source  health.Source
	matches func(health.GroupKind) bool
}

// Misspelt gives a notice for each rule and bound that matches none of the present kinds, but nearly does.
// One for a kind that is just not in this dump is in order.
func (c *Config) Misspelt(present []health.GroupKind, isKnown func(kindname.Name) bool) []string {
	var notices, names []string
	for _, kind := range present {
		names = append(names, kind.Kind)
	}
	for _, m := range c.mentions {
		name := kindname.Parse(m.text)
		if strings.Contains(name.Kind, "*") || slices.ContainsFunc(present, m.matches) {
			continue
		}
		if meant, found := suggest.Meant(name.Kind, names); found && !isKnown(name) {
			notices = append(notices, fmt.Sprintf("%s: %s matches no object; did you mean %s?", m.source, m.text, present[slices.Index(names, meant)]))
		}
	}
	return notices
}
