//go:build action

package action

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

// sourcePaths are the paths whose content keys the cache of built binaries.
func sourcePaths(t *testing.T) []string {
	t.Helper()
	return strings.Fields(regexp.MustCompile(`source_paths=\((.*)\)`).FindStringSubmatch(rig.Read(t, rig.Path(t, "action/build.sh")))[1])
}

// lendCaches is a script that gives the action's build this machine's Go caches, for want of a network and of time.
func lendCaches(t *testing.T) string {
	t.Helper()
	caches := strings.Split(rig.Succeed(t, ".", nil, "go", "env", "GOMODCACHE", "GOCACHE"), "\n")
	return `mkdir "$RUNNER_TEMP/condcheck-go" && cd "$RUNNER_TEMP/condcheck-go" && ln -s '` + caches[0] + `' modules && ln -s '` + caches[1] + `' build`
}

// fakeGo claims a version. What it builds names that version and the toolchain setting, and starts the binary under test.
func fakeGo(t *testing.T, version string) string {
	t.Helper()
	return `#!/bin/sh
[ "$1" != version ] || { echo go version go` + version + ` linux/amd64; exit; }
until [ "$1" = -o ]; do shift; done
printf '#!/bin/sh\necho built by %s\nexec "%s" "$@"\n' "` + version + ` with $GOTOOLCHAIN" '` + rig.Binary(t) + `' >"$2"
`
}

func TestBuildFromSourceLeavesGoAlone(t *testing.T) {
	r := newRunner(t)
	r.install("go")
	r.install("env")
	_, url := serve(t)
	// Each of these would break the build if it were obeyed.
	r.env = values{"GITHUB_SERVER_URL": url, "GOFLAGS": "-mod=vendor", "GOOS": "plan9", "GOWORK": r.home + "/absent/go.work", "GOMODCACHE": r.home + "/modules", "GOCACHE": r.home + "/build"}
	const settings = `{ env | sed -n '/^\(C\?GO\|PATH=\)/p' | sort; go env GOTOOLCHAIN GOFLAGS GOPATH; }`
	job := r.job(
		step{Run: lendCaches(t)},
		step{Run: settings + " >before"},
		step{ID: "first", Uses: repository + "@v1.2.3", With: values{"paths": "healthy.yaml", "report": "json=report.json"}},
		step{ID: "second", Uses: repository + "@v1.2.3", With: values{"paths": "degraded.yaml"}, ContinueOnError: true},
		step{Run: settings + " >after"},
	)
	job.steps["first"].want(t, "success", "status=Healthy")
	job.steps["second"].want(t, "failure", "status=Degraded")
	rig.WantText(t, rig.Read(t, job.workspace+"/report.json"), `"toolVersion": "1.2.3"`)
	if builds := strings.Count(job.log, "Building condcheck"); builds != 1 {
		t.Errorf("%d builds, want 1", builds)
	}
	before, after := rig.Read(t, job.workspace+"/before"), rig.Read(t, job.workspace+"/after")
	if rig.WantText(t, before, "GOOS=plan9"); before != after {
		t.Errorf("the job's settings went from\n%s\nto\n%s", before, after)
	}
	for _, folder := range []string{"modules", "build", "go"} {
		if entries, _ := os.ReadDir(filepath.Join(r.home, folder)); len(entries) > 0 {
			t.Errorf("the build wrote to the job's folder %s", folder)
		}
	}
}

func TestChoiceOfGo(t *testing.T) {
	for name, c := range map[string]struct{ onPath, inToolCache, checksum, want string }{
		"old enough to need a newer toolchain": {onPath: "1.21.0", want: "built by 1.21.0 with auto"},
		"newer in the tool cache":              {onPath: "1.22.1", inToolCache: "1.27.2", want: "built by 1.27.2"},
		"newer on the path":                    {onPath: "1.27.2", inToolCache: "1.22.1", want: "built by 1.27.2"},
		"too old":                              {onPath: "1.20.14", want: "built by 1.99.0"},
		"none":                                 {want: "built by 1.99.0"},
		"none and a wrong checksum":            {checksum: "abc", want: "wrong checksum for go1."},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRunner(t)
			if c.onPath != "" {
				rig.Write(t, r.bin+"/go", fakeGo(t, c.onPath))
			}
			if c.inToolCache != "" {
				rig.Write(t, r.cache+"/go/"+c.inToolCache+"/x64/bin/go", fakeGo(t, c.inToolCache))
			}
			site, url := serve(t)
			archive := site + "/go" + rig.Succeed(t, ".", nil, "go", "list", "-m", "-f", "{{.GoVersion}}") + ".linux-amd64.tar.gz"
			rig.Write(t, archive+".sha256", c.checksum+pack(t, archive, "go/bin/go", fakeGo(t, "1.99.0")))

			log, result := r.judge(values{"INPUT_PATHS": "healthy.yaml", "GO_DOWNLOAD_URL": url, "GOTOOLCHAIN": "local"})
			rig.WantText(t, log, c.want)
			if (result.Outcome == "success") != (c.checksum == "") {
				t.Errorf("the outcome is %s", result.Outcome)
			}
		})
	}
}

func TestChangedSourceIsBuiltAgain(t *testing.T) {
	r := newRunner(t)
	rig.Write(t, r.bin+"/go", fakeGo(t, "1.26.0"))
	source := r.home + "/the action"
	rig.CopyCheckout(t, source, append(sourcePaths(t), "action")...)
	for _, c := range []struct {
		change string
		built  bool
	}{{"README.md", true}, {"README.md", false}, {"policies/new/new.rego", true}, {"go.sum", true}} {
		rig.Write(t, filepath.Join(source, c.change), "changed")
		log, result := r.judgeFrom(source, values{"INPUT_PATHS": "healthy.yaml"})
		result.want(t, "success")
		if built := strings.Contains(log, "Building condcheck"); built != c.built {
			t.Errorf("after a change to %s, built is %t", c.change, built)
		}
	}
}

func TestCacheKeyCoversEveryPackage(t *testing.T) {
	packages := rig.Succeed(t, rig.Path(t, "."), nil, "go", "list", "-deps", "-f", "{{if and .Module .Module.Main}}{{.Dir}}{{end}}", "./cmd/condcheck")
	for folder := range strings.SplitSeq(packages, "\n") {
		top, _, _ := strings.Cut(strings.TrimPrefix(folder, rig.Path(t, ".")+"/"), "/")
		if !slices.Contains(sourcePaths(t), top) {
			t.Errorf("source_paths in action/build.sh leaves out %s", folder)
		}
	}
}
