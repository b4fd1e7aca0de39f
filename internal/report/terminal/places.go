package terminal

import (
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// longFolder is the length from which a folder is named once instead of on every line.
const longFolder = 24

// sharedFolder returns the long folder that all of the dump is in, with its last separator, or nothing.
func sharedFolder(r *health.Report) string {
	var folder string
	var last health.Source
	for _, result := range r.Results {
		source := health.Source{File: result.Source.File, Member: result.Source.Member}
		// An absent object's source is whatever requires it, which may be a manifest.
		if source == last || source.File == "" || result.Status == health.Missing {
			continue
		}
		path := source.Path()
		if last.File == "" {
			folder = parent(path)
		}
		for !strings.HasPrefix(path, folder) {
			folder = parent(folder[:len(folder)-1])
		}
		last = source
	}
	return wording.When(len(folder) >= longFolder, folder)
}

func parent(path string) string { return path[:strings.LastIndexAny(path, `/\`)+1] }

func (v *view) nameFolder() {
	if v.folderUsed {
		v.paragraph("", indent, styled(faint, "Files are in:"), styled(plain, wording.Name(v.folder)))
	}
}

// file gives a source's path without the shared folder.
func (v *view) file(source health.Source) span {
	source.Line = 0
	return v.place(source)
}

// place gives a source without the shared folder.
func (v *view) place(source health.Source) span {
	short, found := strings.CutPrefix(source.String(), v.folder)
	v.folderUsed = v.folderUsed || (found && v.folder != "")
	return apart(faint, wording.Name(short))
}
