// Package stream turns one stream of UTF-8 into Kubernetes objects that know their source lines.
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
	// NullStrings removes the fields that support-bundle-kit fills with the string "null".
	NullStrings bool
	// Manifests is for what is to be applied: objects without a name, kustomizations and chart files are skipped.
	Manifests bool
	// WholeLogsOf is how the names begin of the pods whose logs are kept whole.
	WholeLogsOf string
	// KeepConfigMaps sets Object.WithValues.
	KeepConfigMaps bool
	// SkipDigests spares a run that compares no values the work of digesting them. Saved digests are still read.
	SkipDigests bool
	// Count is told, now and then and at the end, by how many the objects in memory have grown. It may be nil.
	Count func(more int)
}

// Content is what a stream turned out to hold. Each is a surer sign of a dump than the one before, and the surest counts.
type Content uint8

// The contents of a stream.
const (
	// Nothing is blank lines, comments, warnings and headings such as "== pods ==".
	Nothing Content = iota
	// Text is neither YAML nor JSON.
	Text
	// SomeError is an error that any program may have written.
	SomeError
	// OtherData is YAML or JSON, sound or not, with nothing of Kubernetes about it.
	OtherData
	// Printout is what kubectl prints for people: a table, names or a description.
	Printout
	// FailedDump is an error from kubectl or the API server.
	FailedDump
	// Disguised is objects in a form that is not read: without a kind, behind a prefix, or inside other data.
	Disguised
	// Dump is objects or lists, sound or not.
	Dump
)

// Result is what one stream holds, in the stream's order.
type Result struct {
	Content Content
	Objects []*snapshot.Object
	// Problems are all that is wrong with the stream if it was meant to be a dump, which is for the caller to decide.
	Problems []health.Problem
	Skipped  []health.Skipped
	// Logs are the last lines of each container's log in the output of kubectl cluster-info dump.
	Logs []snapshot.PodLog
	// Lists are the typed lists that were read whole, even if they are empty.
	Lists []List
	// Listed is set if there was a list or an array of any type, and not only single objects.
	Listed bool
}

// List is a typed list, such as a PodList, named by the type of its items.
type List struct {
	health.GroupKind
}
