// Package layout describes where each collector of support bundles puts things. It reads no files.
//
// A layout is a table of path patterns in a file of its own, and one line in the list below.
package layout

import (
	"time"

	"github.com/condcheck/condcheck/internal/snapshot"
)

var layouts = []*Layout{
	troubleshoot, crustGather, mustGather, clusterInfo, velero, supportBundleKit,
	clusterAPIArtifacts, clusterctlMove, ciliumSysdump, istioBugReport, insights, sosReport, sonobuoy, veleroDebug,
}

// Layout is one collector's way of arranging a bundle.
type Layout struct {
	Name string
	// Exclusive are the signs that together show that folders which no rule names hold other tools' output, if they do.
	Exclusive Signs
	// NullStrings means that the string "null" stands for an absent field.
	NullStrings bool
	// Twins means that a YAML file repeats the JSON file of the same name.
	Twins bool
	// DatedByArchive means that the times in the collector's own tar file are the only record of the capture.
	DatedByArchive bool
	// Notice is what a reader of any such bundle needs to know.
	Notice string
	// Helper picks out what the collector itself put into the cluster. It may be nil.
	Helper func(*snapshot.Object) bool
	// NameLogs completes logs whose path does not tell the pod. It may be nil.
	NameLogs func(logs []snapshot.PodLog, objects []*snapshot.Object)

	rules []Rule
}

// Excludes reports whether a folder with these signs holds nothing to judge outside the layout's paths.
func (l *Layout) Excludes(signs Signs) bool {
	return l.Exclusive != 0 && signs&l.Exclusive == l.Exclusive
}

// Role says how a file is read.
type Role int

// The roles of a file.
const (
	Objects Role = iota
	Log
	// Record is a file about the bundle: a time, a version or errors.
	Record
	// Nested is another bundle within this one.
	Nested
	// Other holds no objects, whatever it looks like.
	Other
)

// Signs is a set of reasons to believe that a folder has a layout.
type Signs uint8

const (
	// content is a path at which the collector puts objects, but at which a person might too.
	content Signs = 1 << iota
	// marker is a file that the collector adds of its own.
	marker
	// proof is a path that nothing else has.
	proof
)

// Recognised reports whether the signs are enough.
func (s Signs) Recognised() bool { return s&proof != 0 || s&(content|marker) == content|marker }

// Scope says what a list in some file is the whole of.
type Scope int

// The scopes of a list.
const (
	Unproven Scope = iota
	// OneNamespace is the {namespace} in the path, or a cluster-scoped kind where the path has none.
	OneNamespace
	AllNamespaces
)

// Rule says what the files at one pattern are.
type Rule struct {
	// pattern is matched against the end of a path, and what comes before it is the bundle's root.
	// The wildcards are *, {namespace}, {pod}, {container}, {cluster} and {name}; {kind}, which begins with
	// a capital; and **/, for a few folders or none.
	pattern string
	// name stands for {name} in a pattern that spells it out.
	name  string
	Role  Role
	Signs Signs
	// APIVersion and Kind are the type of items that do not state theirs.
	APIVersion, Kind string
	Complete         Scope
	// Raw marks a file that holds whatever a command printed, so that nothing, an error or a table there is a gap.
	Raw bool
	// Repeated marks a list whose objects are also saved one to a file.
	Repeated bool
	// OfRun marks a Record that also speaks for the bundles in the folders below it.
	OfRun bool
	// Previous marks the log of the run before the last restart.
	Previous bool
	// Sectioned marks a log that holds several containers between kubectl's START and END lines.
	Sectioned bool
	// Read interprets a Record.
	Read func(text []byte, at Place) Facts
}

// Facts are what a Record says.
type Facts struct {
	CapturedAt     time.Time
	ClusterVersion string
	Gaps           []string
	// Failed are not to be taken as collected. An empty namespace stands for all.
	Failed []Failure
}

// Failure names files whose collection failed, by the {name} and {namespace} in their path.
type Failure struct{ Name, Namespace string }
