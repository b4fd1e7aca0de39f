package wait

import (
	"bytes"
	"context"
	"errors"

	"github.com/condcheck/condcheck/internal/collect"
	"github.com/condcheck/condcheck/internal/loader"
)

// Collector is a *collect.Collector.
type Collector interface {
	Collect(ctx context.Context) (*collect.Result, error)
}

// collectDeploy judges the very text that --save-snapshot writes, so a report's lines are that file's.
func (w *waiter) collectDeploy(ctx context.Context) (taken, error) {
	result, err := w.Collector.Collect(ctx)
	if err != nil {
		_, isMistake := errors.AsType[collect.Mistake](err)
		if ctx.Err() != nil {
			return taken{}, fault{killed: true}
		}
		return taken{}, fault{text: err.Error(), lasting: isMistake}
	}
	result.Objects, _ = w.finished.restore(result.Objects, nil)
	if !w.Now.IsZero() {
		result.Time = w.Now
	}
	var text bytes.Buffer
	if err := result.Write(&text); err != nil {
		return taken{}, fault{text: err.Error(), lasting: true}
	}
	options := w.Loader
	options.Stdin, options.StdinName = &text, w.SnapshotName
	input, err := loader.Load(ctx, []string{"-"}, options)
	if err != nil {
		return taken{}, fault{killed: true}
	}
	input.Notices = append(input.Notices, result.Notices...)
	return taken{input: input, file: &result.File, refused: result.Refused}, nil
}
