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
	// isOfThisRun is for Options.Skip.
	isOfThisRun = "is used or written by this run"
	isTools     = "belongs to a tool, such as git or an editor"
)

// mentionsObjects reports whether text has the fields of something that an API server has had.
func mentionsObjects(head []byte) bool {
	return containsAny(head, "uid:", `"uid`, "resourceVersion") && containsAny(head, "apiVersion", "selfLink", "creationTimestamp")
}

// notWorthParsing says why a file's name and first bytes rule out a dump, and is empty if they do not.
func notWorthParsing(m *member, head []byte) string {
	name, opening, live := m.name(), openingLine(head), m.mentionsObjects
	opensDump := hasAnyPrefix(opening, "apiVersion:", "kind:", "items:", "- apiVersion:", "object:") ||
		hasAnyPrefix(opening, "{", "[") && containsAny(head, `"apiVersion"`, "apiVersion:")
	switch {
	case m.named:
	case isOwnReport(head), strings.HasSuffix(name, ".test.yaml") && !opensDump:
		return isOurs
	case expectsData(name), m.claimedAs(layout.Objects) != nil:
	case isLogName(name):
		// A program may well log an object, but hardly begins its log with a List.
		if !live || !bytes.HasSuffix(opening, []byte(" apiVersion: v1")) && (!opensDump || !containsAny(head, "\nitems:", `"items":`)) {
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

// secondLook tells sound data of another sort, such as a workflow, from what is broken. The stream cannot, since it
// reads a line such as "replicas: 3" as a heading, and passes over what it cannot parse.
func secondLook(m *member, head []byte, holds stream.Content, manifests bool) stream.Content {
	promised, all := promisesDump(m.name()), string(bytes.TrimSpace(head))
	sound := false
	switch {
	case all == "{":
		return stream.SomeError
	case holds > stream.OtherData, !isDataName(m.name()), m.named:
		return holds
	case holds == stream.Nothing:
		sound = isValues(m.name()) || strings.Contains("\n"+all, "\n#") && (manifests || !promised)
	case all == "null":
		// Collectors that are written in Go save an empty list so.
		sound = !promised && m.claimedAs(layout.Objects) != nil
	case extension(m.name()) == ".json" && !hasAnyPrefix([]byte(all), "{", "[", "/"):
	case holds == stream.SomeError:
		sound = hasSettings(m.name(), head) && wellFormed(head)
	case promised && (holds == stream.Text || all == "{}"):
	case !promised && !manifests && containsAny(head, "\n{{"):
		// A template, such as a helmfile, is YAML only once it is rendered.
		sound = holds == stream.OtherData
	case errline.Classify(openingLine(head)) >= errline.Error && (promised || len(head) == headSize):
	case len(head) == headSize:
		sound = holds == stream.OtherData
	default:
		sound = wellFormed(head)
	}
	if sound {
		return stream.OtherData
	} else if holds == stream.OtherData {
		return stream.Text
	}
	return holds
}

// hasSettings tells YAML in which a value only sounds like an error from an error that happens to be YAML, as
// "tsh: access denied" does.
func hasSettings(name string, head []byte) bool {
	plain, worst := false, errline.Plain
	for line := range bytes.Lines(head) {
		kind := errline.Classify(line)
		plain, worst = plain || kind == errline.Plain && containsAny(line, ": "), max(worst, kind)
	}
	opensWithError := promisesDump(name) && errline.Classify(openingLine(head)) == errline.Suspect
	return isValues(name) || plain && worst == errline.Suspect && !opensWithError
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
		return containsAny(text, "{", "[")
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
