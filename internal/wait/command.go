package wait

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/process"
	"github.com/condcheck/condcheck/internal/report/wording"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// runCommand gets a snapshot from the user's own command.
func (w *waiter) runCommand(ctx context.Context) (taken, error) {
	var input *snapshot.Input
	result, err := w.run(ctx, w.Command, func(stdout io.Reader) (err error) {
		options := w.Loader
		options.Stdin = stdout
		input, err = loader.Load(ctx, []string{"-"}, options)
		return err
	})
	said := readComplaints(result.Stderr)
	_, notStarted := errors.AsType[process.StartError](err)
	f := fault{}
	switch {
	case notStarted:
		f = fault{text: "the command cannot be started: " + err.Error(), lasting: w.looks == 0}
		if len(w.Command) == 1 && strings.Contains(w.Command[0], " ") {
			f.text += "; it runs without a shell, so leave out the quotes around it"
		}
	case errors.Is(err, context.DeadlineExceeded):
		return taken{}, fault{killed: true, text: said.quote()}
	case err != nil:
		f.text = "the command failed: " + err.Error()
	case result.StderrCut:
		f.text = "the command wrote too much to standard error"
	case !said.explain(result.ExitCode):
		f = fault{text: "the command " + howItEnded(result), lasting: w.looks == 0 && said.misused()}
	case len(input.Objects) == 0 && len(input.Problems) > 0 && printsTable(w.Command):
		f = fault{text: "the command prints a table; add -o yaml to it", lasting: true}
	case result.Printed == 0 && len(said.notFound) == 0:
		f.text = "the command printed nothing"
	default:
		return w.takeOutput(input, said)
	}
	f.text = wording.Join(": ", f.text, said.quote())
	return taken{}, f
}

// takeOutput adds the record of what the output itself does not say.
func (w *waiter) takeOutput(input *snapshot.Input, said complaints) (taken, error) {
	record := capture.Record{Time: w.now().UTC().Truncate(time.Second), Namespace: namespaceOf(w.Command, input.Objects)}
	input.Objects, record.NotFound = w.finished.restore(input.Objects, said.notFound)
	object, err := record.Object()
	if err != nil {
		return taken{}, fault{text: err.Error(), lasting: true}
	}
	// The saved snapshot lacks whatever could not be read, so it must say so itself.
	for _, problem := range input.Problems {
		record.Problems = append(record.Problems, capture.Problem{Type: problem.Type, Message: problem.String()})
	}
	file := &capture.File{Record: record, Objects: input.Objects}
	input.Objects = append(input.Objects[:len(input.Objects):len(input.Objects)], object)
	return taken{input: input, file: file, warnings: said.warnings}, nil
}

func howItEnded(result process.Result) string {
	switch code := result.ExitCode; {
	case code == 0:
		return "reported an error"
	case code > 0:
		return fmt.Sprintf("exited with %d", code)
	default:
		return "ended by " + result.Ending
	}
}
