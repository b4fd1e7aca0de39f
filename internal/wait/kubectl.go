package wait

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/collect"
	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

var (
	objectNotFound = regexp.MustCompile(`^Error from server \(NotFound\): ([a-z0-9.-]+) "([^"]+)" not found$`)
	// kubectl leaves out "error: " where it has several errors to report.
	kindNotServed = regexp.MustCompile(`^(?:error: )?resource mapping not found for name: "([^"]+)" namespace: "([^"]*)" from .*` +
		`(no matches for kind "([^"]+)" in version "([^"]+)")$`)
	soundsBad = regexp.MustCompile(`(?i)error|fail|unable|cannot|refused|denied|forbidden|unauthorized|time(d )?out|deadline|\bEOF\b`)
)

const installHint = "ensure CRDs are installed first"

// complaints is what a command wrote to standard error, sorted out.
type complaints struct {
	notFound []capture.NotFound
	// errors are the other lines that kubectl marks as errors.
	errors []string
	// unmarked are the lines that are neither errors nor warnings by their form.
	unmarked []string
	// warnings are shown although the command worked. They include the unmarked lines.
	warnings []string
}

func readComplaints(stderr string) complaints {
	var c complaints
	for line := range strings.Lines(stderr) {
		text, kind := errline.Quote(line), errline.Classify([]byte(line))
		if match := objectNotFound.FindStringSubmatch(text); match != nil {
			c.notFound = append(c.notFound, capture.NotFound{
				Resource: match[1], Name: match[2], Message: "kubectl reported: " + strings.TrimPrefix(text, "Error from server (NotFound): "),
			})
			continue
		}
		if match := kindNotServed.FindStringSubmatch(text); match != nil {
			c.notFound = append(c.notFound, capture.NotFound{
				Resource: health.GroupKind{Kind: match[4], Group: health.GroupOf(match[5])}.String(), Namespace: match[2], Name: match[1],
				Message: "kubectl reported: " + match[3] + "; " + installHint,
			})
			continue
		}
		switch {
		case text == "" || text == installHint:
		case kind >= errline.Error:
			c.errors = append(c.errors, text)
		case kind == errline.Warning:
			c.warnings = append(c.warnings, text)
		default:
			c.unmarked, c.warnings = append(c.unmarked, text), append(c.warnings, text)
		}
	}
	return c
}

// explain reports whether an exit code is accounted for by nothing worse than objects that are not there yet.
// An error counts even with exit 0, which a script or a pipe may have put in the place of kubectl's own.
func (c complaints) explain(exitCode int) bool {
	if exitCode == 0 && len(c.notFound) == 0 {
		return len(c.errors) == 0
	}
	return exitCode >= 0 && exitCode <= 1 && len(c.notFound) > 0 && len(c.errors) == 0 &&
		!slices.ContainsFunc(c.unmarked, soundsBad.MatchString)
}

// misused is true if the command line itself is wrong.
func (c complaints) misused() bool {
	return slices.ContainsFunc(slices.Concat(c.errors, c.unmarked), collect.IsMisuse)
}

// printsTable is true of a `kubectl get` that names no output format.
func printsTable(command []string) bool {
	return len(command) > 0 && strings.HasPrefix(filepath.Base(command[0]), "kubectl") && slices.Contains(command, "get") &&
		flagValue(command, "-o", "--output")+flagValue(command, "--raw", "--raw") == ""
}

// quote gives the lines that best say what went wrong.
func (c complaints) quote() string {
	const most = 3
	lines := slices.Concat(c.errors, c.unmarked[max(0, len(c.unmarked)-most):])
	if len(lines) == 0 {
		lines = c.warnings[max(0, len(c.warnings)-1):]
	}
	return strings.Join(lines[:min(most, len(lines))], "; ")
}

// namespaceOf returns the namespace in which `kubectl get` looked for manifests that name none, where that shows.
func namespaceOf(command []string, printed []*snapshot.Object) string {
	if !slices.Contains(command, "get") {
		return ""
	}
	if named := flagValue(command, "-n", "--namespace"); named != "" {
		return named
	}
	if flagValue(command, "-f", "--filename")+flagValue(command, "-k", "--kustomize") == "" {
		return ""
	}
	// It was the context's, which only the output gives away.
	only := ""
	for _, object := range printed {
		if only = cmp.Or(only, object.Namespace); object.Namespace != "" && object.Namespace != only {
			return ""
		}
	}
	return only
}

func flagValue(command []string, short, long string) (value string) {
	for i, arg := range command {
		switch {
		case (arg == short || arg == long) && i+1 < len(command):
			value = command[i+1]
		case strings.HasPrefix(arg, long+"="):
			value = arg[len(long)+1:]
		case strings.HasPrefix(arg, short):
			value = strings.TrimPrefix(arg[len(short):], "=")
		}
	}
	return value
}
