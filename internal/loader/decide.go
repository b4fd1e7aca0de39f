package loader

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// fate is what becomes of a file in a directory or an archive. A file that the user names is always used.
type fate int

const (
	// use takes the file's objects, logs and problems.
	use fate = iota
	// skip counts the file among those that were not read.
	skip
	// doubt is skip with a notice, for what may have been meant as a dump.
	doubt
	// gap says that a bundle's collector failed to get something.
	gap
)

const notObjects = "is a part of the bundle that holds no objects to judge"

// reasons say why a file with some content is skipped.
var reasons = map[stream.Content]string{
	stream.Nothing:    "is empty",
	stream.Text:       "is not a dump",
	stream.SomeError:  "holds an error message",
	stream.OtherData:  "holds data other than Kubernetes objects",
	stream.Printout:   "is a table or a description from kubectl",
	stream.FailedDump: "holds an error from kubectl",
	stream.Disguised:  "has objects that do not state their kind, or are inside other data",
}

// decide is the one place that says whether a file counts, and if not, why. It runs when every path is known.
func (t *tree) decide(m *member) (fate, string) {
	home, claim := t.home(m)
	switch foreign := t.foreign(m.path); {
	case m.obstacle && m.unread == "":
		return use, ""
	case m.obstacle:
		return doubt, m.unread
	case home != nil:
		return home.decide(m, claim)
	case foreign != nil && foreign.lacks(m):
		return doubt, "is outside the folders in which " + foreign.layout.Name + " keeps objects; pass a file by name to judge it"
	case foreign != nil:
		return skip, notObjects
	case t.chartOf(m.path) != nil:
		return skip, "is a template of a Helm chart"
	case m.link && expectsData(m.name()):
		return doubt, m.unread
	case m.unread != "":
		return skip, m.unread
	case m.claimedAs(layout.Log) != nil && !m.archive:
		return skip, isLog
	}
	return t.decideAlone(m)
}

// decideAlone is for a file that is no part of a bundle. What shows that a dump was wanted makes it count.
func (t *tree) decideAlone(m *member) (fate, string) {
	switch {
	case t.manifests && isKustomization(m.name()):
		return doubt, "is not applied, so names, namespaces and patches may differ; pass the output of kubectl kustomize instead"
	case isProseName(m.name()) && !slices.ContainsFunc(m.found.Objects, isLive):
		return skip, isProse
	case m.holds == stream.Disguised && t.above(m.path) != nil:
		// A collector saves the answers of other programs beside its own files.
		return doubt, reasons[m.holds]
	case m.holds >= stream.FailedDump,
		m.holds != stream.OtherData && expectsData(m.name()),
		m.holds == stream.SomeError && promisesDump(m.name()):
		return use, ""
	case m.mentionsObjects && m.holds != stream.Printout:
		return doubt, "mentions objects from a cluster, but is not a dump of them"
	case (m.holds == stream.Nothing || m.holds == stream.SomeError) && !strings.HasPrefix(m.name(), "."):
		return doubt, reasons[m.holds]
	}
	return skip, reasons[m.holds]
}

// decide is for a file at a path that the bundle's layout knows.
func (b *bundle) decide(m *member, claim *layout.Claim) (fate, string) {
	isList := claim.Complete != layout.Unproven || claim.Kind != ""
	switch {
	case claim.Role == layout.Other:
		return skip, notObjects
	case b.layout.Twins && b.asJSON[m.source.Path()]:
		return skip, "repeats the JSON file beside it"
	case m.unread != "" && !m.recorded:
		return skip, m.unread
	case claim.Role == layout.Log && m.holds == stream.FailedDump:
		return gap, m.found.Problems[0].Message
	case claim.Role != layout.Objects, m.holds == stream.Dump, m.holds == stream.Disguised && isList:
		return use, ""
	case m.holds == stream.Disguised, m.holds == stream.OtherData && isList:
		return doubt, reasons[m.holds]
	case m.holds == stream.OtherData:
		return skip, reasons[m.holds]
	case !claim.Raw && !b.accountsFor(m, claim):
		return use, ""
	case m.holds == stream.SomeError || m.holds == stream.FailedDump:
		return gap, m.found.Problems[0].Message
	}
	return gap, "the file " + reasons[m.holds]
}

// isLive reports whether an API server has had the object.
func isLive(object *snapshot.Object) bool { return object.UID != "" || object.ResourceVersion != "" }
