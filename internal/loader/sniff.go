package loader

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/logtail"
)

// reading says how much is expected of a file.
type reading int

const (
	skipFile reading = iota
	// perhapsDump counts only if it turns out to hold objects from a cluster.
	perhapsDump
	// dataFile may hold something other than objects, but must not be broken.
	dataFile
	mustBeDump
)

// class is what a file's name suggests.
type class int

const (
	otherName class = iota
	dataName
	logName
	// proseName is documentation, source code or a template, which may quote objects but is no dump.
	proseName
)

func nameClass(name string) class {
	name = strings.ToLower(trimCompression(name))
	switch path.Ext(name) {
	case ".yaml", ".yml", ".kyaml", ".json", ".jsonl", ".ndjson":
		return dataName
	case ".log", ".logs":
		return logName
	case ".md", ".markdown", ".rst", ".adoc", ".html", ".xml", ".sarif", ".patch", ".diff",
		".sh", ".ps1", ".py", ".go", ".js", ".ts", ".tf", ".rego", ".cue", ".jsonnet", ".libsonnet",
		".tpl", ".tmpl", ".gotmpl", ".j2", ".jinja":
		return proseName
	}
	switch {
	case name == "logs.txt" || strings.Contains(name, ".log."):
		return logName
	case strings.HasPrefix(name, "readme"):
		return proseName
	}
	return otherName
}

// fixtureSuffix ends the name of a policy's test cases, which quote objects.
const fixtureSuffix = ".test.yaml"

// ignored names what tools leave in a directory and is never opened.
func ignored(name string) bool {
	switch name {
	case ".git", ".hg", ".svn", ".idea", ".vscode", ".terraform", "node_modules", "__MACOSX", ".condcheck.yaml", ".condcheck.yml":
		return true
	}
	// macOS saves a file's attributes beside it under such a name.
	return strings.HasPrefix(name, "._")
}

// sniff decides from a file's name and first bytes whether to parse it.
func sniff(m *member, head []byte) reading {
	if m.named {
		m.empty = isBlank(head)
		return mustBeDump
	}
	class := nameClass(m.name())
	if m.claimedAs(layout.Objects) != nil {
		class = dataName
	}
	if isUTF16(head) {
		head = bytes.ReplaceAll(head, []byte{0}, nil)
	}
	head = bytes.TrimLeft(head, "\ufeff\xff\xfe")
	opening := openingLine(head)

	switch {
	case isBlank(head):
		m.empty = class == dataName
		return skipFile
	case isOwnReport(head) || strings.HasSuffix(m.name(), fixtureSuffix) && !opensDump(opening, head):
		return skipFile
	case class == dataName:
		if namesType(head) || len(opening) == 0 || isStructured(opening) {
			return dataFile
		}
		// A table, an error or garbage under the name of a dump: say which.
		return mustBeDump
	case bytes.IndexByte(head, 0) >= 0:
		return skipFile
	case class == otherName && errline.Classify(opening) == errline.KubectlError:
		return mustBeDump
	case !namesType(head):
		return skipFile
	case opensDump(opening, head) && class == otherName:
		return dataFile
	case opensDump(opening, head) && class == logName && !isList(head):
		// A program may well log an object, but hardly begins its log with a List.
		return skipFile
	case opensDump(opening, head) || class == otherName && !bytes.Contains(head, []byte("```")):
		return perhapsDump
	}
	return skipFile
}

// isBlank allows for a byte order mark, for the zeros that a full disk leaves, and for what comes before a dump.
func isBlank(head []byte) bool {
	if len(head) >= headSize {
		return len(bytes.TrimLeft(head, "\x00")) == 0
	}
	for line := range bytes.Lines(bytes.Trim(head, " \t\r\n\x00\ufeff\xff")) {
		if !isPreamble(bytes.TrimSpace(line)) {
			return false
		}
	}
	return true
}

// isPreamble is true of a blank line, a heading from echo and kubectl's chatter.
func isPreamble(line []byte) bool {
	return len(line) == 0 || errline.Classify(line) == errline.Warning && !hasAnyPrefix(line, "No resources found") ||
		hasAnyPrefix(line, "==") && !hasAnyPrefix(line, logtail.Start)
}

func isUTF16(head []byte) bool {
	return hasAnyPrefix(head, "\xff\xfe", "\xfe\xff") ||
		len(head) >= 4 && (head[0] == 0) != (head[1] == 0) && (head[0] == 0) == (head[2] == 0) && (head[1] == 0) == (head[3] == 0)
}

// openingLine returns the first line that is not blank, a comment, a heading from echo or kubectl's chatter.
func openingLine(head []byte) []byte {
	for line := range bytes.Lines(head) {
		line = bytes.TrimSpace(line)
		if !isPreamble(line) && !hasAnyPrefix(line, "#", "---", "%YAML", "No resources found") {
			return line
		}
	}
	return nil
}

func namesType(head []byte) bool {
	return bytes.Contains(head, []byte("apiVersion:")) || bytes.Contains(head, []byte(`"apiVersion"`))
}

func isList(head []byte) bool {
	return bytes.Contains(head, []byte("\nitems:")) || bytes.Contains(head, []byte(`"items":`))
}

// opensDump reports whether text begins as kubectl's output does.
func opensDump(opening, head []byte) bool {
	return hasAnyPrefix(opening, "apiVersion:", "kind:", "items:", "- apiVersion:", "object:") ||
		hasAnyPrefix(opening, "{", "[") && bytes.Contains(head, []byte("metadata"))
}

// isStructured reports whether a line could begin a YAML or JSON file, other than the output of kubectl describe.
func isStructured(line []byte) bool {
	return hasAnyPrefix(line, "{", "[", "-", `"`, "null", "//", "/*") ||
		bytes.IndexByte(line, ':') > 0 && !hasAnyPrefix(line, "Name:  ") && bytes.IndexByte(line, 0) < 0
}

// isOwnReport knows condcheck's JSON and SARIF reports, which list kinds and names but are no dumps.
func isOwnReport(head []byte) bool {
	rest, isMap := bytes.CutPrefix(bytes.TrimSpace(head), []byte("{"))
	rest = bytes.TrimSpace(rest)
	firstField, _, _ := bytes.Cut(rest, []byte(","))
	return isMap && (hasAnyPrefix(rest, `"schemaVersion"`) || hasAnyPrefix(rest, `"$schema"`) && bytes.Contains(firstField, []byte("sarif")))
}

func hasAnyPrefix(text []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool {
		return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
	})
}
