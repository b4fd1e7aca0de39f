package health

// ProblemType classifies what kept a run from judging.
type ProblemType string

// The types of problem. Each gives exit 2, unless it is marked as allowed.
const (
	// Unreadable input cannot be opened or parsed, or is not a dump at all.
	Unreadable ProblemType = "unreadable"
	// Incomplete input was cut short, or holds an error from kubectl or the API server.
	Incomplete ProblemType = "incomplete"
	// NotFound is incomplete input in which kubectl said that a named object does not exist.
	NotFound ProblemType = "notFound"
	// OverLimit input passed one of the size limits.
	OverLimit ProblemType = "overLimit"
	// PolicyError is a policy that did not compile, erred, looped or said nothing.
	PolicyError ProblemType = "policy"
	// Empty is a run with nothing to judge.
	Empty ProblemType = "empty"
)

// RaiseLimit ends the message of an OverLimit problem with the setting that lifts it, such as "depth=COUNT".
func RaiseLimit(setting string) string { return "; raise the limit with --limit " + setting }

// Partial is true of what --allow-incomplete accepts.
func (t ProblemType) Partial() bool { return t == Incomplete || t == NotFound }

// Problem is something that kept condcheck from judging part of its input.
type Problem struct {
	Type    ProblemType
	Source  Source
	Message string
	// Allowed is set where --allow-incomplete or --allow-empty accepts the problem.
	Allowed bool
}

// String gives "file:line: message".
func (p Problem) String() string {
	if p.Source.File == "" {
		return p.Message
	}
	return p.Source.String() + ": " + p.Message
}

// Error lets a problem travel as an error.
func (p Problem) Error() string { return p.String() }
