package stream

import "github.com/condcheck/condcheck/internal/loader/stream/parse"

const (
	batchBytes  = 256 << 10
	batchPieces = 256
	// mostPending bounds the batches that wait for an earlier one.
	mostPending = 64
)

// batch is some pieces that one worker takes, with a copy of their text.
type batch struct {
	options *Options
	pieces  []piece
	text    []byte
	// run is set if the worker is to find the pieces in the text.
	run  *run
	done chan struct{}
}

func (b *batch) process(parser *parse.Parser) {
	parser.MaxDepth = b.options.Limits.Depth
	for i := range b.pieces {
		b.pieces[i].process(parser, nil, b.options)
	}
	if b.run != nil {
		b.run.split(b.text, parser, func(p piece) {
			p.process(parser, nil, b.options)
			b.pieces = append(b.pieces, p)
		})
	}
	close(b.done)
}

// queue takes one stream's pieces through the pool, and gives them to the assembler in their first order.
type queue struct {
	pool      *Pool
	options   *Options
	assembler *assembler
	filling   *batch
	pending   []*batch
}

func (q *queue) newBatch() *batch {
	b, _ := q.pool.batches.Get().(*batch)
	b.options, b.run, b.done = q.options, nil, make(chan struct{})
	return b
}

func (q *queue) add(p piece) {
	if q.filling == nil {
		q.filling = q.newBatch()
	}
	b := q.filling
	start := len(b.text)
	b.text = append(b.text, p.text...)
	p.text = b.text[start:len(b.text):len(b.text)]
	b.pieces = append(b.pieces, p)
	if len(b.text) < batchBytes && len(b.pieces) < batchPieces {
		return
	}
	q.filling = nil
	q.submit(b)
	q.deliver(mostPending)
}

func (q *queue) submit(b *batch) {
	q.pending = append(q.pending, b)
	select {
	case q.pool.jobs <- b:
	default:
		// The workers are behind, and helping them beats waiting for them.
		b.process(q.assembler.parser)
	}
}

// finish does the last batch on the spot, so that a small stream never waits for a worker.
func (q *queue) finish() {
	if q.filling != nil {
		q.filling.process(q.assembler.parser)
		q.filling, q.pending = nil, append(q.pending, q.filling)
	}
	q.deliver(0)
}

// deliver passes on the batches that are done, and waits until no more than keep are left.
// It reports false if it came to a run that was refuted.
func (q *queue) deliver(keep int) bool {
	for len(q.pending) > 0 {
		b := q.pending[0]
		select {
		case <-b.done:
		default:
			if len(q.pending) <= keep {
				return true
			}
			<-b.done
		}
		if b.run != nil && b.run.refuted {
			return false
		}
		for i := range b.pieces {
			q.assembler.take(&b.pieces[i])
		}
		clear(b.pieces)
		b.pieces, b.text, q.pending = b.pieces[:0], b.text[:0], q.pending[1:]
		q.pool.batches.Put(b)
	}
	return true
}
