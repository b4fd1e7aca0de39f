package stream

import (
	"bytes"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// isTableHeader recognises the first line of `kubectl get`.
func isTableHeader(line []byte) bool {
	if !hasAnyPrefix(line, "NAME", "LAST SEEN", "EVENT ") || bytes.ContainsAny(line, "abcdefghijklmnopqrstuvwxyz:") {
		return false
	}
	return contains(line, "  ") || contains(line, "\t")
}

// isTableRow recognises a line of `kubectl get --no-headers` by its padded columns and the age in one.
func isTableRow(line []byte) bool {
	columns := strings.Fields(string(line))
	return len(columns) >= 3 && line[0] != ' ' && contains(line, "   ") && isName(columns[0]) &&
		slices.ContainsFunc(columns[1:], isAge)
}

func isAge(cell string) bool {
	return cell[0] >= '0' && cell[0] <= '9' && cell[len(cell)-1] > '9' && strings.Trim(cell, "0123456789smhdy") == ""
}

// resourceOf returns "deployment.apps" for a line of `kubectl get -o name`, and else nothing.
func resourceOf(line []byte) string {
	resource, name, found := strings.Cut(strings.TrimSpace(string(line)), "/")
	if !found || !isName(resource) || !isName(name) || strings.Contains(name, "/") {
		return ""
	}
	return resource
}

func isName(text string) bool {
	return text != "" && text[0] != '-' && text[0] != '.' && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789.-:/") == ""
}

// atDescription recognises the start of `kubectl describe`.
func (s *splitter) atDescription() bool {
	if !hasPrefix(s.head(0), "Name:") {
		return false
	}
	_, next := s.lineAt(0)
	return hasAnyPrefix(s.head(next), "Namespace:", "Labels:", "Roles:", "IsDefaultClass:", "Value:")
}

// refuse says, once for each stream, that kubectl was asked for the wrong output.
func (s *splitter) refuse(line int, what, resource string) {
	if !s.refused {
		s.refused = true
		s.note(complaint{health.Unreadable, line, wrongOutput(what, resource), ifStrict})
	}
}

func wrongOutput(what, resource string) string {
	if resource == "" {
		resource = "KIND"
	}
	return "this is " + what + ", not the objects themselves; run `kubectl get " + resource + " -A -o yaml` instead"
}

// tableResource guesses what a table lists from its header and its first row.
func tableResource(header, row string) string {
	for _, cell := range strings.Fields(row) {
		if resourceOf([]byte(cell)) != "" && cell[0] >= 'a' && !strings.Contains(header, "OBJECT") && !strings.Contains(header, "REFERENCE") {
			return "all"
		}
	}
	columns := strings.Join(strings.Fields(header), " ")
	for _, known := range [...]struct{ columns, resource string }{
		{"READY STATUS RESTARTS", "pods"},
		{"READY UP-TO-DATE AVAILABLE AGE", "deployments"},
		{"AVAILABLE NODE SELECTOR", "daemonsets"},
		{"TYPE CLUSTER-IP", "services"},
		{"STATUS ROLES", "nodes"},
		{"COMPLETIONS DURATION", "jobs"},
		{"LAST SEEN", "events"},
		{"STATUS VOLUME", "persistentvolumeclaims"},
	} {
		if strings.Contains(columns, known.columns) {
			return known.resource
		}
	}
	return ""
}

// text passes a line that begins no document: a heading between outputs, or something that is not a dump.
func (s *splitter) text() {
	line := s.head(0)
	s.otherText = true
	switch first := bytes.TrimSpace(line); {
	case s.isOtherEncoding(line):
		if !s.mixed {
			s.mixed = true
			s.note(complaint{health.Unreadable, s.line, mixedEncodings, ifDump})
		}
	case isTableHeader(line):
		header := string(line)
		_, next := s.lineAt(0)
		s.refuse(s.line, "a table from `kubectl get`", tableResource(header, string(s.head(next))))
	case isTableRow(line):
		s.refuse(s.line, "a table from `kubectl get`", "")
	case hasAnyPrefix(first, "}", "]", ","), hasPrefix(first, `"`) && contains(first, `":`):
		s.note(complaint{health.Unreadable, s.line, "invalid JSON: this line is outside any value", ifDump})
	case hidesObject(line):
		s.note(hiddenObject(s.line))
	case !s.has(len(line)) && len(first) > 0 && hasPrefix([]byte("apiVersion"), string(first)):
		s.note(complaint{health.Incomplete, s.line, cutShort + "it ends at the start of an object", ifDump})
	case s.firstText == 0:
		s.firstText, s.named = s.line, resourceOf(line)
	case s.named != "" && resourceOf(s.head(0)) != "":
		s.refuse(s.firstText, "a list of names from `kubectl get -o name`", s.named)
	}
	s.skipLine()
}

// hidesObject finds the first key of an object in what would otherwise pass for a heading.
func hidesObject(line []byte) bool {
	return contains(line, "apiVersion: ") || contains(line, `"apiVersion":`) || contains(line, `\"apiVersion\":`)
}

func hiddenObject(line int) complaint {
	return complaint{health.Unreadable, line, "an object seems to begin here, in quotes or behind a tab or other text", ifDump}
}

// explainText is for a stream that held text and no document.
func (s *splitter) explainText() {
	message := "this is not YAML or JSON from Kubernetes; make a dump with `kubectl get KIND -A -o yaml`"
	if s.named != "" {
		message = wrongOutput("a list of names from `kubectl get -o name`", s.named)
	}
	s.note(complaint{health.Unreadable, s.firstText, message, ifStrict})
}
