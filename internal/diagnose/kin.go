package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

const (
	// longAgo is the age from which a failure is a leftover, and no longer news.
	longAgo = 24 * time.Hour
	// together is how soon after one another objects must fail for one event to explain them.
	together = time.Hour
	// fromTheStart is how soon after its creation an object must fail to count as never having worked.
	fromTheStart = 10 * time.Minute
)

// resemblance is what objects must agree in to be kin.
type resemblance struct {
	kind                                     health.GroupKind
	origin, namespace, stem, reason, message string
}

// findKin relates failed objects that no owner holds together, and that one line can stand for: a batch that
// failed alike long ago, and parts of the cluster, such as Nodes, that failed in the same words at the same time.
func (d *Diagnosis) findKin() {
	batches, parts := map[resemblance][]*Node{}, map[resemblance][]*Node{}
	for _, node := range d.Nodes {
		if node.Object == nil || !node.Status.Failed() || node.Inherited || node.Generated || node.superseded() {
			continue
		}
		words := slices.DeleteFunc(strings.Fields(node.Message), func(word string) bool { return strings.Trim(word, `"',.:`) == node.Name })
		key := resemblance{
			kind: node.GroupKind(), origin: node.Object.Origin, namespace: node.Namespace,
			reason: node.Reason, message: strings.Join(words, " "),
		}
		began := node.Since
		if began.IsZero() {
			began = node.Object.Observed
		}
		switch {
		// A message as short as "Ready is False" names no cause.
		case node.Namespace == "" && !node.Since.IsZero() && len(words) > 3:
			parts[key] = append(parts[key], node)
		case node.Owner == nil && !began.IsZero() && d.snapshot.NowIn(node.Namespace).Sub(began) >= longAgo:
			key.stem = serial.ReplaceAllString(node.Name, "")
			batches[key] = append(batches[key], node)
		}
	}
	for _, batch := range batches {
		makeKin(batch)
	}
	for _, alike := range parts {
		for _, wave := range waves(alike) {
			makeKin(wave)
		}
	}
}

// serial matches a name from its first part that looks made up: one with a digit, or five letters without a vowel.
var serial = regexp.MustCompile(`[-.]([a-z]*\d.*|[b-df-hj-np-tv-xz]{5})$`)

// waves sorts objects into those that never worked, and runs of failures that followed one another closely.
func waves(nodes []*Node) [][]*Node {
	slices.SortStableFunc(nodes, func(a, b *Node) int { return a.Since.Compare(b.Since) })
	found := [][]*Node{nil}
	var previous time.Time
	for _, node := range nodes {
		created, _ := document.ParseTime(node.Object.Get("metadata", "creationTimestamp").Text())
		if node.Since.Sub(created) < fromTheStart {
			found[0] = append(found[0], node)
			continue
		}
		if node.Since.Sub(previous) > together {
			found = append(found, nil)
		}
		found[len(found)-1], previous = append(found[len(found)-1], node), node.Since
	}
	return found
}

func makeKin(nodes []*Node) {
	if len(nodes) > 1 {
		for _, node := range nodes {
			node.Kin = nodes[0]
		}
	}
}
