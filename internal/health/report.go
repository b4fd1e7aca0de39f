package health

import "time"

// ClockSource says where a snapshot's time came from.
type ClockSource string

// The sources of a snapshot's time.
const (
	ClockFlag   ClockSource = "flag"
	ClockWall   ClockSource = "wall"
	ClockBundle ClockSource = "bundle"
	// ClockInferred is the newest observation in the dump. It is a lower bound, so ages read "at least".
	ClockInferred ClockSource = "inferred"
	// ClockNone means that the dump holds no time at all.
	ClockNone ClockSource = "none"
)

// Report is the outcome of one run.
type Report struct {
	ToolVersion string
	// Inputs are the paths that were judged, as given.
	Inputs     []string
	CapturedAt time.Time
	// Clocks replace CapturedAt in the namespaces of inputs that were not taken together.
	Clocks      map[string]time.Time
	ClockSource ClockSource
	ExitCode    int
	// Results holds every object that the filters let through, Events aside, in a stable order.
	// Causes and incidents may point at results that the filters left out.
	Results []*Result
	// Incidents are in the order to show: those that gate first, then by status and impact.
	Incidents []*Incident
	Problems  []Problem
	// Notices are for the reader and change nothing: hints about the input, unused and expired waivers.
	Notices  []string
	Coverage Coverage
	// Baseline is nil without --baseline.
	Baseline *Comparison
	// Details is never nil.
	Details Details
	// Filter is what narrowed the report, as its flags, or empty.
	Filter string
	// Cluster is the name of the one cluster, if it has one.
	Cluster string
	// Clusters are the reports that a fleet's is joined from. Each has a clock of its own.
	Clusters []*Report
	// Unmatched are the notices of waivers and filters that match nothing here. Within a fleet they are not among Notices.
	Unmatched []string
}

// Of gives the report of a result's own cluster, with the time that counts for it.
func (r *Report) Of(result *Result) *Report {
	for _, cluster := range r.Clusters {
		if cluster.Cluster == result.Cluster {
			return cluster.Of(result)
		}
	}
	if own, found := r.Clocks[result.Namespace]; found {
		r = new(*r)
		r.CapturedAt = own
	}
	return r
}

// Summary counts the results by status.
func (r *Report) Summary() map[Status]int {
	counts := map[Status]int{}
	for _, result := range r.Results {
		counts[result.Status]++
	}
	return counts
}

// Incident is one real problem: its root causes and everything that suffers from them.
// Superseded objects are in no incident. An object with several unrelated causes is in several.
type Incident struct {
	// Fingerprint stays the same from run to run, also when pods are replaced.
	Fingerprint string
	Status      Status
	Impact      Impact
	// Since is when the trouble began, or zero.
	Since time.Time
	// Gates is true if any of Resources gates. Otherwise Excuse says why not.
	Gates  bool
	Excuse Excuse
	Change Change
	// Subject heads the entry: the workload that suffers, or the cause itself where many do.
	Subject *Result
	// Resources are the reported objects in the incident, Subject first.
	Resources []*Result
	// RootCauses is never empty, and holds only Subject where the fault is its own.
	RootCauses []*Result
	// Tree leads from Subject, its root, down to the root causes.
	Tree *Tree
	// Affected are the topmost other objects that suffer from the same causes, outside Tree.
	Affected []*Result
	// Elsewhere are the same incident in other clusters. Only wording.Entries sets it, on a copy.
	Elsewhere []*Incident
}

// Tree is one line in a tree of causes, and all below it.
type Tree struct {
	Result *Result
	// Like are the identical siblings that are folded into this line.
	Like     []*Result
	Children []*Tree
}

// Coverage says what the input holds and lacks.
type Coverage struct {
	Bundles []Bundle
	// ClusterVersion is from a bundle's record, or else from the kubelets; it may be empty.
	ClusterVersion string
	// Kinds counts everything read, Events too, by name.
	Kinds []KindCount
	// Lacks names kinds, in the plural, that would have helped and are not in the dump.
	Lacks []string
	// Unrecognised are the kinds with objects in which the fallback found no signal.
	Unrecognised []GroupKind
	// Skipped is all of the input, and of the --expect folders, that was not read.
	Skipped []Skipped
}

// KindCount is how many objects of one kind were read.
type KindCount struct {
	GroupKind
	Count int
}

// Bundle is a recognised support bundle.
type Bundle struct {
	// Layout is the collector's name, such as "Troubleshoot".
	Layout string
	Source Source
	// CapturedAt is the bundle's own record, or zero.
	CapturedAt     time.Time
	ClusterVersion string
	// Cluster and Context are the kubeconfig's names. Only condcheck's own snapshots record them.
	Cluster, Context string
	// UsualKinds are those that such a bundle holds, as Kind.group.
	UsualKinds []string
	// Gaps are what the collector failed to get.
	Gaps []Gap
}

// Gap is a collector's own report of a failure.
type Gap struct {
	Source  Source
	Message string
}

// Comparison lists what the baseline had and this run does not.
type Comparison struct {
	Path string
	// CapturedAt is the baseline's time, or zero.
	CapturedAt time.Time
	// Fixed were unhealthy and no longer are.
	Fixed []Former
	// Disappeared are no longer in the dump, whatever their status was, and nothing stands in for them.
	Disappeared []Former
	// Unseen are of a kind or in a namespace that this dump did not collect, so nothing is known of them.
	Unseen []Former
}

// Former is an object as the baseline knew it.
type Former struct {
	Ref
	// Cluster is set within a fleet.
	Cluster string
	Status  Status
	Reason  string
}
