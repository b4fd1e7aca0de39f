package loader

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"

	"github.com/klauspost/compress/zstd"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (l *loader) readZip(ctx context.Context, source health.Source, body contents, within *budget) snapshot.Input {
	archive, err := l.openZip(body)
	if err == nil {
		err = within.members.spend(int64(len(archive.File)))
	}
	if err != nil {
		return snapshot.Input{Problems: []health.Problem{problemAt(source, damage(err))}}
	}

	t := l.newArchiveTree(source)
	members := make([]*member, len(archive.File))
	for i, entry := range archive.File {
		if mode := entry.Mode(); mode&fs.ModeSymlink != 0 {
			t.addLink(archiveSegments(entry.Name))
		} else if !mode.IsDir() {
			members[i] = t.add(archiveSegments(entry.Name))
		}
	}
	for i, m := range members {
		if m != nil && t.wants(m) && !l.stopped(ctx) && within.refusal() == nil {
			l.spawn(&t.running, func() { l.readZipEntry(ctx, m, archive.File[i], within) })
		}
	}
	t.running.Wait()
	return t.settle()
}

// openZip holds an archive from a pipe or from another archive in memory, since its index is at its end.
func (l *loader) openZip(body contents) (*zip.Reader, error) {
	if body.file == nil {
		held, size, err := hold(charged(body.Reader, l.Limits.heldZip()))
		if err != nil {
			return nil, err
		}
		body.file, body.size = held, size
	} else {
		body.file = meteredAt{body.file, l}
	}
	archive, err := zip.NewReader(body.file, body.size)
	if errors.Is(err, zip.ErrFormat) {
		// It began as a zip file, so it is the index that is gone.
		return nil, io.ErrUnexpectedEOF
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	return archive, nil
}

func (l *loader) readZipEntry(ctx context.Context, m *member, entry *zip.File, within *budget) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 {
		m.fail(health.Problem{Type: health.Unreadable, Message: "is encrypted; unpack the archive first"})
		return
	}
	size := int64(min(entry.UncompressedSize64, math.MaxInt64))
	if within.expanded.admit(size) != nil {
		return
	}
	opened, err := entry.Open()
	if err != nil {
		m.fail(damage(err))
		return
	}
	defer func() { _ = opened.Close() }()
	l.read(ctx, m, contents{Reader: charged(unpacked(ctx, opened), within.expanded), size: size}, within)
}

// chunks hold a stream without the copying by which one growing slice doubles the memory.
type chunks [][]byte

const chunkSize = 256 << 10

func hold(r io.Reader) (held chunks, size int64, err error) {
	for {
		chunk, err := io.ReadAll(io.LimitReader(r, chunkSize))
		held, size = append(held, chunk), size+int64(len(chunk))
		if err != nil || len(chunk) < chunkSize {
			return held, size, err
		}
	}
}

func (c chunks) ReadAt(p []byte, offset int64) (n int, err error) {
	for n < len(p) {
		chunk, within := offset/chunkSize, offset%chunkSize
		if offset < 0 || chunk >= int64(len(c)) || within >= int64(len(c[chunk])) {
			return n, io.EOF
		}
		copied := copy(p[n:], c[chunk][within:])
		n, offset = n+copied, offset+int64(copied)
	}
	return n, nil
}

// meteredAt counts towards the progress of the load.
type meteredAt struct {
	file   io.ReaderAt
	loader *loader
}

func (m meteredAt) ReadAt(p []byte, offset int64) (int, error) {
	n, err := m.file.ReadAt(p, offset)
	m.loader.advance(n)
	return n, err
}
