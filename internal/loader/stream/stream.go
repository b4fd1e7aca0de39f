// Package stream turns one stream of bytes into Kubernetes objects that know their source lines.
package stream

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Limits bound what one object may cost. A zero field takes its value from DefaultLimits.
type Limits struct {
	// ObjectBytes bounds the text of one object, or of a document that cannot be split into items.
	ObjectBytes int64
	// Depth bounds how deeply maps and lists nest.
	Depth int
	// AliasExpansion bounds how many values YAML aliases may add to one stream.
	AliasExpansion int
}

// DefaultLimits lie far above what an API server stores: etcd refuses objects over 1.5 MiB.
var DefaultLimits = Limits{ObjectBytes: 64 << 20, Depth: 500, AliasExpansion: 1_000_000}

// Options say what is known about a stream beforehand.
type Options struct {
	// Source names the stream; its Line is ignored.
	Source health.Source
	Limits Limits
	// DefaultAPIVersion and DefaultKind are for untyped items, where a bundle's layout knows the type.
	DefaultAPIVersion, DefaultKind string
	// Lenient is for a stream that is not known to be a dump. Documents and text that are not Kubernetes objects
	// are skipped quietly; a damaged object or list is still a problem.
	Lenient bool
	// NullStrings removes the fields that support-bundle-kit fills with the string "null".
	NullStrings bool
	// Manifests is for what is to be applied: objects without a name, kustomizations and chart files are skipped.
	Manifests bool
}

// Result is what one stream holds, in the stream's order.
type Result struct {
	Objects  []*snapshot.Object
	Problems []health.Problem
	// Logs are the last lines of each container's log in the output of kubectl cluster-info dump.
	Logs []snapshot.PodLog
	// Lists are the typed lists that were read whole, even if they are empty.
	Lists []List
	// Untyped is about the first object from a cluster that a lenient stream skipped for lack of a type.
	Untyped *health.Problem
	// Wrapped is set if it skipped a document that has such objects inside it.
	Wrapped bool
}

// List is a typed list, such as a PodList, named by the type of its items.
type List struct {
	health.GroupKind
}
