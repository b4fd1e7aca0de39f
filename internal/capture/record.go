// Package capture is the snapshot file that `collect` and `wait` write: a List of objects, the first of which records
// what the others cannot say. With it, a saved snapshot is judged as the live one was.
package capture

import (
	"encoding/json"
	"time"

	"github.com/condcheck/condcheck/internal/digest"
	"github.com/condcheck/condcheck/internal/health"
)

const recordVersion, recordKind = "condcheck.io/v1", "Capture"

// The annotations in which the collection of a deploy keeps what policies need of the fields that the loader drops.
const (
	// SpecWritten is when anyone but its controller last wrote to the spec.
	SpecWritten = "condcheck.io/spec-written"
	// StatusWritten is when its status was last changed.
	StatusWritten = "condcheck.io/status-written"
	// ChangedBy is on an object that differs from its manifest. It is a JSON map of those differing fields that a
	// controller has set, each with its name, or with "admission".
	ChangedBy = "condcheck.io/changed-by"
	// StatusDefined is "true" on a CRD whose schema lets its status subresource hold something.
	StatusDefined = "condcheck.io/status-defined"
)

// Record is what is known about a snapshot beyond its objects. Users store it, so fields are only ever added.
type Record struct {
	Time time.Time `json:"time"`
	// Cluster and Context are the names in the kubeconfig.
	Cluster string `json:"cluster,omitempty"`
	Context string `json:"context,omitempty"`
	Version string `json:"version,omitempty"`
	// Namespace is where kubectl looked for manifests that name none, if that is known.
	Namespace string     `json:"namespace,omitempty"`
	NotFound  []NotFound `json:"notFound,omitempty"`
	// Problems keep the snapshot from passing.
	Problems []Problem `json:"problems,omitempty"`
	// Listed names, by namespace, the kinds of which every object is there, as "Deployment.apps".
	// The key "" is for cluster-scoped kinds, and for those that were listed in all namespaces.
	Listed map[string][]string `json:"listed,omitempty"`
	// Gaps say what would have helped, and could not be had.
	Gaps []string `json:"gaps,omitempty"`
	Logs []Log    `json:"logs,omitempty"`
	// Deploy is what the snapshot was taken for. Each of its objects was looked for in the cluster.
	Deploy []Manifest `json:"deploy,omitempty"`
	// Expected and OnlyExpected are the flags of a wait with a command, which may not have asked for each of the objects.
	Expected     []Manifest `json:"expected,omitempty"`
	OnlyExpected bool       `json:"onlyExpected,omitempty"`
}

// NotFound is an object that the user's command asked kubectl for, and did not get.
type NotFound struct {
	// Resource is "deployments.apps" or "Deployment.apps"; without a group it is in the core group.
	Resource string `json:"resource"`
	// Namespace is empty where kubectl does not say.
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	Message   string `json:"message"`
}

// Problem is a health.Problem as it is saved.
type Problem struct {
	Type    health.ProblemType `json:"type"`
	Message string             `json:"message"`
}

// Log is the end of one container's log.
type Log struct {
	Namespace string   `json:"namespace"`
	Pod       string   `json:"pod"`
	Container string   `json:"container"`
	Previous  bool     `json:"previous,omitempty"`
	Lines     []string `json:"lines"`
}

// Manifest is one object of a deploy.
type Manifest struct {
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
	// Namespace is where it was looked for. It is empty for a cluster-scoped kind.
	Namespace string `json:"namespace,omitempty"`
	// Absent says why the cluster does not have it, where more is known than that.
	Absent string `json:"absent,omitempty"`
	// Unread is set if the cluster would not say whether it has the object.
	Unread bool `json:"unread,omitempty"`
	// Object is the manifest as the loader left it, so without a Secret's values.
	Object json.RawMessage `json:"object"`
	// Digests stand for the values of a ConfigMap or a Secret.
	Digests digest.Set `json:"digests,omitempty"`
}
