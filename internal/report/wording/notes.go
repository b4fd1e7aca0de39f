package wording

import (
	"slices"

	"github.com/condcheck/condcheck/internal/health"
)

// LooseNote is a note on objects that are in no incident. Equal ones are folded.
type LooseNote struct {
	health.Note
	Result *health.Result
	More   int
	// turn counts the earlier notes of the same kind and reason.
	turn int
}

// Label names the note's object, and counts those folded into it.
func (n LooseNote) Label() string {
	return Object(n.Result) + andMore(n.More)
}

// Text gives the note on one line.
func (n LooseNote) Text(limits Limits) string {
	return n.Label() + ": " + Saying(n.Reason, n.Message, limits)
}

// LooseNotes returns the notes on objects that pass. Each reason takes its turn, so that where the list is cut
// a common note cannot hide a rare one.
func LooseNotes(r *health.Report) []LooseNote {
	type topic struct{ kind, reason string }
	type words struct {
		topic
		message string
	}
	var notes []LooseNote
	position, turns := map[words]int{}, map[topic]int{}
	for _, result := range r.Results {
		if result.Status.Unhealthy() || result.Neighbour {
			continue
		}
		for _, note := range result.Notes {
			key := words{topic{result.Kind, note.Reason}, note.Message}
			if i, seen := position[key]; seen {
				notes[i].More++
				continue
			}
			position[key] = len(notes)
			notes = append(notes, LooseNote{Note: note, Result: result, turn: turns[key.topic]})
			turns[key.topic]++
		}
	}
	slices.SortStableFunc(notes, func(a, b LooseNote) int { return a.turn - b.turn })
	return notes
}
