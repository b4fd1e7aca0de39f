package check

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

const captureVersion, captureKind = "condcheck.io/v1", "Capture"

// Capture is what `wait` knows about a snapshot beyond its objects. It travels among them as an object,
// so that a saved snapshot is judged as the live one was.
type Capture struct {
	Time time.Time `json:"time"`
	// Namespace is where kubectl looked for manifests that name none, if that is known.
	Namespace string            `json:"namespace,omitempty"`
	NotFound  []expect.NotFound `json:"notFound,omitempty"`
	// Problems are the reasons why part of the command's output is not in a saved snapshot.
	Problems []CaptureProblem `json:"problems,omitempty"`
}

// CaptureProblem is a health.Problem as it is saved.
type CaptureProblem struct {
	Type    health.ProblemType `json:"type"`
	Message string             `json:"message"`
}

type captureObject struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Metadata   map[string]string `json:"metadata"`
	Capture
}

// Object returns the capture in the form that Judge looks for in its input.
func (c Capture) Object() (*snapshot.Object, error) {
	text, err := json.Marshal(captureObject{captureVersion, captureKind, map[string]string{"name": "wait"}, c})
	if err != nil {
		return nil, err
	}
	return snapshot.NewObject(document.Document{JSON: string(text)}, health.Source{})
}

func isCapture(object *snapshot.Object) bool {
	return object.Kind == captureKind && object.APIVersion == captureVersion
}

// index builds the snapshot, and merges the captures in the input into one.
func index(input *snapshot.Input) (*snapshot.Snapshot, Capture, []health.Problem) {
	var merged Capture
	problems := slices.Clone(input.Problems)
	if !slices.ContainsFunc(input.Objects, isCapture) {
		return snapshot.New(input), merged, problems
	}
	rest := *input
	rest.Objects = make([]*snapshot.Object, 0, len(input.Objects))
	for _, object := range input.Objects {
		if !isCapture(object) {
			rest.Objects = append(rest.Objects, object)
			continue
		}
		var capture Capture
		if err := json.Unmarshal([]byte(object.Body.JSON), &capture); err != nil {
			capture.Problems = []CaptureProblem{{health.Unreadable, "the Capture is malformed: " + err.Error()}}
		}
		for _, problem := range capture.Problems {
			problems = append(problems, health.Problem{Type: problem.Type, Source: object.Source, Message: problem.Message})
		}
		merged.Namespace = cmp.Or(merged.Namespace, capture.Namespace)
		if merged.NotFound = append(merged.NotFound, capture.NotFound...); capture.Time.After(merged.Time) {
			merged.Time = capture.Time
		}
	}
	snap := snapshot.New(&rest)
	if !merged.Time.IsZero() {
		snap.SetTime(merged.Time, health.ClockBundle)
	}
	return snap, merged, problems
}
