package config

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/catalog"
)

func TestFaults(t *testing.T) {
	policies, err := catalog.Load(catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ text, want string }{
		{"- strict", "c.yaml:1: expected object"},
		{"version: 2", "c.yaml:1: version: "},
		{"strict: true\n---\nverbose: true", "c.yaml:3: the config must be a single"},
		{"waiver: []", `c.yaml:1: waiver: unknown key; did you mean "waivers"?`},
		{"waivers:\n- name: a", "c.yaml:2: waivers.0: needs justification"},
		{"waivers:\n- name: a\n  justification: ' '", "c.yaml:3: waivers.0.justification: "},
		{"waivers:\n- justification: all", "c.yaml:2: waivers.0: this would waive everything"},
		{"waivers:\n- justification: all\n  kind: ' '", "c.yaml:2: waivers.0: this would waive everything"},
		{"waivers:\n- justification: all\n  selector: ' '", "c.yaml:3: waivers.0.selector: "},
		{"waivers:\n- justification: j\n  name:", "c.yaml:3: waivers.0.name: "},
		{"waivers:\n- justification: j\n  name: '['", "c.yaml:3: waivers.0.name: "},
		{"waivers:\n- justification: j\n  selector: a b", "c.yaml:3: waivers.0.selector: "},
		{"waivers:\n- justification: j\n  name: a\n  expires: soon", `c.yaml:4: waivers.0.expires: "soon" is not a time`},
		{"waivers:\n- justification: j\n  name: a\n  expiry: 2027-01-01", `c.yaml:4: waivers.0.expiry: unknown key; did you mean "expires"?`},
		{"require:\n- kind: Pod\n  min: 0", "c.yaml:3: require.0.min: "},
		{"timing:\n  Pod:\n    grace: 30", `c.yaml:3: timing.Pod.grace: "30" is not a duration`},
		{"rules:\n- kind: widgets.example.com\n  healthy: [{condition: Up}]", "c.yaml:2: rules.0.kind: "},
		{"rules:\n- kind: Widget\n  healthy:\n  - {condition: Up, values: [a]}", "c.yaml:4: rules.0.healthy.0: give either"},
		{"rules:\n- kind: Widget\n  healthy:\n  - {condition: Up, terminal: true}", "c.yaml:4: rules.0.healthy.0.terminal: "},
		{"parameters:\n  gardener.sead: {}", `c.yaml:2: parameters.gardener.sead: no such policy takes parameters; did you mean "gardener.seed"?`},
		{"parameters:\n  gardener.seed:\n    colour: blue", "c.yaml:3: parameters.gardener.seed.colour: unknown key"},
	} {
		config, err := Parse("c.yaml", []byte(test.text))
		if err == nil {
			err = config.CheckParameters(policies)
		}
		if err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%q: %v, want %s", test.text, err, test.want)
		}
	}
}

func TestSettings(t *testing.T) {
	config, err := Parse(filepath.Join("ci", "c.yaml"), []byte("failOn: [Degraded, Missing]\nexpect: app\nnow: 2026-01-02T03:04:05Z\ngrace: 0\nstrict:\nwaivers:\n"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, setting := range config.Settings {
		got = append(got, setting.Flag+"="+filepath.ToSlash(strings.Join(setting.Values, ",")))
	}
	if want := []string{"expect=ci/app", "fail-on=Degraded,Missing", "grace=0", "now=2026-01-02T03:04:05Z"}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestParseDuration(t *testing.T) {
	const refused = -1
	for text, want := range map[string]time.Duration{
		"0": 0, "90s": 90 * time.Second, "1h30m": 90 * time.Minute, "2d": 48 * time.Hour,
		"": refused, "10": refused, "-1m": refused, "-1d": refused, "999999d": refused,
	} {
		if got, err := ParseDuration(text); (err != nil) != (want == refused) || err == nil && got != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}
