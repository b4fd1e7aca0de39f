package health

import "time"

// Details fetches from the snapshot what only some reports show, so that other runs do not pay for it.
type Details interface {
	// Evidence is empty for an absent object.
	Evidence(result *Result) Evidence
	// Timeline gives condition changes and warning Events of these objects, oldest first.
	Timeline(results []*Result) []Moment
}

// Evidence is what the dump says about one object. It holds no Secret or environment values.
type Evidence struct {
	Conditions []Condition
	// Events are the most recent ones, oldest first.
	Events []Event
	Logs   []Log
	// NoLog says why a pod has no Logs.
	NoLog string
	// Excerpt shows the deciding field in its surroundings.
	Excerpt []ExcerptLine
}

// Polarity says which status of a condition is the good one.
type Polarity string

// The polarities of a condition.
const (
	GoodWhenTrue  Polarity = "positive"
	GoodWhenFalse Polarity = "negative"
	Informational Polarity = "neutral"
)

// Condition is one entry of an object's status.conditions.
type Condition struct {
	Type     string
	Status   string
	Reason   string
	Message  string
	Since    time.Time
	Polarity Polarity
	Line     int
}

// Event is a Kubernetes Event of either API.
type Event struct {
	Type    string
	Reason  string
	Message string
	Count   int
	First   time.Time
	Last    time.Time
}

// Log is the end of one container's log.
type Log struct {
	Container string
	// Previous marks the log of the run before the last restart.
	Previous bool
	Source   Source
	Lines    []string
}

// ExcerptLine is one field of an object, written as YAML, with its line in the dump.
type ExcerptLine struct {
	Line     int
	Text     string
	Deciding bool
}

// Moment is one point on the timeline.
type Moment struct {
	At     time.Time
	Result *Result
	// Title is "Ready=False" for a condition and the reason for an Event.
	Title   string
	Message string
	IsEvent bool
	// Bad is false for a condition that changed to its good value.
	Bad bool
}
