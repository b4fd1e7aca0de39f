package evidence

import (
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/document"
)

func TestExcerptsShowTheDecidingFieldAndNothingConfidential(t *testing.T) {
	for _, test := range []struct{ body, path, want string }{
		{`{"spec":{"paused":true,"dsn":"hush"}}`, "spec.paused", "spec:|  paused: true"},
		{`{"status":{"phase":"Failed","ready":0,"dbPassword":"hush","api_key":"hush","deep":{"a":"hush"}}}`, "status.phase",
			"status:|  phase: Failed|  ready: 0|  dbPassword: (not shown)|  api_key: (not shown)"},
		{`{"spec":{"containers":[{"image":"web","env":[{"value":"hush"}],"args":["hush"]}]}}`, "spec.containers.0",
			"spec:|  containers:|    - image: web|      env: (not shown)|      args: (not shown)"},
		{`{"spec":{"env":[{"name":"A","value":"hush"}]}}`, "spec.env.0.value", "spec:|  env: (not shown)"},
		{`{"status":{"appliedSpec":{"a":"hush"},"extraEnv":{"A":"hush"},"envVars":["hush"],"outputs":[{"name":"a","value":"hush"}]}}`, "",
			"status:|  appliedSpec: (not shown)|  extraEnv: (not shown)|  envVars: (not shown)|  outputs:|    - name: a|      value: (not shown)"},
		{`{"status":{"conditions":[{"type":"A"},{"type":"B","status":"False"}]}}`, "status.conditions.1",
			`status:|  conditions:|    - type: B|      status: "False"`},
		{`{"status":{"replicas":1}}`, "status.readyReplicas", "status:|  replicas: 1"},
		{`{"spec":{"a":"hush"}}`, "", ""},
	} {
		var lines []string
		for _, line := range excerpt(document.Document{JSON: test.body}, strings.FieldsFunc(test.path, func(r rune) bool { return r == '.' })) {
			lines = append(lines, line.Text)
		}
		if got := strings.Join(lines, "|"); got != test.want {
			t.Errorf("%s at %q:\n got %s\nwant %s", test.body, test.path, got, test.want)
		}
	}
}

func TestAnAbsentFieldDoesNotShowItsWholeSpec(t *testing.T) {
	body := document.Document{JSON: `{"spec":{"dsn":"hush"},"status":{"phase":"Failed"}}`}
	lines := excerpt(body, []string{"spec", "selector"})
	if len(lines) != 2 || lines[1].Text != "  phase: Failed" {
		t.Errorf("%+v, want the status", lines)
	}
}
