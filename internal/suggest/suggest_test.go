package suggest

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	keys := []string{"failOn", "namespace", "waivers"}
	for _, test := range []struct {
		word  string
		known []string
		want  string
	}{
		{"fail-on", keys, `did you mean "failOn"?`},
		{"WAIVER", keys, `did you mean "waivers"?`},
		{"name", keys, `did you mean "namespace"?`},
		{"colour", keys, "use one of failOn, namespace, waivers"},
		{"colour", nil, "there are none"},
		{"colour", strings.Split("abcdefghijklmn", ""), "use one of a, b, c, d, e, f, g, h, i, j, k, l and 2 more"},
	} {
		if got := Nearest(test.word, test.known); got != test.want {
			t.Errorf("%q: %s, want %s", test.word, got, test.want)
		}
	}
}
