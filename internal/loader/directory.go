package loader

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// walk lists a directory before anything in it is read.
type walk struct {
	*tree
	entries *allowance
	files   []*member
	links   [][]string
	// visited are the real paths of the directory and of those that its links led to.
	visited []string
}

func (l *loader) loadDirectory(ctx context.Context, path string) snapshot.Input {
	// The directory's own path takes part in matching, so that a folder within a bundle can be named.
	root := absoluteSegments(path)
	t := l.newTree(func(segments []string) health.Source {
		if len(segments) == len(root) {
			return health.Source{File: path}
		}
		above := strings.Repeat("../", max(0, len(root)-len(segments)))
		return health.Source{File: filepath.Join(path, above, strings.Join(segments[min(len(root), len(segments)):], "/"))}
	})
	w := &walk{tree: t, entries: l.Limits.members()}
	if resolved, err := realPath(path); err == nil {
		w.visited = append(w.visited, resolved)
	}
	w.list(ctx, root)
	// Links wait until it is known whether they are in a bundle. Following one may add more.
	w.links = slices.DeleteFunc(w.links, w.withinBundle)
	for len(w.links) > 0 {
		link := w.links[0]
		w.links = w.links[1:]
		w.follow(ctx, link)
	}
	if w.entries.exceeded() {
		return snapshot.Input{Problems: []health.Problem{problemAt(health.Source{File: path}, w.entries.refusal)}}
	}
	for _, m := range w.files {
		if t.wants(m) && !l.stopped(ctx) {
			l.spawn(&t.running, func() { l.readFile(ctx, m) })
		}
	}
	t.running.Wait()
	return t.settle()
}

func (w *walk) list(ctx context.Context, directory []string) {
	entries, err := os.ReadDir(w.source(directory).File)
	if err != nil {
		w.note(directory).fail(err)
	}
	if w.entries.spend(int64(len(entries))) != nil || ctx.Err() != nil {
		return
	}
	for _, entry := range entries {
		path := append(slices.Clip(directory), entry.Name())
		switch {
		case isToolsOwn(entry.Name()):
			w.newMember(path).unread = isTools
		case entry.Type()&fs.ModeSymlink != 0:
			w.links = append(w.links, path)
		default:
			w.visit(ctx, path, entry.Type())
		}
	}
}

func (w *walk) visit(ctx context.Context, path []string, mode fs.FileMode) {
	switch {
	case mode.IsDir():
		w.list(ctx, path)
	case mode&fs.ModeNamedPipe != 0:
		w.note(path).fail(health.Problem{
			Type:    health.Unreadable,
			Message: "is a named pipe, which could block for ever; pass it as a path of its own to have it read",
		})
	case mode&(fs.ModeSocket|fs.ModeDevice) != 0:
		w.note(path).unread = "is a socket or a device, and was not read"
	default:
		if m := w.add(path); m != nil {
			w.files = append(w.files, m)
		}
	}
}

// withinBundle sets aside a link in an unpacked bundle. That came from elsewhere, and may not lead to other files.
func (w *walk) withinBundle(link []string) bool {
	if w.foreign(link) == nil {
		return false
	}
	resolved, err := realPath(w.source(link).File)
	repeatsAFile := err == nil && len(w.visited) > 0 && contains(w.visited[0], resolved)
	if !repeatsAFile && !isLogName(link[len(link)-1]) {
		w.note(link).unread = "is a link that leads out of the bundle, and was not followed"
	} else {
		w.newMember(link).unread = notObjects
	}
	return true
}

func (w *walk) follow(ctx context.Context, link []string) {
	path := w.source(link).File
	info, err := os.Stat(path)
	if err != nil {
		if name := link[len(link)-1]; isLogName(name) || isProseName(name) {
			w.note(link).unread = "is a link that leads nowhere"
		} else {
			w.note(link).fail(err)
		}
		return
	}
	if info.IsDir() {
		resolved, err := realPath(path)
		if err != nil {
			w.note(link).fail(err)
			return
		}
		if slices.ContainsFunc(w.visited, func(visited string) bool { return contains(visited, resolved) || contains(resolved, visited) }) {
			w.note(link).unread = "is a link into or around what is read already, and was not followed"
			return
		}
		w.visited = append(w.visited, resolved)
	}
	w.visit(ctx, link, info.Mode())
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func contains(directory, path string) bool {
	relative, err := filepath.Rel(directory, path)
	return err == nil && filepath.IsLocal(relative)
}
