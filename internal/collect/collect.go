// Package collect takes a snapshot by running the user's own kubectl and helm. It only ever reads from the cluster.
package collect

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/process"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Target is what to take a snapshot of: a deploy if it names one, otherwise a namespace or the whole cluster.
type Target struct {
	// Context and Kubeconfig are as for kubectl.
	Context, Kubeconfig string
	// Namespace defaults to the context's. For a deploy, it is that of the manifests that name none.
	Namespace     string
	AllNamespaces bool

	Files       []string
	Kustomize   string
	HelmRelease string
	// Required are the kinds that the config requires objects of, beside the deploy.
	Required []Required
}

// Required is a kind in a namespace, or without one in the deploy's.
type Required struct {
	Kind      kindname.Name
	Namespace string
}

// IsDeploy reports whether the target names manifests.
func (t Target) IsDeploy() bool { return len(t.Files) > 0 || t.Kustomize != "" || t.HelmRelease != "" }

// Options say what to collect, and how.
type Options struct {
	Target
	Policies Policies
	// Loader holds the limits, and the standard input that a file called "-" is read from.
	Loader loader.Options
	NoLogs bool
	// Progress is told what is being done, from one goroutine at a time. It may be nil.
	Progress func(step string)
	Now      func() time.Time
	Run      process.Runner
}

// Result is one snapshot.
type Result struct {
	capture.File
	// Refused is set if an object of the deploy is forbidden to the account, which asking again does not fix.
	Refused bool
	// Notices are about the manifests.
	Notices []string
}

// Collector takes snapshots of one target, one at a time. It remembers what need not be asked for twice.
type Collector struct {
	Options
	cluster cluster
	// manifests are those from files and kustomize.
	manifests []*snapshot.Object
	notices   []string
	release   *release
	needs     map[health.GroupKind]needs
	served    *served
	// reached is set once the cluster has answered.
	reached bool
	// learnt is what the last snapshot's objects led to, so that the next asks for it in its first calls.
	learnt wants
	// refused holds the requests that are forbidden.
	refused map[request]bool
	// troubled holds the requests that have failed by themselves, and so are not made together with others.
	troubled map[request]bool
	// costly holds recent answers that are only context, and too large to ask for in every round.
	costly map[request]answer
	logs   map[logRequest]fetchedLog
}

// New reads the kubeconfig and the manifests. It does not yet need the cluster, so no error is worth a second try.
func New(ctx context.Context, options Options) (*Collector, error) {
	c := &Collector{
		Options: options, refused: map[request]bool{}, troubled: map[request]bool{}, costly: map[request]answer{},
		needs: map[health.GroupKind]needs{},
	}
	if c.Progress == nil {
		c.Progress = func(string) {}
	}
	if err := c.readManifests(ctx); err != nil {
		return nil, err
	}
	return c, c.readKubeconfig(ctx)
}

// Cluster names the cluster as the kubeconfig does.
func (c *Collector) Cluster() string { return c.cluster.name }

// Collect takes one snapshot. Unless the error is a Mistake, a later call may succeed.
func (c *Collector) Collect(ctx context.Context) (*Result, error) {
	result, err := c.collect(ctx)
	// A definition was removed, or a manifest has a version that is not served. The collector knows that by now.
	for tries := 0; errors.Is(err, errKindsChanged) && tries < 5; tries++ {
		result, err = c.collect(ctx)
	}
	return result, err
}

func (c *Collector) collect(ctx context.Context) (*Result, error) {
	if err := c.greet(ctx); err != nil {
		return nil, err
	}
	manifests, err := c.deploy(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.discover(ctx, manifests); err != nil {
		return nil, err
	}
	r := c.newRound(manifests)
	if err := r.fetchAll(ctx); err != nil {
		return nil, err
	}
	result := r.result()
	if !c.IsDeploy() {
		if err := r.checkNotEmpty(); err != nil {
			return nil, err
		}
	}
	if !c.NoLogs {
		c.addLogs(ctx, &result.Record, r.concerned())
	}
	return result, ctx.Err()
}

// checkNotEmpty keeps a mistyped namespace or the wrong account from giving a snapshot of nothing.
func (r *round) checkNotEmpty() error {
	if namespace := named(namespaceKind, "", r.cluster.namespace); !r.AllNamespaces && r.answered[namespace] && r.objects[namespace.key()] == nil {
		return Mistake{fmt.Errorf("cluster %s has no namespace %s", r.cluster.name, r.cluster.namespace)}
	}
	for q := range r.answered {
		if q.name == "" && r.served.byKind[q.kind].namespaced {
			return nil
		}
	}
	if r.AllNamespaces {
		return Mistake{errors.New("the account may not list objects across all namespaces; name one with -n")}
	}
	return Mistake{fmt.Errorf("the account may not list anything in namespace %s", r.cluster.namespace)}
}
