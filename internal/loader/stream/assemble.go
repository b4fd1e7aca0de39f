package stream

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream/parse"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// assembler takes a stream's pieces in order, and does what depends on more than one of them.
type assembler struct {
	options *Options
	parser  *parse.Parser
	scope   *parse.Scope
	result  Result

	complaints complaints
	// faults counts the complaints, so that a list can tell whether it was read whole.
	faults int
	// open are the items of the list that is being read. Their type may come after them.
	open []openItem
	// strayBytes is the memory of the open items that can never be objects.
	strayBytes int
	held       held
}

// itemType is the type that a document has unless it states its own.
type itemType struct {
	apiVersion, kind string
	// shows is what a document shows that is left without a type.
	shows Content
}

func newAssembler(options *Options, parser *parse.Parser) *assembler {
	return &assembler{options: options, parser: parser, scope: parse.NewScope(options.Limits.AliasExpansion)}
}

func (a *assembler) source(line int) health.Source {
	source := a.options.Source
	source.Line = line
	return source
}

func (a *assembler) complain(c complaint) {
	if c.kind != skippedText {
		a.faults++
	}
	a.see(c.shows)
	a.complaints.add(c)
}

func (a *assembler) see(content Content) { a.result.Content = max(a.result.Content, content) }

func (a *assembler) defaultType() itemType {
	return itemType{a.options.DefaultAPIVersion, a.options.DefaultKind, OtherData}
}

func (a *assembler) take(p *piece) {
	size := len(p.doc.JSON) + len(p.text)
	if p.object != nil {
		size = len(p.object.Body.JSON)
	}
	defer a.grow(size)
	switch p.role {
	case whole:
		a.settle(p, a.defaultType())
		a.scope.EndDocument()
	case item:
		a.hold(p)
	case listEnd:
		a.endList(p)
		a.scope.EndDocument()
	case retraction:
		a.open[len(a.open)-1] = openItem{piece: &piece{complaint: p.complaint}}
	case aside:
		a.complain(*p.complaint)
	}
}

// settle adds a document or an item to the result.
func (a *assembler) settle(p *piece, fallback itemType) {
	if p.text != nil {
		p.process(a.parser, a.scope, a.options)
	}
	had := len(a.result.Objects)
	switch {
	case p.complaint != nil:
		a.complain(*p.complaint)
	case p.object != nil:
		a.addObject(p.object)
	case p.doc.JSON != "":
		a.interpret(p.doc, fallback)
	}
	if p.atEnd && p.form == block && len(a.result.Objects) == had+1 && !a.options.Manifests {
		if line, sign := signOfCut(a.result.Objects[had], p.dangling); sign != "" {
			a.complain(complaint{health.Incomplete, line, cutShort + sign, Dump})
		}
	}
}

func (a *assembler) addObject(object *snapshot.Object) {
	a.see(Dump)
	if !a.options.Manifests || !isBuildFile(object.APIVersion) {
		a.result.Objects = append(a.result.Objects, object)
	}
}

// finish is told whether there was a document, since an empty list leaves no other trace.
func (a *assembler) finish(documents bool) Result {
	if documents && a.faults == 0 && a.result.Content <= Text {
		a.see(Dump)
	}
	a.count()
	a.complaints.report(&a.result, a.options.Source)
	return a.result
}
