package health

import (
	"slices"
	"time"
)

// Reasons that condcheck itself gives, or that it acts on.
const (
	ReasonNoHealth        = "NoHealth"
	ReasonNoSignal        = "NoSignal"
	ReasonPolicyError     = "PolicyError"
	ReasonMalformedField  = "MalformedField"
	ReasonNotFound        = "NotFound"
	ReasonNotCollected    = "NotCollected"
	ReasonNotApplied      = "NotApplied"
	ReasonTooFew          = "TooFew"
	ReasonStaleGeneration = "StaleGeneration"
	ReasonBlocked         = "BlockedByFailure"
	// ReasonPastDeadline ends a wait, though the rollout may yet finish.
	ReasonPastDeadline = "ProgressDeadlineExceeded"
	ReasonUnreliable   = "Unreliable"
)

// Finding is one thing that a policy says about an object.
type Finding struct {
	Status  Status
	Reason  string
	Message string
	// Path leads from the object's root to the deciding field; list positions are in decimal.
	Path []string
	// Terminal means that waiting cannot help.
	Terminal bool
	// Current is set on a terminal finding where the generation shows that it concerns the present spec.
	Current bool
	Since   time.Time
	// StuckAfter is how long a Progressing finding may last; zero is no bound.
	StuckAfter time.Duration
	Impact     Impact
	// Rank orders findings of one status: the highest decides.
	Rank int
	// Next is what to try for this very cause, in place of the advice for the reason.
	Next string
	// MisleadsOwner is set where the object's owners count it as working all the same.
	MisleadsOwner bool
}

// SortFindings puts the worst first, and keeps the order of equals.
func SortFindings(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return b.Status.Severity() - a.Status.Severity() })
}

// Note is worth showing but changes no verdict.
type Note struct {
	Reason  string
	Message string
	Path    []string
}

// Advice explains one reason code.
type Advice struct {
	Meaning string
	// Next is what to try next.
	Next string
}

// Policy describes the rule that judged an object.
type Policy struct {
	// Name is the Rego package, such as "kubernetes.deployment".
	Name        string
	Title       string
	Description string
	File        string
	// References are the upstream sources that the rule was written from.
	References []string
	Advice     map[string]Advice
	// ByConvention marks the fallback, which knows nothing about the kind.
	ByConvention bool
}

// ExcuseReason says why an unhealthy object does not gate.
type ExcuseReason string

// The reasons for not gating.
const (
	Superseded  ExcuseReason = "superseded"
	Waived      ExcuseReason = "waived"
	InBaseline  ExcuseReason = "baseline"
	NotInFailOn ExcuseReason = "notInFailOn"
	NotExpected ExcuseReason = "notExpected"
)

// Excuse is why an unhealthy object does not gate. The zero value is no excuse.
type Excuse struct {
	Reason ExcuseReason
	// Detail is a countable noun for a superseded object ("replaced pod"), and a waiver's justification.
	Detail string
}

// Change compares a problem with the baseline. It is empty without a baseline.
type Change string

// The outcomes of the comparison.
const (
	New       Change = "new"
	Worse     Change = "worse"
	Unchanged Change = "unchanged"
)

// Verdict is what is known about one object, read or absent, before the gate has its say.
type Verdict struct {
	Ref
	// Finding is the one that decided: the first of Findings.
	Finding
	// Index is the place among a snapshot's verdicts. It is the object's own, and absent objects follow.
	Index int
	// Cluster is the name of the object's cluster, if it has one. InFleet is set if the report tells clusters apart.
	Cluster string
	InFleet bool
	// ID is unique within a cluster.
	ID string
	// Fingerprint is shared by objects that stand in for one another, as a workload's pods do, from run to run.
	Fingerprint string
	UID         string
	Generation  int64
	// SpecHash is set on unhealthy objects, so that a baseline can tell that they were changed.
	SpecHash string
	Owner    *Ref
	// Source is the deciding field, or else the object. For an absent object it is whatever requires it.
	Source Source
	// Manifest is where --expect found the object.
	Manifest *Source
	// Findings are worst first.
	Findings []Finding
	Notes    []Note
	// Policy is never nil.
	Policy *Policy
	// Checks ran beside the policy.
	Checks []*Policy
	// OwnMessage is Message without the name of what blocks the object, where that was added.
	OwnMessage string
	// Blame says why an object that is not unhealthy itself is a cause, as a used-up quota is.
	Blame *Note
	// MoreRootCauses is set if the object has more root causes than are listed.
	MoreRootCauses bool
}

// Result is a verdict, and what the gate made of it.
type Result struct {
	*Verdict
	// RootCauses are the deepest causes; empty if the fault is the object's own.
	RootCauses []*Result
	Gates      bool
	// Hidden is set if the filters leave the object out of the report.
	Hidden bool
	// Neighbour is set if only expected objects gate, and this is none of those, nor what they own or depend on.
	Neighbour bool
	Excuse    Excuse
	Change    Change
	// SpecChanges are the fields of the spec that differ from the baseline, if that is a dump and the problem is new.
	SpecChanges []string
}

// ReportID is unique within a report.
func (v *Verdict) ReportID() string {
	if v.InFleet {
		return v.Cluster + ":" + v.ID
	}
	return v.ID
}

// Advice is that for the deciding reason, with the deciding finding's own next step if it has one.
func (v *Verdict) Advice() (Advice, bool) {
	advice, ok := v.ReasonAdvice()
	if v.Next != "" {
		advice.Next, ok = v.Next, true
	}
	return advice, ok
}

// ReasonAdvice returns what the policy or a check has to say about the deciding reason, whatever its cause.
func (v *Verdict) ReasonAdvice() (Advice, bool) {
	for _, policy := range append([]*Policy{v.Policy}, v.Checks...) {
		if advice, ok := policy.Advice[v.Reason]; ok {
			return advice, true
		}
	}
	advice, ok := ownAdvice[v.Reason]
	return advice, ok
}

// AsCause gives the reason and message to show where the object explains another's failure.
func (v *Verdict) AsCause() (reason, message string) {
	if v.Blame != nil && !v.Status.Unhealthy() {
		return v.Blame.Reason, v.Blame.Message
	}
	return v.Reason, v.Message
}
