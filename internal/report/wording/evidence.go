package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// FieldPath gives "status.conditions[1]", and quotes a key that holds dots.
func FieldPath(path []string) string {
	var out strings.Builder
	for i, key := range path {
		switch {
		case key != "" && strings.Trim(key, "0123456789") == "":
			out.WriteString("[" + key + "]")
		case strings.Contains(key, "."):
			out.WriteString("[" + strconv.Quote(key) + "]")
		default:
			out.WriteString(When(i > 0, ".") + key)
		}
	}
	return out.String()
}

// Reading says whether a condition is "good" or "bad" by its polarity, or nothing if it is neither.
func Reading(c health.Condition) string {
	if (c.Polarity != health.GoodWhenTrue && c.Polarity != health.GoodWhenFalse) || (c.Status != "True" && c.Status != "False") {
		return ""
	}
	if (c.Status == "True") == (c.Polarity == health.GoodWhenTrue) {
		return "good"
	}
	return "bad"
}

// Polarity says which status of a condition is the good one.
func Polarity(polarity health.Polarity) string {
	switch polarity {
	case health.GoodWhenTrue:
		return "good when True"
	case health.GoodWhenFalse:
		return "good when False"
	default:
		return "informational"
	}
}

// LogTitle names a container's log.
func LogTitle(log health.Log) string {
	return "Log" + When(log.Container != "", " of "+Name(log.Container)) + When(log.Previous, ", before the last restart")
}

// DistinctLogs drops a log that repeats the one before it, as a crashing container's two logs do.
func DistinctLogs(logs []health.Log) []health.Log {
	return slices.CompactFunc(slices.Clone(logs), func(a, b health.Log) bool {
		return a.Container == b.Container && slices.Equal(a.Lines, b.Lines)
	})
}

// LogLine drops a program's own colours, which would only be noise once spelled out, and keeps its indentation.
func LogLine(line string) string {
	var out strings.Builder
	for {
		before, sequence, found := strings.Cut(line, "\x1b[")
		rest, isColour := strings.CutPrefix(strings.TrimLeft(sequence, "0123456789;"), "m")
		if !found || !isColour {
			return strings.ReplaceAll(out.String()+line, "\t", "    ")
		}
		out.WriteString(before)
		line = rest
	}
}
