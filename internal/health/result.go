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

// Result is the verdict on one object, read or absent.
type Result struct {
	Ref
	// Finding is the one that decided: the first of Findings.
	Finding
	// ID is unique within a report.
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
	// OwnMessage is Message without the name of what blocks the object, where that was added.
	OwnMessage string
	// RootCauses are the deepest causes; empty if the fault is the object's own.
	RootCauses []*Result
	// Blame says why an object that is not unhealthy itself is a cause, as a used-up quota is.
	Blame  *Note
	Gates  bool
	Excuse Excuse
	Change Change
}

// Advice returns what the policy has to say about the deciding reason.
func (r *Result) Advice() (Advice, bool) {
	if advice, ok := r.Policy.Advice[r.Reason]; ok {
		return advice, true
	}
	advice, ok := ownAdvice[r.Reason]
	return advice, ok
}

// AsCause gives the reason and message to show where the object explains another's failure.
func (r *Result) AsCause() (reason, message string) {
	if r.Blame != nil && !r.Status.Unhealthy() {
		return r.Blame.Reason, r.Blame.Message
	}
	return r.Reason, r.Message
}
