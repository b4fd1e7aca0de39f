package snapshot

import (
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/document"
)

// Condition is one entry of a list of conditions, with the common fields read out.
type Condition struct {
	Type string
	// Status is True, False or Unknown however it was spelled, or else whatever was there.
	Status   string
	Reason   string
	Message  string
	Since    string
	Position int
	Raw      document.Value
	// Malformed names a field that verdicts rest on, if it has the wrong type.
	Malformed string
}

// ReadConditions returns one condition a type, in the list's order: of a repeated type the latest, then the last.
// It reports false if the list holds anything but maps. It uses the memory of spare, which may be nil.
func ReadConditions(list document.Value, spare []Condition) (conditions []Condition, ok bool) {
	conditions, ok = spare[:0], true
	position := -1
	for entry := range list.Elements() {
		if position++; !entry.IsMap() {
			ok = ok && entry.IsNull()
			continue
		}
		next := readCondition(entry, position)
		i := slices.IndexFunc(conditions, func(c Condition) bool { return c.Type == next.Type })
		if i < 0 {
			conditions = append(conditions, next)
		} else if at := next.Time(); at.IsZero() || !at.Before(conditions[i].Time()) {
			conditions[i] = next
		}
	}
	return conditions, ok
}

// Time is when the condition last changed, or zero.
func (c *Condition) Time() time.Time {
	at, ok := document.ParseTime(c.Since)
	if !ok {
		at, _ = document.ParseTime(c.Raw.Get("lastUpdateTime").Text())
	}
	return at
}

func readCondition(entry document.Value, position int) Condition {
	condition := Condition{Position: position, Raw: entry}
	for key, value := range entry.Fields() {
		word := !value.IsCollection() && !value.IsNumber()
		fits := true
		switch key {
		case "type":
			condition.Type, fits = value.Text(), word
		case "status":
			condition.Status, fits = value.Text(), word
		case "reason":
			condition.Reason = value.Text()
		case "message":
			condition.Message = value.Text()
		case "lastTransitionTime":
			condition.Since = value.Text()
		case "observedGeneration":
			fits = !value.IsCollection() && !value.IsBool()
		}
		if !fits {
			condition.Malformed = key
		}
	}
	for _, spelling := range [...]string{"True", "False", "Unknown"} {
		if strings.EqualFold(condition.Status, spelling) {
			condition.Status = spelling
		}
	}
	return condition
}
