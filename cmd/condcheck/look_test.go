package main

import (
	"strings"
	"testing"
)

func TestHabitsFromKubectlGetAHint(t *testing.T) {
	const dump = " testdata/web.yaml"
	for args, want := range map[string]string{
		"get" + dump:                  "name a kind",
		"events deploy/web" + dump:    "use --for deploy/web",
		"describe deploy/web" + dump:  `did you mean "explain"?`,
		"diff -n shoop" + dump + dump: "neither snapshot holds an object that matches",
	} {
		var out, errs strings.Builder
		code := run(t.Context(), strings.Fields("condcheck "+args), streams{strings.NewReader(""), &out, &errs})
		if code != 2 || !strings.Contains(errs.String(), want) {
			t.Errorf("%s: exit %d, %q; want exit 2 and %q", args, code, errs.String(), want)
		}
	}
}
