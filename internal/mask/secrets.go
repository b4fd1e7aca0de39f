package mask

import (
	"regexp"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/document"
)

// MayHoldSecret is a quick test of whether WithoutSecrets has anything to do.
func MayHoldSecret(value document.Value) bool { return namesSecretKind(string(value)) }

// namesSecretKind finds the kind Secret or SecretList in YAML or JSON, also within quotes.
func namesSecretKind(text string) bool {
	// The search is for a word that begins with a rare letter, which makes it much faster.
	for {
		before, after, found := strings.Cut(text, "Secret")
		if !found {
			return false
		}
		rest := strings.TrimPrefix(after, "List")
		wordEnds := rest == "" || strings.IndexByte("\"'\\,}] \r\n", rest[0]) >= 0
		if key := strings.TrimRight(before, "\"'\\: "); wordEnds && strings.HasSuffix(key, "kind") && strings.Contains(before[len(key):], ":") {
			return true
		}
		text = after
	}
}

// WithoutSecrets drops the values of every Secret in a document: its own, and those of a manifest that it holds as
// a map, as an item of a SecretList, or in a string.
func WithoutSecrets(doc document.Document) document.Document {
	// kinds has the kind of the enclosing value at each depth.
	kinds := []string{doc.Get("kind").Text()}
	doc = doc.Edit(func(path []string, value document.Value) document.Change {
		depth := len(path)
		kinds = kinds[:depth]
		kind, key := value.Get("kind").Text(), path[depth-1]
		if depth > 1 && kinds[depth-2] == "SecretList" && path[depth-2] == "items" {
			kind = "Secret"
		}
		switch {
		case kinds[depth-1] == "Secret" && (key == "data" || key == "stringData"):
			return document.Drop
		case kind == "Secret", kinds[depth-1] == "SecretList", MayHoldSecret(value):
			kinds = append(kinds, kind)
			return document.Enter
		}
		return document.Keep
	})
	return doc.ReplaceStrings(func(_ string, _ document.Value, text string) string { return withoutQuotedSecrets(text) })
}

// dataKey matches the key of a Secret's values: in JSON that may itself be quoted, in YAML, or as Go prints a map.
var dataKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\\*"|'|\\n|\b)(?:data|stringData)\\*["']? ?: *(?:&\S+ *)?(\{|map\[|(?:#.*)?\r?\n|\\+n)`)
})

// withoutQuotedSecrets masks every data and stringData in text that has a Secret's manifest somewhere in it.
func withoutQuotedSecrets(text string) string {
	if !namesSecretKind(text) {
		return text
	}
	var out strings.Builder
	for {
		at := dataKey().FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + text
		}
		quote, opener, rest := text[at[2]:at[3]], text[at[4]:at[5]], text[at[5]:]
		out.WriteString(text[:at[4]])
		if opener == "{" || opener == "map[" {
			out.WriteString(opener + Hidden)
			text = rest[closingBracket(rest, quote):]
			continue
		}
		lineFeed := opener
		if strings.HasSuffix(opener, "\n") {
			lineFeed = "\n"
		}
		column := at[0] - len(strings.TrimRight(text[:at[0]], " -"))
		out.WriteString(" " + Hidden + lineFeed)
		text = afterBlock(rest, lineFeed, column)
	}
}

// closingBracket finds the end of the map that text is within. Without one, all the rest is taken for values.
func closingBracket(text, quote string) int {
	if !strings.HasSuffix(quote, `"`) {
		quote = `"`
	}
	depth, quoted := 0, false
	for i := range len(text) {
		switch c := text[i]; {
		case strings.HasPrefix(text[i:], quote) && (i == 0 || text[i-1] != '\\'):
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return len(text)
}

// afterBlock passes the lines that are blank, comments or indented beyond column.
func afterBlock(text, lineFeed string, column int) string {
	for text != "" {
		line, rest, _ := strings.Cut(text, lineFeed)
		if words := strings.TrimLeft(line, " \r"); words != "" && words[0] != '#' && len(line)-len(words) <= column {
			break
		}
		text = rest
	}
	return text
}
