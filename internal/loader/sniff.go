package loader

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/loader/stream"
)

// Reasons that more than one place gives for not reading a file.
const (
	isLog   = "is a log"
	isProse = "is documentation or source code"
	isOurs  = "is one of condcheck's own files"
	isTools = "belongs to a tool, such as git or an editor"
)

// notWorthParsing says why a file's name and first bytes rule out a dump, and is empty if they do not.
func notWorthParsing(m *member, head []byte) string {
	name, opening := m.name(), openingLine(head)
	live := containsAny(head, "uid:", `"uid"`, "resourceVersion") && containsAny(head, "apiVersion", "selfLink", "creationTimestamp")
	opensDump := hasAnyPrefix(opening, "apiVersion:", "kind:", "items:", "- apiVersion:", "object:") ||
		hasAnyPrefix(opening, "{", "[") && containsAny(head, `"apiVersion"`, "apiVersion:")
	switch {
	case m.named:
	case isOwnReport(head), strings.HasSuffix(name, ".test.yaml") && !opensDump:
		return isOurs
	case expectsData(name), m.claimedAs(layout.Objects) != nil:
	case isLogName(name):
		// A program may well log an object, but hardly begins its log with a List.
		if !opensDump || !live || !containsAny(head, "\nitems:", `"items":`) {
			return isLog
		}
	case isProseName(name):
		if !opensDump || !live {
			return isProse
		}
	case opensDump, opening == nil, errline.Classify(opening) >= errline.Error:
	case promisesDump(name) && len(head) < headSize && !containsAny(head, "apiVersion", "#!"):
	case !live || containsAny(head, "\x00", "```"):
		return reasons[stream.Text]
	}
	return ""
}

// mayBeOtherData reports whether a YAML or JSON file without objects is sound data of another sort, such as a workflow.
// The stream cannot tell, since it reads a line such as "replicas: 3" as a heading, and one such as "error: x" as an error.
func mayBeOtherData(m *member, head []byte, holds stream.Content, manifests bool) bool {
	promised, opening := promisesDump(m.name()), openingLine(head)
	switch {
	case holds == stream.Nothing:
		commented := hasAnyPrefix(head, "#") || containsAny(head, "\n#")
		return isValues(m.name()) || commented && (manifests || !promised)
	case string(bytes.TrimSpace(head)) == "null":
		// Collectors that are written in Go save an empty list so.
		return !promised && m.claimedAs(layout.Objects) != nil
	case holds == stream.SomeError, holds == stream.Text && promised:
		return false
	case errline.Classify(opening) >= errline.Error && (promised || len(head) == headSize):
		return false
	case len(head) == headSize:
		return holds == stream.OtherData
	}
	return wellFormed(head)
}

// wellFormed accepts maps and lists in YAML, JSON, JSON Lines and the JSON with comments that editors' settings are in.
func wellFormed(text []byte) bool {
	lines := true
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if hasAnyPrefix(line, "//", "/*") {
			return true
		}
		lines = lines && (len(line) == 0 || gjson.ValidBytes(line))
	}
	if lines || gjson.ValidBytes(text) {
		return true
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var doc yaml.Node
		if err := decoder.Decode(&doc); err != nil || doc.Content[0].ShortTag() == "!!str" {
			return errors.Is(err, io.EOF)
		}
	}
}

// openingLine returns the first line that is not blank, a comment, a heading from echo or a warning.
func openingLine(head []byte) []byte {
	for line := range bytes.Lines(head) {
		line = bytes.Trim(line, " \t\r\n\x00")
		heading := hasAnyPrefix(line, "#", "---", "%YAML", "==") && !hasAnyPrefix(line, logtail.Start)
		if len(line) > 0 && !heading && errline.Classify(line) != errline.Warning {
			return line
		}
	}
	return nil
}

// isOwnReport knows condcheck's JSON and SARIF reports, which list kinds and names but are no dumps.
func isOwnReport(head []byte) bool {
	rest, isMap := bytes.CutPrefix(bytes.TrimSpace(head), []byte("{"))
	rest = bytes.TrimSpace(rest)
	firstField, _, _ := bytes.Cut(rest, []byte(","))
	return isMap && (hasAnyPrefix(rest, `"schemaVersion"`) || hasAnyPrefix(rest, `"$schema"`) && containsAny(firstField, "sarif"))
}

func hasAnyPrefix(text []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) })
}

func containsAny(text []byte, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return bytes.Contains(text, []byte(part)) })
}
