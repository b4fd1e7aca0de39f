package evidence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
)

const (
	mostExcerptLines = 24
	longestValue     = 400
)

// confidential are keys below which nothing is shown. Some operators copy whole specs into status.
var confidential = []string{"data", "stringdata", "binarydata", "value", "values", "args", "command", "annotations", "parameters"}

// confidentialWords make any key that holds one confidential.
var confidentialWords = []string{
	"password", "passwd", "token", "credential", "secret", "privatekey", "apikey", "accesskey", "kubeconfig", "connectionstring",
}

var separators = strings.NewReplacer("_", "", "-", "")

// excerpt writes the deciding field as YAML, below the keys that lead to it.
// A scalar in status comes with its neighbours; the neighbours of one elsewhere may be confidential.
func excerpt(body document.Document, deciding []string) []health.ExcerptLine {
	for len(deciding) > 0 && body.Get(deciding...) == "" {
		deciding = deciding[:len(deciding)-1]
	}
	// A whole spec, or all of the metadata, would show more than the verdict is about.
	if len(deciding) == 0 || len(deciding) == 1 && body.Get(deciding...).IsCollection() {
		deciding = []string{"status"}
	}
	if body.Get(deciding...) == "" {
		return nil
	}
	scalar := !body.Get(deciding...).IsCollection()
	withNeighbours := scalar && deciding[0] == "status"
	var lines []health.ExcerptLine
	newItem := false
	body.Walk(deciding[:1], func(path []string, line int, value document.Value) bool {
		shared := min(len(path), len(deciding))
		onPath := slices.Equal(path[:shared], deciding[:shared])
		neighbour := withNeighbours && len(path) == len(deciding) && !value.IsCollection() &&
			slices.Equal(path[:shared-1], deciding[:shared-1])
		if !onPath && !neighbour || len(lines) >= mostExcerptLines && len(path) > len(deciding) {
			return false
		}
		key := path[len(path)-1]
		_, err := strconv.Atoi(key)
		isItem := err == nil && body.Get(path[:len(path)-1]...).IsList()
		if isItem && value.IsMap() {
			newItem = true
			return true
		}
		indent, label := strings.Repeat("  ", len(path)-1), key+":"
		if newItem {
			indent, newItem = indent[2:]+"- ", false
		}
		if isItem {
			label = "-"
		}
		hidden := isConfidential(key) && (value.IsCollection() || !onPath || len(path) > len(deciding))
		lines = append(lines, health.ExcerptLine{
			Line: line, Text: indent + label + valueText(key, value, hidden), Deciding: onPath && len(path) >= len(deciding),
		})
		return !hidden
	})
	return lines
}

func isConfidential(key string) bool {
	if strings.HasPrefix(key, "env") || strings.Contains(key, "Env") || mask.IsCredential(key) {
		return true
	}
	key = separators.Replace(strings.ToLower(key))
	return slices.Contains(confidential, key) || strings.HasSuffix(key, "spec") && key != "spec" ||
		slices.ContainsFunc(confidentialWords, func(word string) bool { return strings.Contains(key, word) })
}

func valueText(key string, value document.Value, hidden bool) string {
	switch text := mask.Field(key, value.Text()); {
	case hidden:
		return " (not shown)"
	case value == "{}" || value == "[]":
		return " " + string(value)
	case value.IsCollection():
		return ""
	case text == mask.Hidden:
		return " " + text
	case !value.IsString() || text == "" || text == "True" || text == "False":
		return " " + string(value)
	case len(text) > longestValue:
		return " " + strings.ToValidUTF8(text[:longestValue], "") + "…"
	default:
		return " " + text
	}
}
