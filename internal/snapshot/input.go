package snapshot

import "github.com/condcheck/condcheck/internal/health"

// Input is what the loader found, before duplicates are merged.
type Input struct {
	// Paths are the inputs as the user named them.
	Paths []string
	// Objects are in an order that depends on the input alone; those of one file are in the file's order.
	Objects  []*Object
	Problems []health.Problem
	Bundles  []health.Bundle
	// Collected lists what a bundle's layout proves to be complete.
	Collected []Collection
	Logs      []PodLog
	// Skipped is all that was passed over, and Notices are what the reader should know of it. They change no verdict.
	Skipped []health.Skipped
	Notices []string
}

// Collection says that every object of a kind in a namespace was collected, so that absence means something.
type Collection struct {
	health.GroupKind
	// Namespace is empty for a cluster-scoped kind, or where all namespaces were collected.
	Namespace string
	Origin    string
}

// PodLog is the end of one container's log.
type PodLog struct {
	Namespace string
	Pod       string
	Origin    string
	health.Log
}
