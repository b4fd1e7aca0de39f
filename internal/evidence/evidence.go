// Package evidence fetches from a snapshot what `explain` and the HTML report show beside a verdict.
package evidence

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Source implements health.Details.
type Source struct {
	Snapshot   *snapshot.Snapshot
	Polarities engine.Polarities
}

// object is nil for an absent one.
func (s *Source) object(result *health.Result) *snapshot.Object {
	if result.Index >= len(s.Snapshot.Objects) {
		return nil
	}
	return s.Snapshot.Objects[result.Index]
}

// Evidence returns what the dump says about one object.
func (s *Source) Evidence(result *health.Result) health.Evidence {
	object := s.object(result)
	if object == nil {
		return health.Evidence{}
	}
	const mostEvents = 10
	events := s.events(object)
	return health.Evidence{
		Conditions: s.conditions(object),
		Events:     events[max(0, len(events)-mostEvents):],
		Logs:       s.logs(object),
		NoLog:      mask.Text(s.Snapshot.WhyNoLog(object)),
		Excerpt:    excerpt(object.Body, result.Path),
	}
}

func (s *Source) events(object *snapshot.Object) []health.Event {
	events := slices.Clone(s.Snapshot.Events(object))
	for i := range events {
		events[i].Message = mask.Text(events[i].Message)
	}
	return events
}

// logs gives fewer lines than policies see. They are masked first, since a private key may begin further up.
func (s *Source) logs(object *snapshot.Object) []health.Log {
	const mostLines = 20
	logs := slices.Clone(s.Snapshot.Logs(object))
	for i := range logs {
		lines := mask.Lines(logs[i].Lines)
		logs[i].Lines = lines[max(0, len(lines)-mostLines):]
	}
	return logs
}

func (s *Source) conditions(object *snapshot.Object) []health.Condition {
	list := object.Get("status", "conditions")
	if !list.IsList() {
		return nil
	}
	read, _ := snapshot.ReadConditions(list, nil)
	conditions := make([]health.Condition, len(read))
	for i, c := range read {
		conditions[i] = health.Condition{
			Type: c.Type, Status: c.Status, Reason: c.Reason, Message: mask.Text(c.Message), Since: c.Time(), Polarity: s.Polarities.Of(object, c.Type),
			Line: object.Body.Line([]string{"status", "conditions", strconv.Itoa(c.Position)}),
		}
	}
	return conditions
}

// Timeline returns the condition changes and warning Events of these objects, oldest first.
func (s *Source) Timeline(results []*health.Result) []health.Moment {
	var moments []health.Moment
	for _, result := range results {
		object := s.object(result)
		if object == nil {
			continue
		}
		for _, c := range s.conditions(object) {
			bad := c.Polarity == health.GoodWhenTrue && c.Status != "True" || c.Polarity == health.GoodWhenFalse && c.Status == "True"
			moments = append(moments, health.Moment{
				At: c.Since, Result: result, Title: c.Type + "=" + c.Status, Message: cmp.Or(c.Message, c.Reason),
				Bad: bad || result.Status.Failed() && len(result.Path) > 0 && c.Line == result.Source.Line && c.Polarity == health.Informational,
			})
		}
		for _, event := range s.events(object) {
			if event.Type == "Warning" {
				moments = append(moments, health.Moment{
					At: event.First, Result: result, Title: event.Reason, Message: event.Message, IsEvent: true, Bad: true,
				})
			}
		}
	}
	moments = slices.DeleteFunc(moments, func(m health.Moment) bool { return m.At.IsZero() })
	slices.SortStableFunc(moments, func(a, b health.Moment) int { return a.At.Compare(b.At) })
	return moments
}
