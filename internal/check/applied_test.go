package check_test

import (
	"fmt"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
)

func TestWhatCountsAsApplied(t *testing.T) {
	pods := func(containers string) string { return "{template: {spec: {containers: [" + containers + "]}}}" }
	image := func(reference string) string { return pods(fmt.Sprintf("{name: app, image: %q}", reference)) }
	tests := []struct {
		manifest, live string
		applied        bool
	}{
		{image("nginx"), image("docker.io/library/nginx:latest"), true},
		{image("nginx:1"), image("mirror.internal:5000/hub/library/nginx:1"), true},
		{image("ghcr.io/acme/web:1"), image("mirror.internal/ghcr.io/acme/web:1@sha256:aa"), true},
		{image("ghcr.io/acme/web:1"), image("localhost/web:1"), true},
		{image("ghcr.io/acme/web:1"), image("ghcr.io/acme/web@sha256:aa"), true},
		{image("acme/web@sha256:aa"), image("mirror.internal/other:7@sha256:aa"), true},
		{image("acme/web:2"), image("acme/web:1"), false},
		{image("acme/web:2"), image("acme/web:1@sha256:aa"), false},
		{image("acme/web:2"), image("acme/web"), false},
		{image("acme/web:1"), image("acme/old-web:1"), false},
		{image("legacy/redis:7"), image("vendor/redis:7"), false},
		{image("acme/web:1@sha256:bb"), image("acme/web:1@sha256:aa"), false},
		{image("acme/web:1@sha256:bb"), image("acme/web:1"), false},
		{image("host:5000/web"), image("host:5000/web:1"), false},
		{image("web:1"), pods(`{name: mesh, image: "proxy:1"}, {name: app, image: "web:1"}`), true},
		{image("web:1"), pods(`{name: other, image: "web:1"}`), false},
		{pods(`{image: "web:2"}`), pods(`{name: user-container, image: "web:2"}`), true},
		{pods(`{image: "web:2"}`), pods(`{name: user-container, image: "web:1"}`), false},
		{`{image: "broker:2"}`, `{image: "mirror.internal/broker:2"}`, true},
		{`{image: "broker:2"}`, `{image: "broker:1"}`, false},
		{`{image: {tag: 2}}`, `{image: {tag: 2}}`, true},
		{`{jobTemplate: {spec: ` + image("web:2") + `}}`, `{jobTemplate: {spec: ` + image("web:1") + `}}`, false},
		{`{initContainers: [{name: a, image: "web:2"}]}`, `{initContainers: [{name: a, image: "web:1"}]}`, false},
	}
	var manifests, dump []byte
	for i, test := range tests {
		const head = "---\n{apiVersion: example.com/v1, kind: App, metadata: {name: a%d, namespace: shop}, spec: %s%s}\n"
		manifests = fmt.Appendf(manifests, head, i, test.manifest, "")
		dump = fmt.Appendf(dump, head, i, test.live, `, status: {conditions: [{type: Ready, status: "True"}]}`)
	}
	checker := newChecker(t, check.Settings{ExpectPaths: []string{write(t, "manifests.yaml", manifests)}})
	byID := verdicts(judge(t, checker, write(t, "dump.yaml", dump)))
	for i, test := range tests {
		got := byID[fmt.Sprint("App.example.com/shop/a", i)]
		if test.applied && got.Status != health.Healthy || !test.applied && got.Reason != health.ReasonNotApplied {
			t.Errorf("%s, running as %s: %s, %s: %s", test.manifest, test.live, got.Status, got.Reason, got.Message)
		}
	}
}
