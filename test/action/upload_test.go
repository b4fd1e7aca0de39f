//go:build action

package action

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

// codeScanning stands in for the API. It refuses the category "forbidden" at once, and "invalid" when processing it.
type codeScanning struct {
	sync.Mutex
	uploads []string
	// last is the ref and the commit of the last upload.
	last string
}

func (c *codeScanning) upload(w http.ResponseWriter, request *http.Request) {
	var body struct {
		Commit string `json:"commit_sha"`
		Ref    string
		SARIF  []byte
	}
	var sarif struct {
		Runs []struct {
			AutomationDetails struct{ ID string }
			Results           []struct{}
		}
	}
	var unzipped *gzip.Reader
	err := json.NewDecoder(request.Body).Decode(&body)
	if err == nil {
		unzipped, err = gzip.NewReader(bytes.NewReader(body.SARIF))
	}
	if err == nil {
		err = json.NewDecoder(unzipped).Decode(&sarif)
	}
	if err != nil || len(body.Commit) != 40 || !strings.HasPrefix(body.Ref, "refs/") || len(sarif.Runs) != 1 {
		http.Error(w, fmt.Sprint(err, body.Commit, body.Ref), http.StatusBadRequest)
		return
	}
	category := sarif.Runs[0].AutomationDetails.ID
	if request.Header.Get("Authorization") != "Bearer test-token" || category == "forbidden/" {
		http.Error(w, `{"message": "not accessible"}`, http.StatusForbidden)
		return
	}
	c.Lock()
	defer c.Unlock()
	c.uploads = append(c.uploads, fmt.Sprint(category, " ", len(sarif.Runs[0].Results)))
	c.last = body.Ref + " " + body.Commit
	w.WriteHeader(http.StatusAccepted)
	fmt.Fprintf(w, "{\n  \"id\": \"invalid-%t\"\n}", category == "invalid/")
}

func (c *codeScanning) status(w http.ResponseWriter, request *http.Request) {
	if request.PathValue("id") == "invalid-false" {
		fmt.Fprint(w, `{"processing_status":"complete"}`)
	} else {
		fmt.Fprint(w, `{"processing_status":"failed","errors":["no such location"]}`)
	}
}

func withCodeScanning(t *testing.T) (*runner, *codeScanning) {
	api, routes := &codeScanning{}, http.NewServeMux()
	routes.HandleFunc("POST /repos/example/shop/code-scanning/sarifs", api.upload)
	routes.HandleFunc("GET /repos/example/shop/code-scanning/sarifs/{id}", api.status)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	r := newRunner(t)
	r.env = values{"GITHUB_API_URL": server.URL, "GITHUB_REPOSITORY": "example/shop"}
	return r, api
}

func TestSARIFUpload(t *testing.T) {
	r, api := withCodeScanning(t)
	upload := func(id, path, category string) step {
		return r.gate(id, values{"paths": path, "upload-sarif": "true", "sarif-category": category})
	}
	job := r.job(
		r.gate("unasked", values{"paths": "degraded.yaml"}),
		r.gate("failing", values{"paths": "degraded.yaml", "upload-sarif": "true"}),
		upload("passing", "healthy.yaml", `a "b" \c/`),
		upload("incomplete", "healthy.yaml\nabsent.yaml", "incomplete"),
		upload("forbidden", "healthy.yaml", "forbidden"),
		upload("invalid", "healthy.yaml", "invalid"),
	)
	job.steps["failing"].want(t, "failure", "exit-code=1")
	job.steps["passing"].want(t, "success", "exit-code=0")
	job.steps["forbidden"].want(t, "failure", "exit-code=0", "status=Healthy")
	job.steps["invalid"].want(t, "failure", "exit-code=0")
	rig.WantText(t, job.log, "security-events: write", "no such location")
	if strings.Contains(job.log, "Bearer") {
		t.Error("the token's header is in the log")
	}
	api.Lock()
	defer api.Unlock()
	if want := []string{"deploy/verify/cluster:east/ 1", `a "b" \c/ 0`, "invalid/ 0"}; !slices.Equal(api.uploads, want) ||
		!strings.HasPrefix(api.last, "refs/heads/main ") {
		t.Errorf("uploaded %q for %s, want %q", api.uploads, api.last, want)
	}
}

func TestUploadOnOtherEvents(t *testing.T) {
	own, given := strings.Repeat("a", 40), strings.Repeat("b", 40)
	readOnly := func(event, head string) values {
		return values{"GITHUB_EVENT_NAME": event, "HEAD_REPOSITORY": head, "INPUT_TOKEN": "read-only"}
	}
	for name, test := range map[string]struct {
		variables      values
		passes         bool
		says, uploaded string
	}{
		"a fork":                 {readOnly("pull_request", "other/shop"), true, "::notice title=condcheck::the SARIF report was not uploaded", ""},
		"a branch":               {readOnly("pull_request", "example/shop"), false, "security-events: write", ""},
		"a fork, with the token": {readOnly("pull_request_target", "other/shop"), false, "security-events: write", ""},
		"a push":                 {readOnly("push", ""), false, "security-events: write", ""},
		"no ref":                 {values{"GITHUB_REF": ""}, false, "set the input sarif-ref", ""},
		"a short ref":            {values{"INPUT_SARIF_REF": "main"}, false, "such as refs/heads/main", ""},
		"a short commit":         {values{"INPUT_SARIF_SHA": "abc1234"}, false, "full commit hash", ""},
		"a given ref":            {values{"GITHUB_REF": "", "INPUT_SARIF_REF": "refs/tags/v1"}, true, "Uploaded", "refs/tags/v1 " + own},
		"a given commit":         {values{"INPUT_SARIF_SHA": given}, true, "Uploaded", "refs/heads/main " + given},
	} {
		t.Run(name, func(t *testing.T) {
			r, api := withCodeScanning(t)
			maps.Copy(r.env, values{
				"SARIF_FILE": "older.sarif", "INPUT_TOKEN": "test-token",
				"GITHUB_EVENT_NAME": "deployment", "HEAD_REPOSITORY": "", "GITHUB_REF": "refs/heads/main", "GITHUB_SHA": own,
			})
			log, err := r.script(rig.Path(t, "action/upload-sarif.sh"), test.variables).CombinedOutput()
			rig.WantText(t, string(log), test.says)
			api.Lock()
			defer api.Unlock()
			if (err == nil) != test.passes || api.last != test.uploaded {
				t.Errorf("ended with %v, after an upload for %q", err, api.last)
			}
		})
	}
}
