package loader

import (
	"context"
	"errors"
	"io"

	"github.com/condcheck/condcheck/internal/health"
)

// watched tells a function about each read. Its first error is final, also that of a terminal at its end.
type watched struct {
	io.Reader
	after func(n int, err error) error
	err   error
}

func (w *watched) Read(p []byte) (int, error) {
	if w.err != nil {
		return 0, w.err
	}
	n, err := w.Reader.Read(p)
	w.err = w.after(n, err)
	return n, w.err
}

// metered counts input as it is stored, and stops when ctx ends.
func (l *loader) metered(ctx context.Context, r io.Reader) io.Reader {
	return &watched{Reader: r, after: func(n int, err error) error {
		l.advance(n)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return err
	}}
}

// untilStopped ends a read once a limit on the whole input is passed.
func (l *loader) untilStopped(ctx context.Context, r io.Reader) io.Reader {
	return &watched{Reader: r, after: func(_ int, err error) error {
		if l.stopped(ctx) {
			return context.Canceled
		}
		return err
	}}
}

func (l *loader) advance(n int) {
	if n > 0 && l.Progress != nil {
		l.Progress(l.bytesRead.Add(int64(n)))
	}
}

// charged spends an allowance on what is read.
func charged(r io.Reader, limit *allowance) *watched {
	return &watched{Reader: r, after: func(n int, err error) error {
		if refusal := limit.spend(int64(n)); refusal != nil {
			return refusal
		}
		return err
	}}
}

// unpacked reads from a decompressor or an archive, and gives its errors as problems.
func unpacked(ctx context.Context, r io.Reader) io.Reader {
	return &watched{Reader: r, after: func(_ int, err error) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil || errors.Is(err, io.EOF) {
			return err
		}
		return damage(err)
	}}
}

// damage words an error from a decompressor or an archive reader.
func damage(err error) error {
	if _, ok := errors.AsType[health.Problem](err); ok {
		return err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return health.Problem{Type: health.Incomplete, Message: "the archive is cut short; copy or download it again"}
	}
	return health.Problem{Type: health.Incomplete, Message: "the archive is damaged: " + err.Error()}
}

// failing replays the error that ended an earlier read.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
