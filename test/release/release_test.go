//go:build release

// Package release tests what users install, away from the checkout. Run it with .ci/run release.
package release

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/condcheck/condcheck/test/internal/rig"
)

func TestMain(m *testing.M) { rig.RunIsolated(m) }

// taggedRepository is a copy of the checkout, committed and tagged v0.2.3.
func taggedRepository(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	rig.CopyCheckout(t, folder)
	rig.Git(t, folder, "init", "--quiet", "--initial-branch=main")
	rig.Git(t, folder, "remote", "add", "origin", "http://127.0.0.1/example/condcheck.git")
	rig.Git(t, folder, "add", ".")
	rig.Git(t, folder, "commit", "--quiet", "--message=Release")
	rig.Git(t, folder, "tag", "v0.2.3")
	return folder
}

// wantWorking runs a command in an empty folder.
func wantWorking(t *testing.T, variables []string, command ...string) {
	t.Helper()
	for _, c := range []struct {
		argument, want string
		code           int
	}{
		{"--version", "version 0.2.3\n", 0},
		{rig.Path(t, "test/action/testdata/healthy.yaml"), "PASSED", 0},
		{rig.Path(t, "test/action/testdata/degraded.yaml"), "the bucket name is taken", 1},
		{rig.Path(t, "test/action/testdata/progressing.yaml"), "exports", 3},
	} {
		output, code := rig.Run(t, t.TempDir(), variables, append(command, c.argument)...)
		if rig.WantText(t, output, c.want); code != c.code {
			t.Errorf("%s: exit %d, want %d", c.argument, code, c.code)
		}
	}
}

func TestGoReleaser(t *testing.T) {
	repository := taggedRepository(t)
	dist := filepath.Join(repository, "dist")
	server := httptest.NewServer(http.StripPrefix("/example/condcheck/releases/download/v0.2.3", http.FileServer(http.Dir(dist))))
	defer server.Close()
	variables := []string{"GITHUB_SERVER_URL=" + server.URL, "GITHUB_REPOSITORY=example/condcheck", "GORELEASER_CURRENT_TAG=v0.2.3"}
	rig.Succeed(t, repository, variables, "goreleaser", "check")

	// Each further target would be a build of several minutes.
	config := rig.Read(t, repository+"/.goreleaser.yaml")
	rig.WantText(t, config, "goos: [linux, darwin, windows]", "goarch: [amd64, arm64]")
	hostOnly := filepath.Join(t.TempDir(), "goreleaser.yaml")
	rig.Write(t, hostOnly, strings.NewReplacer("[linux, darwin, windows]", "[linux]", "[amd64, arm64]", "["+runtime.GOARCH+"]").Replace(config))
	rig.Succeed(t, repository, variables, "goreleaser", "release", "--config", hostOnly, "--skip=publish,docker")

	name := "condcheck_0.2.3_linux_" + runtime.GOARCH + ".tar.gz"
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(rig.Read(t, filepath.Join(dist, name)))))
	unpacked := t.TempDir()
	rig.Succeed(t, unpacked, nil, "tar", "-xzf", filepath.Join(dist, name))

	t.Run("archive", func(t *testing.T) {
		rig.WantText(t, rig.Read(t, dist+"/checksums.txt"), digest+"  "+name)
		wantWorking(t, nil, unpacked+"/condcheck")
		binary, err := elf.Open(unpacked + "/condcheck")
		rig.Must(t, err)
		defer binary.Close()
		if binary.Section(".interp") != nil {
			t.Error("the binary is not static")
		}
	})

	t.Run("files for the image", func(t *testing.T) {
		copied := regexp.MustCompile(`(?m)^COPY (\S+)`).FindAllStringSubmatch(rig.Read(t, repository+"/Dockerfile"), -1)
		if len(copied) == 0 {
			t.Error("the Dockerfile copies nothing")
		}
		for _, match := range copied {
			_, err := os.Stat(filepath.Join(unpacked, match[1]))
			rig.Must(t, err)
		}
	})

	t.Run("action", func(t *testing.T) {
		arch := map[string]string{"amd64": "X64", "arm64": "ARM64"}[runtime.GOARCH]
		output := rig.Succeed(t, t.TempDir(), []string{
			"GITHUB_SERVER_URL=" + server.URL, "ACTION_REPOSITORY=example/condcheck", "ACTION_REF=v0.2.3",
			"RUNNER_OS=Linux", "RUNNER_ARCH=" + arch, "RUNNER_TEMP=" + t.TempDir(), "RUNNER_TOOL_CACHE=" + t.TempDir(),
		}, "bash", repository+"/action/install.sh")
		if strings.Contains(output, "Building") {
			t.Fatal("the action did not find the release:\n", output)
		}
		wantWorking(t, nil, output[strings.LastIndex(output, "\n")+1:])
	})

	t.Run("krew manifest and kubectl", func(t *testing.T) {
		var plugin struct {
			Metadata struct{ Name string }
			Spec     struct {
				Version   string
				Platforms []struct{ URI, SHA256, Bin string }
			}
		}
		rig.Must(t, yaml.Unmarshal([]byte(rig.Read(t, dist+"/krew/condcheck.yaml")), &plugin))
		if plugin.Spec.Version != "v0.2.3" || len(plugin.Spec.Platforms) != 1 {
			t.Fatalf("the manifest is %+v", plugin)
		}
		platform := plugin.Spec.Platforms[0]
		if platform.URI != server.URL+"/example/condcheck/releases/download/v0.2.3/"+name || platform.SHA256 != digest {
			t.Errorf("the manifest has %+v, want %s with %s", platform, name, digest)
		}

		// This is the link that krew makes.
		bin := t.TempDir()
		rig.Must(t, os.Symlink(filepath.Join(unpacked, platform.Bin), bin+"/kubectl-"+plugin.Metadata.Name))
		variables := []string{"PATH=" + bin, "KUBECONFIG=/dev/null"}
		wantWorking(t, variables, "kubectl", "condcheck")
		rig.WantText(t, rig.Succeed(t, bin, variables, "kubectl", "condcheck", "--help"), "kubectl condcheck [check]")
	})
}

// Unlike a build in a checkout, this fails on a replace directive, and on a file name that a module may not hold.
func TestGoInstallFromAGitURL(t *testing.T) {
	repository, home := taggedRepository(t), t.TempDir()
	module := rig.Succeed(t, repository, nil, "go", "list", "-m")
	downloads := filepath.Join(rig.Succeed(t, ".", nil, "go", "env", "GOMODCACHE"), "cache", "download")
	rig.Succeed(t, home, []string{
		"GIT_CONFIG_COUNT=2",
		"GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GIT_CONFIG_KEY_1=protocol.file.allow", "GIT_CONFIG_VALUE_1=always",
		"GOPRIVATE=" + module, "GOPROXY=file://" + downloads, "GOSUMDB=off", "GOMODCACHE=" + home + "/modules", "GOBIN=" + home,
		// With the release's settings, the two builds share compiled packages.
		"CGO_ENABLED=0", "GOFLAGS=-trimpath -modcacherw",
	}, "go", "install", module+"/cmd/condcheck@v0.2.3")
	rig.Must(t, os.RemoveAll(home+"/modules"))
	wantWorking(t, nil, home+"/condcheck")
}
