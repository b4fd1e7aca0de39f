//go:build action

package action

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

const repository = "example/condcheck"

// hostArchive is the archive of version 1.2.3 that act asks for.
var hostArchive = "condcheck_1.2.3_linux_" + runtime.GOARCH + ".tar.gz"

// serve returns a folder that is served on loopback, and its address.
func serve(t *testing.T) (folder, url string) {
	t.Helper()
	folder = t.TempDir()
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(server.Close)
	return folder, server.URL
}

// pack writes an archive that holds one script, and returns its digest.
func pack(t *testing.T, archive, name, script string) string {
	t.Helper()
	rig.Write(t, archive, "")
	if strings.HasSuffix(archive, ".zip") {
		var data strings.Builder
		writer := zip.NewWriter(&data)
		member, err := writer.Create(name)
		rig.Must(t, err)
		_, err = io.WriteString(member, script)
		rig.Must(t, err)
		rig.Must(t, writer.Close())
		rig.Write(t, archive, data.String())
	} else {
		folder := t.TempDir()
		rig.Write(t, filepath.Join(folder, name), script)
		rig.Succeed(t, folder, nil, "tar", "-czf", archive, name)
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(rig.Read(t, archive))))
}

// publish serves version 1.2.3 for one platform. Its condcheck says so, and starts the binary under test.
// It returns the folder of the repository.
func (r *runner) publish(archive, binary string) string {
	site, url := serve(r.t)
	r.env["GITHUB_SERVER_URL"] = url
	folder := filepath.Join(site, repository)
	digest := pack(r.t, folder+"/releases/download/v1.2.3/"+archive, binary, "#!/bin/sh\necho from the release\nexec '"+rig.Binary(r.t)+"' \"$@\"\n")
	rig.Write(r.t, folder+"/releases/download/v1.2.3/checksums.txt", strings.Repeat("0", 64)+"  "+archive+".sbom\n"+digest+"  "+archive+"\n")
	return folder
}

func TestReleaseIsDownloadedOnce(t *testing.T) {
	r := newRunner(t)
	r.publish(hostArchive, "condcheck")
	job := r.job(
		step{ID: "first", Uses: repository + "@v1.2.3", With: values{"paths": "healthy.yaml"}},
		step{ID: "second", Uses: repository + "@v1.2.3", With: values{"paths": "degraded.yaml"}},
	)
	job.steps["first"].want(t, "success", "status=Healthy")
	job.steps["second"].want(t, "failure", "status=Degraded")
	if downloads, runs := strings.Count(job.log, "Downloading "), strings.Count(job.log, "from the release"); downloads != 1 || runs != 2 {
		t.Errorf("%d downloads and %d runs, want 1 and 2", downloads, runs)
	}
}

func TestWrongChecksumEndsTheRun(t *testing.T) {
	for name, checksums := range (values{"wrong": strings.Repeat("a", 64) + "  " + hostArchive + "\n", "absent": ""}) {
		t.Run(name, func(t *testing.T) {
			r := newRunner(t)
			rig.Write(t, r.publish(hostArchive, "condcheck")+"/releases/download/v1.2.3/checksums.txt", checksums)
			use := step{ID: "first", Uses: repository + "@v1.2.3", With: values{"paths": "healthy.yaml"}, ContinueOnError: true}
			again := use
			again.ID = "again"
			job := r.job(use, again)
			job.steps["first"].want(t, "failure", "status=Error", "exit-code=2")
			job.steps["again"].want(t, "failure", "status=Error", "exit-code=2")
			rig.WantText(t, job.log, "wrong checksum for "+hostArchive)
			if strings.Contains(job.log, "from the release") || strings.Contains(job.log, "build") {
				t.Error("the run went on")
			}
		})
	}
}

