//go:build controlplane && unix

package controlplane

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// comparisons judges a snapshot, and gives what is said of each "Kind/name" under each of the two reasons.
func (p *plane) comparisons(t *testing.T, args ...string) map[string]string {
	t.Helper()
	// That many manifests are always applied.
	const applied = 24
	type remark struct{ Reason, Message string }
	var report struct {
		Problems  []remark
		Resources []struct {
			Kind, Name, Status string
			Findings, Notes    []remark
		}
	}
	text, _ := p.command(os.Getenv("CONDCHECK_BIN"), append(args, "-o", "json")...).Output() // No pod runs, so the gate fails.
	must(t, json.Unmarshal(text, &report))
	if len(report.Problems) > 0 || len(report.Resources) < applied {
		t.Fatalf("%d objects, and the problems %v", len(report.Resources), report.Problems)
	}
	wantNoValues(t, string(text), "level-two")
	said := map[string]string{}
	for _, r := range report.Resources {
		for _, remark := range slices.Concat(r.Findings, r.Notes) {
			if remark.Reason == "NotApplied" || remark.Reason == "NotVerified" {
				said[remark.Reason+" "+r.Kind+"/"+r.Name] += remark.Message + "\n"
			}
		}
	}
	return said
}

func wantNoValues(t *testing.T, text string, more ...string) {
	t.Helper()
	for _, value := range append(more, "-horse", "Zmlyc3QtaG9yc2U", "c2Vjb25kLWhvcnNl", "mode-one", "mode-two") {
		if strings.Contains(text, value) {
			t.Errorf("the value %s got out", value)
		}
	}
}

func wantSaid(t *testing.T, got, want map[string]string) {
	t.Helper()
	for _, key := range slices.Sorted(maps.Keys(got)) {
		if _, wanted := want[key]; !wanted {
			t.Errorf("%s: %s", key, got[key])
		}
	}
	for key, text := range want {
		if !strings.Contains(got[key], text) {
			t.Errorf("%s: got %q, want %q", key, got[key], text)
		}
	}
}

func TestApplied(t *testing.T) {
	p := startPlane(t)
	must(t, os.CopyFS(p.dir, os.DirFS("testdata")))
	p.kubectl(t, "apply", "-f", "gadgets.yaml")
	p.eventually(t, "all is applied", func() error { return p.command("kubectl", "apply", "--validate=false", "-f", "applied/").Run() })
	collected := func(t *testing.T, paths ...string) map[string]string {
		args := []string{"collect", "--to", "snapshot.json", "-f", "applied", "-f", "gadgets.yaml"}
		if output, err := p.command(os.Getenv("CONDCHECK_BIN"), append(args, paths...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v:\n%s", err, output)
		}
		text, err := os.ReadFile(filepath.Join(p.dir, "snapshot.json"))
		must(t, err)
		wantNoValues(t, string(text))
		return p.comparisons(t, "snapshot.json")
	}
	dumped := func(t *testing.T, more ...string) map[string]string {
		text, err := p.command("kubectl", "get", "-f", "applied/", "-f", "gadgets.yaml", "-f", "doubtful.yaml", "--ignore-not-found", "-o", "yaml").Output()
		must(t, err)
		writeFile(t, filepath.Join(p.dir, "dump.yaml"), string(text))
		return p.comparisons(t, append([]string{"dump.yaml", "--expect", "applied", "--expect", "gadgets.yaml"}, more...)...)
	}

	t.Run("defaults and spellings make no difference", func(t *testing.T) {
		wantSaid(t, collected(t), nil)
		wantSaid(t, dumped(t), nil)
	})
	t.Run("what the API server drops or writes over is a note", func(t *testing.T) {
		p.kubectl(t, "apply", "--validate=false", "-f", "doubtful.yaml")
		want := map[string]string{"NotVerified Deployment/sloppy": "may not know the field", "NotVerified Gadget/sloppy": "spec.sise"}
		wantSaid(t, dumped(t, "--expect", "doubtful.yaml"), want)
		want["NotVerified Deployment/sloppy"] = "serviceAccount: not as in the manifest, but set by admission"
		want["NotVerified HorizontalPodAutoscaler/absent"] = "spec.targetCPUUtilizationPercentage: not in the live object"
		wantSaid(t, collected(t, "-f", "doubtful.yaml"), want)
	})
	t.Run("a controller's changes are its own", func(t *testing.T) {
		p.kubectl(t, "patch", "deployment/web", "--field-manager=scaler", "--subresource=scale", "--type=merge", "-p", `{"spec":{"replicas":1}}`)
		p.kubectl(t, "set", "resources", "deployment/web", "-c", "web", "--field-manager=sizer", "--limits=cpu=3")
		wantSaid(t, collected(t), map[string]string{"NotVerified Deployment/web": "resources.limits.cpu of container web: not as in the manifest, but set by sizer"})
	})
	t.Run("changes by hand are found", func(t *testing.T) {
		p.kubectl(t, "scale", "deployment/web", "--replicas=0")
		p.kubectl(t, "set", "resources", "deployment/web", "-c", "web", "--limits=cpu=2")
		p.kubectl(t, "set", "env", "deployment/web", "-c", "web", "LEVEL=level-two")
		want := map[string]string{
			"NotApplied Deployment/web": "spec.replicas is 0, and the manifest has 2; variable LEVEL of container web is not as in the manifest; " +
				"resources.limits.cpu of container web is 2, and the manifest has 1.5",
		}
		for _, change := range [][3]string{
			{"ConfigMap/settings", `{"data":{"mode":"mode-two"}}`, "data.mode is not as"},
			{"Secret/login", `{"stringData":{"password":"second-horse"}}`, "data.password is not as"},
			{"Gadget/a", `{"spec":{"size":3}}`, "spec.size is 3"},
			{"CronJob/report", `{"spec":{"suspend":true}}`, "spec.suspend is true"},
			{"Service/web", `{"spec":{"selector":{"app":"old"}}}`, "spec.selector.app is old"},
			{"Ingress/web", `{"spec":{"tls":null}}`, "spec.tls is not there"},
			{"RoleBinding/web", `{"subjects":[{"kind":"User","name":"web"}]}`, "subjects[web] is not there"},
		} {
			p.kubectl(t, "patch", change[0], "--type=merge", "-p", change[1])
			want["NotApplied "+change[0]] = change[2]
		}
		wantSaid(t, collected(t), want)
		wantSaid(t, dumped(t), want)

		// No other run can compare the digests of a Secret, so they allow no guessing.
		delete(want, "NotApplied Secret/login")
		want["NotVerified Secret/login"] = "cannot be compared"
		wantSaid(t, p.comparisons(t, "snapshot.json", "--expect", "applied"), want)
	})
}
