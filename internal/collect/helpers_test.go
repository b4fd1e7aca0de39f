package collect

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"sigs.k8s.io/yaml"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/process"
)

const usualKinds = `configmaps cm v1 true ConfigMap
events ev v1 true Event
namespaces ns v1 false Namespace
nodes no v1 false Node
pods po v1 true Pod
secrets v1 true Secret
customresourcedefinitions crd,crds apiextensions.k8s.io/v1 false CustomResourceDefinition
deployments deploy apps/v1 true Deployment
replicasets rs apps/v1 true ReplicaSet
jobs batch/v1 true Job
events ev events.k8s.io/v1 true Event
storageclasses sc storage.k8s.io/v1 false StorageClass
brokers queue.example.com/v1 true Broker
topics queue.example.com/v1 true Topic
podsets core.example.org/v1 true PodSet
issuers certs.example.org/v1 true Issuer
`

// fakeCluster answers as kubectl 1.34 and helm do.
type fakeCluster struct {
	kinds   string
	objects []gjson.Result
	// faults maps a resource, as "pods", or the start of a command to what is said about it on standard error.
	faults  map[string]string
	release string
	now     time.Time
	// wrapped makes every call exit 0, as a careless script around kubectl does.
	wrapped bool

	mutex sync.Mutex
	calls []string
}

func newCluster(t *testing.T, objects ...string) *fakeCluster {
	f := &fakeCluster{kinds: usualKinds, faults: map[string]string{}, now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	for _, object := range append(objects, "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}") {
		text, err := yaml.YAMLToJSON([]byte(object))
		if err != nil {
			t.Fatal(err)
		}
		f.objects = append(f.objects, gjson.ParseBytes(text))
	}
	return f
}

func (f *fakeCluster) run(_ context.Context, args []string, consume func(io.Reader) error) (process.Result, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	line := strings.Join(args, " ")
	f.calls = append(f.calls, line)
	stdout, stderr := "", f.faults[args[0]+" "+args[1]]
	switch verb := args[1]; {
	case stderr == "absent":
		return process.Result{}, process.StartError{Cause: exec.ErrNotFound}
	case verb == "api-resources":
		stdout = f.kinds
	case stderr != "":
	case args[0] == "helm":
		stdout = f.release
	case verb == "config":
		stdout = `{"contexts": [{"name": "ci@staging", "context": {"cluster": "staging", "namespace": "shop"}}]}`
	case verb == "version":
		stdout = `{"serverVersion": {"gitVersion": "v1.34.3"}}`
	case verb == "logs":
		stdout = "starting\nconnecting to postgres://app:hunter2@db\n"
	case verb == "get":
		stdout, stderr = f.get(args[2:])
	}
	result := process.Result{Stderr: stderr}
	if stderr != "" && !f.wrapped {
		result.ExitCode = 1
	}
	return result, consume(strings.NewReader(stdout))
}

func (f *fakeCluster) get(args []string) (stdout, stderr string) {
	var targets, items []string
	namespace := ""
	for _, arg := range args {
		if value, found := strings.CutPrefix(arg, "--namespace="); found {
			namespace = value
		} else if !strings.HasPrefix(arg, "-") {
			targets = append(targets, strings.Split(arg, ",")...)
		}
	}
	for _, target := range targets {
		typed, name, _ := strings.Cut(target, "/")
		parts := strings.SplitN(typed, ".", 3)
		qualified := strings.TrimSuffix(parts[0]+"."+parts[2], ".")
		switch fault := f.faults[parts[0]]; {
		case parts[1] != "v1":
			return "", fmt.Sprintf("error: the server doesn't have a resource type %q\n", parts[0])
		case fault == forbidden && name != "":
			stderr += fmt.Sprintf("Error from server (Forbidden): %s %q is forbidden: User \"ci\" cannot get it\n", qualified, name)
			continue
		case fault == forbidden || fault == "get only" && name == "":
			stderr += fmt.Sprintf("Error from server (Forbidden): %s is forbidden: User \"ci\" cannot list it\n", qualified)
			continue
		case fault != "" && fault != "get only":
			stderr += fault + "\n"
			continue
		}
		for _, object := range f.objects {
			kind := health.GroupKind{Group: health.GroupOf(object.Get("apiVersion").Str), Kind: object.Get("kind").Str}
			if (kindname.Name{Kind: parts[0], Group: parts[2], HasGroup: true}).Matches(kind) && (name == "" || name == object.Get("metadata.name").Str) &&
				(namespace == "" || cmp.Or(object.Get("metadata.namespace").Str, namespace) == namespace) {
				items = append(items, object.Raw)
			}
		}
	}
	return `{"apiVersion": "v1", "kind": "List", "items": [` + strings.Join(items, ",") + "]}", stderr
}

// called returns the calls that begin so, and forgets all.
func (f *fakeCluster) called(start string) []string {
	calls := slices.DeleteFunc(f.calls, func(call string) bool { return !strings.HasPrefix(call, start) })
	f.calls = nil
	return calls
}

type fakePolicies struct{}

func (fakePolicies) ContextOf(kind health.GroupKind) []kindname.Name {
	return map[string][]kindname.Name{
		"Pod":    {kindname.Parse("Node"), kindname.Parse("StorageClass.storage.k8s.io")},
		"Broker": {kindname.Parse("Backup.example.net")},
	}[kind.Kind]
}

func (fakePolicies) HasHealth(kind health.GroupKind) bool {
	return kind != secretKind && kind != configMapKind
}

func (f *fakeCluster) collector(t *testing.T, target Target, manifests ...string) (*Collector, error) {
	if len(manifests) > 0 {
		target.Files = []string{"-"}
	}
	return New(t.Context(), Options{
		Target: target, Policies: fakePolicies{}, Run: f.run, Now: func() time.Time { return f.now },
		Loader: loader.Options{Stdin: strings.NewReader(strings.Join(manifests, "\n---\n"))},
	})
}

func (f *fakeCluster) mustCollector(t *testing.T, target Target, manifests ...string) *Collector {
	t.Helper()
	c, err := f.collector(t, target, manifests...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func mustCollect(t *testing.T, c *Collector) *Result {
	t.Helper()
	result, err := c.Collect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func names(result *Result) string {
	var all []string
	for _, object := range result.Objects {
		all = append(all, object.String())
	}
	return strings.Join(all, ", ")
}

func written(t *testing.T, result *Result) string {
	t.Helper()
	var text strings.Builder
	if err := result.Write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// object has its name for a UID. An owner is written "apiVersion Kind name".
func object(apiVersion, kind, name, owner, rest string) string {
	owners := ""
	if parts := strings.Fields(owner); len(parts) > 0 {
		owners = fmt.Sprintf("{apiVersion: %s, kind: %s, name: %s, uid: %[3]s}", parts[0], parts[1], parts[2])
	}
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: shop, uid: %[3]s, ownerReferences: [%s]}, %s}",
		apiVersion, kind, name, owners, rest)
}
