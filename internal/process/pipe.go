package process

import (
	"bytes"
	"context"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// pipe carries one of a command's output streams.
type pipe struct {
	read, write *os.File
	closed      chan struct{}
	closing     sync.Once
}

func newPipe() (*pipe, error) {
	read, write, err := os.Pipe()
	return &pipe{read: read, write: write, closed: make(chan struct{})}, err
}

func (p *pipe) close() {
	p.closing.Do(func() {
		close(p.closed)
		_ = p.write.Close()
		// On Windows, closing waits for a read that is under way.
		go p.read.Close()
	})
}

// reader takes over the pipe once the command has been started with it.
func (p *pipe) reader(ctx context.Context, exited <-chan struct{}) *reader {
	_ = p.write.Close()
	chunks := make(chan []byte, 1)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 64<<10)
		for {
			n, err := p.read.Read(buffer)
			if err != nil {
				return
			}
			select {
			case chunks <- bytes.Clone(buffer[:n]):
			case <-p.closed:
				return
			}
		}
	}()
	return &reader{ctx: ctx, chunks: chunks, exited: exited, closed: p.closed}
}

// reader ends where the pipe does, or where it falls silent after the command has exited:
// a descendant that lives on, such as a credential helper, keeps the pipe open.
type reader struct {
	ctx            context.Context
	chunks         <-chan []byte
	exited, closed <-chan struct{}
	pending        []byte
	err            error
	count          atomic.Int64
}

func (r *reader) Read(into []byte) (int, error) {
	for len(r.pending) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		r.pending, r.err = r.next()
		r.count.Add(int64(len(r.pending)))
	}
	n := copy(into, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

func (r *reader) next() ([]byte, error) {
	// Silence is counted in steps, so that one stall of this process does not pass for it.
	const steps = 5
	var step <-chan time.Time
	for exited, silent := r.exited, 0; silent < steps; {
		select {
		case chunk, open := <-r.chunks:
			if !open {
				return nil, io.EOF
			}
			return chunk, nil
		case <-exited:
			exited, step = nil, time.After(patience/steps)
		case <-step:
			silent, step = silent+1, time.After(patience/steps)
		case <-r.closed:
			return nil, io.ErrClosedPipe
		case <-r.ctx.Done():
			return nil, r.ctx.Err()
		}
	}
	return nil, io.EOF
}