func TestALoginPageIsNoRelease(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path != "/login" {
			http.Redirect(w, request, "/login", http.StatusFound)
			return
		}
		fmt.Fprint(w, "<!DOCTYPE html><title>Sign in</title>")
	}))
	defer server.Close()
	r := newRunner(t)
	// This runner has no Go, so an attempt to build shows as a failure.
	r.env = values{"GITHUB_SERVER_URL": server.URL, "GO_DOWNLOAD_URL": server.URL}
	log, _ := r.judge(values{"ACTION_REPOSITORY": repository, "ACTION_REF": "v1.2.3", "INPUT_PATHS": "healthy.yaml"})
	rig.WantText(t, log, "may want a login", "so condcheck is built from source", "needs Go")
	if strings.Contains(log, "wrong checksum") {
		t.Error("the page was taken for a download")
	}
}

func TestEachPlatformGetsItsArchive(t *testing.T) {
	for _, c := range []struct{ os, arch, archive, binary string }{
		{"Linux", "ARM64", "linux_arm64.tar.gz", "condcheck"},
		{"macOS", "ARM64", "darwin_arm64.tar.gz", "condcheck"},
		{"Windows", "X64", "windows_amd64.zip", "condcheck.exe"},
	} {
		r := newRunner(t)
		r.publish("condcheck_1.2.3_"+c.archive, c.binary)
		switch c.os {
		case "macOS":
			rig.Must(t, os.Remove(r.bin+"/sha256sum"))
			r.install("shasum")
		case "Windows":
			r.env["RUNNER_TEMP"] = r.home + `\temp`
		}
		log, result := r.judge(values{"RUNNER_OS": c.os, "RUNNER_ARCH": c.arch, "ACTION_REPOSITORY": repository, "ACTION_REF": "v1.2.3", "INPUT_PATHS": "healthy.yaml"})
		result.want(t, "success", "healthy=1")
		rig.WantText(t, log, "from the release")
	}
}

func TestUseInsideAnotherAction(t *testing.T) {
	r := newRunner(t)
	r.publish("condcheck_1.2.3_linux_amd64.tar.gz", "condcheck")
	source := r.home + "/_actions/" + repository + "/v1.2.3"
	rig.CopyCheckout(t, source, "action")
	log, result := r.judgeFrom(source, values{"ACTION_REPOSITORY": "example/outer", "ACTION_REF": "v9.0.0", "INPUT_PATHS": "healthy.yaml"})
	result.want(t, "success")
	rig.WantText(t, log, "from the release")
}

func TestRefsResolveToTheirRelease(t *testing.T) {
	r := newRunner(t)
	folder := r.publish("condcheck_1.2.3_linux_amd64.tar.gz", "condcheck")
	clone := t.TempDir()
	rig.Git(t, clone, "init", "--quiet", "--initial-branch=main")
	rig.Git(t, clone, "commit", "--allow-empty", "--message=Release")
	rig.Git(t, clone, "tag", "--annotate", "--message=Release", "v1.2.3")
	rig.Git(t, clone, "tag", "v1.2.3-rc.1")
	rig.Git(t, clone, "tag", "v1")
	rig.Git(t, clone, "commit", "--allow-empty", "--message=Later")
	rig.Git(t, folder, "init", "--quiet", "--bare")
	rig.Git(t, clone, "push", "--mirror", folder)
	rig.Git(t, folder, "update-server-info")

	// This runner has no Go, so an attempt to build shows as a failure.
	_, r.env["GO_DOWNLOAD_URL"] = serve(t)
	released, later := rig.Git(t, clone, "rev-parse", "HEAD~"), rig.Git(t, clone, "rev-parse", "HEAD")
	for ref, want := range (values{
		"v1": "from the release", released: "from the release",
		later: "needs Go", "main": "needs Go", "v2": "needs Go", "v1.2.4": "v1.2.4 could not be downloaded",
	}) {
		log, _ := r.judge(values{"ACTION_REPOSITORY": repository, "ACTION_REF": ref, "INPUT_PATHS": "healthy.yaml"})
		rig.WantText(t, log, want)
	}
}
