package loader

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
)

// tree is the files of one directory or archive. One goroutine adds to it, while others read its members.
type tree struct {
	manifests bool
	packed    bool
	// source places a path, of a file or of a folder.
	source func(path []string) health.Source
	// members are in no order until they are settled.
	members []*member
	// records are the members that some layout would read as one.
	records []*member
	// candidates are the layouts of which there is some sign, by root.
	candidates map[string][]*bundle
	// charts are the folders that hold a Chart.yaml.
	charts map[string]bool
	// asWritten is set for a tar file that seems to be the collector's own, so that its times mean something.
	asWritten bool
	running   sync.WaitGroup
}

func (l *loader) newTree(source func([]string) health.Source) *tree {
	return &tree{manifests: l.Manifests, source: source, candidates: map[string][]*bundle{}, charts: map[string]bool{}}
}

func (l *loader) newArchiveTree(archive health.Source) *tree {
	t := l.newTree(func(segments []string) health.Source {
		inner := strings.Join(segments, "/")
		if archive.Member != "" && inner != "" {
			inner = "!/" + inner
		}
		return health.Source{File: archive.File, Member: archive.Member + inner}
	})
	t.packed = true
	return t
}

// archiveSegments splits a member's name. Nothing is written under it, so it may be anything.
func archiveSegments(name string) []string {
	return strings.Split(path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:], "/")
}

func folderKey(segments []string) string { return strings.Join(segments, "/") }

func (t *tree) newMember(path []string) *member {
	m := &member{source: t.source(path), path: path, order: len(t.members)}
	t.members = append(t.members, m)
	return m
}

// note adds an entry that cannot be read, for something to be said about it.
func (t *tree) note(path []string) *member {
	m := t.newMember(path)
	m.obstacle = true
	return m
}

func (t *tree) addLink(path []string) {
	m := t.newMember(path)
	m.link, m.unread = true, "is a link in an archive, and was not followed"
}

// add takes in a file's path. It returns nil for a file that is never read.
func (t *tree) add(path []string) *member {
	m := t.newMember(path)
	if t.packed && slices.ContainsFunc(path, isToolsOwn) {
		m.unread = isTools
		return nil
	}
	m.classify(path, t.manifests)
	if m.claimedAs(layout.Record) != nil {
		t.records = append(t.records, m)
	}
	if m.name() == "Chart.yaml" {
		t.charts[folderKey(path[:len(path)-1])] = true
	}
	for _, claim := range m.claims {
		if claim.Signs == 0 {
			continue
		}
		candidate := t.candidate(m, claim)
		if candidate == nil {
			root := path[:claim.Root]
			candidate = &bundle{layout: claim.Layout, root: root}
			t.candidates[folderKey(root)] = append(t.candidates[folderKey(root)], candidate)
		}
		candidate.signs |= claim.Signs
	}
	return m
}

func (t *tree) candidate(m *member, claim layout.Claim) *bundle {
	for _, candidate := range t.candidates[folderKey(m.path[:claim.Root])] {
		if candidate.layout == claim.Layout {
			return candidate
		}
	}
	return nil
}

// home returns the bundle that a file belongs to, as far as is known, and what the file is there.
func (t *tree) home(m *member) (*bundle, *layout.Claim) {
	for i, claim := range m.claims {
		if candidate := t.candidate(m, claim); candidate != nil && candidate.signs.Recognised() {
			return candidate, &m.claims[i]
		}
	}
	return nil, nil
}

// around returns the innermost recognised bundle that has the path in one of its folders.
// What lies at a bundle's top level may be the user's own, and does not count.
func (t *tree) around(path []string) *bundle { return t.above(path[:max(len(path)-1, 0)]) }

// above returns the innermost recognised bundle that holds the path, at any level.
func (t *tree) above(path []string) *bundle {
	for depth := len(path) - 1; depth >= 0 && len(t.candidates) > 0; depth-- {
		for _, candidate := range t.candidates[folderKey(path[:depth])] {
			if candidate.signs.Recognised() {
				return candidate
			}
		}
	}
	return nil
}

// foreign returns the bundle in which an unclaimed path is some other tool's output.
func (t *tree) foreign(path []string) *bundle {
	if bundle := t.around(path); bundle != nil && bundle.layout.Excludes(bundle.signs) {
		return bundle
	}
	return nil
}

// wants reports whether a file can still matter. It only saves work: settle decides the same without it.
func (t *tree) wants(m *member) bool {
	if bundle, claim := t.home(m); bundle != nil {
		return claim.Role != layout.Other
	}
	m.unwanted = t.foreign(m.path) != nil && !isDataName(m.name())
	return true
}

// chartOf returns the Helm chart of which a path is a template, or nil.
func (t *tree) chartOf(path []string) []string {
	for i, name := range path {
		if name == "templates" && t.charts[folderKey(path[:i])] {
			return path[:i]
		}
	}
	return nil
}
