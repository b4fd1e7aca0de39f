package stream

import (
	"cmp"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
)

// watchEvent adds the state that an event of a watch carries.
func (a *assembler) watchEvent(event document.Document, fallback itemType) {
	object := event.At("object")
	switch eventType := event.Root().Get("type").Text(); eventType {
	case "ADDED", "MODIFIED", "DELETED":
		had := len(a.result.Objects)
		a.interpret(object, fallback)
		for _, added := range a.result.Objects[had:] {
			added.Removed = eventType == "DELETED"
		}
	case "BOOKMARK":
		a.see(Dump)
	case "ERROR":
		a.complain(complaint{health.Incomplete, event.Line(nil), "the watch failed: " + describeStatus(object.Root()), Dump})
	default:
		if object.Root().Get("apiVersion") == "" || !hasOnly(event.Root(), "object", "type") || eventType != strings.ToUpper(eventType) {
			a.typeAndAdd(event, fallback)
			return
		}
		// In YAML the type comes last.
		a.complain(complaint{health.Incomplete, event.Line(nil), cutShort + "the watch event has no known type", Dump})
	}
}

// status reads the API server's answer to a request that gave no object.
func (a *assembler) status(doc document.Document) {
	root := doc.Root()
	if root.Get("status").Text() == "Success" {
		return
	}
	problemType := health.Incomplete
	if root.Get("reason").Text() == "NotFound" && root.Get("details", "name") != "" {
		problemType = health.NotFound
	}
	a.complain(complaint{problemType, doc.Line(nil), "the API server reported: " + describeStatus(root), FailedDump})
}

func describeStatus(status document.Value) string {
	message, reason := status.Get("message").Text(), status.Get("reason").Text()
	if message != "" && reason != "" {
		message += " (" + reason + ")"
	}
	return errline.Quote(cmp.Or(message, reason, "a failure, with no message"))
}
