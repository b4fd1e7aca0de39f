package main

import (
	"strings"
	"testing"
)

func runForCompletion(t *testing.T, args ...string) (out, errors string, code int) {
	t.Helper()
	var stdout, stderr strings.Builder
	code = run(t.Context(), append([]string{"condcheck"}, args...), streams{strings.NewReader(""), &stdout, &stderr})
	return stdout.String(), stderr.String(), code
}

func TestCompleteLine(t *testing.T) {
	for line, want := range map[string]string{
		"":                                       "",
		"condcheck":                              "",
		"condcheck expl":                         "explain",
		"condcheck __":                           "",
		"condcheck -n check expl":                "explain",
		"condcheck dump.yaml expl":               "",
		"condcheck --allow":                      "--allow-empty --allow-incomplete",
		"condcheck dump.yaml --he":               "--help",
		"condcheck policies --allow":             "",
		"condcheck test --policy-":               "--policy-timeout",
		"condcheck policies statefuls":           "StatefulSet",
		"condcheck -o j":                         "json junit",
		"condcheck check --format=j":             "--format=json --format=junit",
		"condcheck --report sa":                  "sarif=",
		"condcheck --report sarif=":              "",
		"condcheck --report=sa":                  "--report=sarif=",
		"condcheck --fail-on n":                  "none",
		"condcheck --fail-on Missing,deg":        "Missing,Degraded",
		"condcheck --fail-on Missing,n":          "",
		"condcheck --kind Pod,ReplicaS":          "Pod,ReplicaSet",
		"condcheck --config ":                    "",
		"condcheck check --strict ":              "",
		"condcheck --strict --now=x --verb":      "--verbose",
		"condcheck completion ":                  "bash zsh fish powershell",
		"condcheck completion bash ":             "",
		"condcheck wait -- kubectl get --allow-": "",
	} {
		out, errors, code := runForCompletion(t, "__complete", "--", line)
		if got := strings.Join(strings.Fields(out), " "); got != want || code != 0 {
			t.Errorf("%q: got %q, exit %d, %s; want %q", line, got, code, errors, want)
		}
	}
}

func TestCompletionScripts(t *testing.T) {
	for _, shell := range shells {
		if out, errors, code := runForCompletion(t, "completion", shell); code != 0 || !strings.Contains(out, "condcheck __complete") {
			t.Errorf("%s: exit %d: %s%s", shell, code, out, errors)
		}
	}
	for _, args := range [][]string{{"completion"}, {"completion", "tcsh"}, {"completion", "bash", "zsh"}} {
		if out, errors, code := runForCompletion(t, args...); code != 2 || out != "" || !strings.Contains(errors, "bash, zsh, fish, powershell") {
			t.Errorf("%v: exit %d: %s%s", args, code, out, errors)
		}
	}
}
