// Package suggest words the second half of an error about a name that is not known.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest names the known word that was likely meant, or else lists some.
func Nearest(word string, known []string) string {
	if len(known) == 0 {
		return "there are none"
	}
	if meant, found := Meant(word, known); found {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return OneOf(known)
}

// Meant returns the known word of which this one is likely a slip.
func Meant(word string, known []string) (string, bool) {
	if len(known) == 0 {
		return "", false
	}
	distance := func(candidate string) int {
		if len(word) > 3 && strings.HasPrefix(candidate, word) {
			return 1
		}
		return levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
	}
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	return nearest, distance(nearest) <= max(2, len(word)/3)
}

// OneOf lists the choices, or the first of many.
func OneOf(choices []string) string {
	const most = 12
	list := "use one of " + strings.Join(choices[:min(most, len(choices))], ", ")
	if len(choices) > most {
		list += fmt.Sprintf(" and %d more", len(choices)-most)
	}
	return list
}
