package loader

import (
	"archive/tar"
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

const (
	tarBlock = 512
	// maxHandedOver is the largest member that is copied for another goroutine to parse.
	maxHandedOver = 1 << 20
)

func isTarHeader(block []byte) bool {
	const checksumAt, checksumEnd = 148, 156
	if len(block) < tarBlock {
		return false
	}
	stated, err := strconv.ParseInt(strings.Trim(string(block[checksumAt:checksumEnd]), " \x00"), 8, 32)
	if err != nil || bytes.IndexByte(block[:tarBlock], 0) < 0 {
		return false
	}
	sum := int64(' ') * (checksumEnd - checksumAt)
	for i, b := range block[:tarBlock] {
		if i < checksumAt || i >= checksumEnd {
			sum += int64(b)
		}
	}
	return sum == stated
}

func (l *loader) readTar(ctx context.Context, source health.Source, body contents, within *budget) snapshot.Input {
	t := l.newArchiveTree(source)
	t.asWritten = true
	blocks := &tarBlocks{source: bufio.NewReader(body.Reader)}
	var err error
	// Archives that were joined with cat follow one another.
	for err == nil {
		if err = l.readTarEntries(ctx, t, blocks, within); err == nil {
			err = skipZeros(blocks.source)
		}
	}
	if t.running.Wait(); within.refusal() != nil {
		return snapshot.Input{}
	}
	input := t.settle()
	if !errors.Is(err, io.EOF) {
		// The member in which the archive broke off has met the same error.
		broken := problemAt(source, damage(err))
		input.Problems = slices.DeleteFunc(input.Problems, func(p health.Problem) bool { return p.Message == broken.Message })
		input.Problems = append(input.Problems, broken)
	}
	return input
}

// readTarEntries reads up to the archive's end mark.
func (l *loader) readTarEntries(ctx context.Context, t *tree, blocks *tarBlocks, within *budget) error {
	archive := tar.NewReader(blocks)
	for !l.stopped(ctx) {
		entryAt := (blocks.offset + tarBlock - 1) / tarBlock * tarBlock
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF) && blocks.offset < entryAt+tarBlock:
			// archive/tar takes the end of the input for the end mark.
			return io.ErrUnexpectedEOF
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return err
		}
		if err := errors.Join(within.members.spend(1), within.expanded.admit(header.Size)); err != nil {
			return err
		}
		blocks.expect(header.Size)
		entry := unpacked(ctx, archive)
		if header.Typeflag == tar.TypeGNUSparse || header.PAXRecords["GNU.sparse.major"] != "" || header.PAXRecords["GNU.sparse.size"] != "" {
			// The holes of a sparse file expand without a decompressor.
			entry = charged(entry, within.expanded)
		}
		l.readTarEntry(ctx, t, header, entry, within)
		if _, err := io.Copy(io.Discard, entry); err != nil {
			return err
		}
	}
	return io.EOF
}

func (l *loader) readTarEntry(ctx context.Context, t *tree, header *tar.Header, entry io.Reader, within *budget) {
	switch header.Typeflag {
	case tar.TypeDir:
		// Collectors write no entries for directories, and tar does.
		t.asWritten = false
	case tar.TypeSymlink:
		t.addLink(archiveSegments(header.Name))
	case tar.TypeReg, tar.TypeGNUSparse, tar.TypeCont:
		m := t.add(archiveSegments(header.Name))
		if m == nil || !t.wants(m) {
			return
		}
		m.modified = header.ModTime
		if header.Size > maxHandedOver {
			l.read(ctx, m, contents{Reader: entry, size: header.Size}, within)
			return
		}
		copied := make([]byte, header.Size)
		n, err := io.ReadFull(entry, copied)
		body := contents{Reader: bytes.NewReader(copied[:n]), size: header.Size}
		if err != nil {
			body.Reader = io.MultiReader(body.Reader, failing{err})
		}
		l.spawn(&t.running, func() { l.read(ctx, m, body, within) })
	}
}

// tarBlocks counts an archive's bytes, and fixes a fault of crust-gather's: its headers declare one byte more
// than it writes, so where that byte would open a new block, the next header is there instead.
type tarBlocks struct {
	source *bufio.Reader
	offset int64
	// doubtful is the offset of a block that may have been left out, or 0.
	doubtful int64
	// owed is how much of such a block is still to be made up.
	owed int
}

func (b *tarBlocks) expect(size int64) {
	if size%tarBlock == 1 {
		b.doubtful = b.offset + size - 1
	}
}

func (b *tarBlocks) Read(p []byte) (n int, err error) {
	if b.doubtful != 0 && b.doubtful == b.offset {
		if block, _ := b.source.Peek(tarBlock); isTarHeader(block) {
			b.owed = tarBlock
		}
		b.doubtful = 0
	}
	if b.owed > 0 {
		n = min(len(p), b.owed)
		clear(p[:n])
		b.owed -= n
	} else {
		if ahead := b.doubtful - b.offset; ahead > 0 && ahead < int64(len(p)) {
			p = p[:ahead]
		}
		n, err = b.source.Read(p)
	}
	b.offset += int64(n)
	return n, err
}
