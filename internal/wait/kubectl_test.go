package wait

import (
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

const (
	webNotFound = `Error from server (NotFound): deployments.apps "web" not found` + "\n"
	notServed   = `resource mapping not found for name: "orders" namespace: "shop" from "a b/q.yaml": ` +
		`no matches for kind "Queue" in version "sqs.services.k8s.aws/v1alpha1"` + "\nensure CRDs are installed first\n"
	forbidden = `Error from server (Forbidden): pods is forbidden: User "ci" cannot list resource "pods"` + "\n"
)

func TestComplaints(t *testing.T) {
	web, queue := "deployments.apps//web", "Queue.sqs.services.k8s.aws/shop/orders"
	for _, test := range []struct {
		name     string
		stderr   string
		exitCode int
		usable   bool
		notFound []string
	}{
		{"silence", "", 0, true, nil},
		{"warnings", "Warning: v1 Endpoints is deprecated\nE1225 11:45:24.052442 7 memcache.go:287] couldn't get resource list: error\n", 0, true, nil},
		{"a wrapper's own talk", "+ kubectl get pods\nretrying after an error\n", 0, true, nil},
		{"not found", webNotFound, 1, true, []string{web}},
		{"not found, on Windows", strings.ReplaceAll(webNotFound, "\n", "\r\n"), 1, true, []string{web}},
		{"not found, with the exit code lost in a pipe", webNotFound, 0, true, []string{web}},
		{"not found beside a warning and a plugin's talk", "Warning: old\nUsing cached token\n" + webNotFound, 1, true, []string{web}},
		{"a kind not served", "error: " + notServed, 1, true, []string{queue}},
		{"both", webNotFound + notServed, 1, true, []string{web, queue}},
		{"not found and forbidden", webNotFound + forbidden, 1, false, []string{web}},
		{"not found and a lost connection", webNotFound + `Get "https://127.0.0.1/api": connection refused`, 1, false, []string{web}},
		{"not found and then a crash", webNotFound, 2, false, []string{web}},
		{"not found and then a signal", webNotFound, -1, false, []string{web}},
		{"an error with the exit code lost in a pipe", forbidden, 0, false, nil},
		{"not found, of no object", "Error from server (NotFound): the server could not find the requested resource\n", 1, false, nil},
		{"a kind that nobody knows", `error: the server doesn't have a resource type "deploys"`, 1, false, nil},
		{"a silent failure", "", 1, false, nil},
		{"a failure with only a warning", "Warning: old\n", 1, false, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			said := readComplaints(test.stderr)
			var notFound []string
			for _, object := range said.notFound {
				notFound = append(notFound, object.Resource+"/"+object.Namespace+"/"+object.Name)
			}
			if usable := said.explain(test.exitCode); usable != test.usable || !slices.Equal(notFound, test.notFound) {
				t.Errorf("usable: %t, not found: %q; want %t and %q", usable, notFound, test.usable, test.notFound)
			}
		})
	}
}

func TestQuoteLeavesOutAnObjectInAnError(t *testing.T) {
	quote := readComplaints(`error: cannot print {"kind":"Secret","data":{"password":"aHVudGVyMg=="}}`).quote()
	if quote != "error: cannot print ..." {
		t.Errorf("got %q", quote)
	}
}

func TestNamespaceOf(t *testing.T) {
	for _, test := range []struct{ command, printed, want string }{
		{"kubectl get pods -n shop -o yaml", "", "shop"},
		{"kubectl --namespace=shop get pods", "", "shop"},
		{"kubectl get pods -nshop", "", "shop"},
		{"kubectl get pods -n=a --namespace shop --no-headers", "", "shop"},
		{"kubectl get -f manifests", "shop,,shop", "shop"},
		{"kubectl get -k overlay", ",shop", "shop"},
		{"kubectl get -f manifests", "shop,data", ""},
		{"kubectl get pods -A", "shop", ""},
		{"head -n 500 dump.yaml", "shop", ""},
	} {
		var printed []*snapshot.Object
		for namespace := range strings.SplitSeq(test.printed, ",") {
			printed = append(printed, &snapshot.Object{Ref: health.Ref{Namespace: namespace}})
		}
		if got := namespaceOf(strings.Fields(test.command), printed); got != test.want {
			t.Errorf("%s printing %q gives %q, want %q", test.command, test.printed, got, test.want)
		}
	}
}

func TestPrintsTable(t *testing.T) {
	for command, want := range map[string]bool{
		"kubectl get deploy -n shop":      true,
		"/bin/kubectl --context a get po": true,
		"kubectl get deploy -oyaml":       false,
		"kubectl get po --output=json":    false,
		"kubectl get --raw /api/v1/pods":  false,
		"./dump.sh get":                   false,
	} {
		if got := printsTable(strings.Fields(command)); got != want {
			t.Errorf("%s: got %t", command, got)
		}
	}
}
