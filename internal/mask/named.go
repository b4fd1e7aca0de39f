package mask

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// distant are the forms in which more than a sign lies between a name and its value. Each captures the two.
var distant = sync.OnceValue(func() []form {
	const name = `([\w.-]+)`
	const quoted = `(?:[^"\\\n]|\\[^"\n])*`
	return []form{
		// A container's variable, in JSON, in YAML or as Go prints it.
		{hint: "alue", pattern: regexp.MustCompile(`[Nn]ame\\*"?: ?\\*"?` + name + `\\*"?[,\s]+\\*"?[Vv]alue\\*"?: ?\\*["']?([^\s"',}\]\\][^\n"',}\]\\]*)`)},
		// The API server quotes the value that it refuses.
		{hint: "Invalid value", pattern: regexp.MustCompile(name + `: Invalid value: \\*"(` + quoted + `)\\*":`)},
		{hint: "</", pattern: regexp.MustCompile(`<` + name + `>([^<]+)</`)},
		{hint: `"]`, pattern: regexp.MustCompile(name + `"?: ?\["(` + quoted + `(?:", ?"` + quoted + `)*)"\]`)},
		{hint: "\n ", pattern: regexp.MustCompile(name + `: [|>][+-]?\n +(.+)`)},
	}
})

func distantValues(text string) string {
	for _, f := range distant() {
		if !strings.Contains(text, f.hint) {
			continue
		}
		text = f.pattern.ReplaceAllStringFunc(text, func(match string) string {
			at := f.pattern.FindStringSubmatchIndex(match)
			if !holdsCredential(match[at[2]:at[3]], match[at[4]:at[5]]) {
				return match
			}
			return match[:at[4]] + Hidden + match[at[5]:]
		})
	}
	return text
}

// assignment matches up to where a value begins: password=, "token": , --api-key and so on.
var assignment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([\w.-]*[A-Za-z](?:_?\d)?)(\\*["']?(?:\x1b\[\d*m)?(?: *=>? ?|(?: :|:)[ \t]*| +))(\\*["']|)`)
})

func namedValues(text string) string {
	if !strings.ContainsAny(text, "=:") && !strings.Contains(text, "--") {
		return text
	}
	var out strings.Builder
	copied := 0
	for _, at := range assignment().FindAllStringSubmatchIndex(text, -1) {
		name, separator, quote, start := text[at[2]:at[3]], text[at[4]:at[5]], text[at[6]:at[7]], at[1]
		assigns := strings.ContainsAny(separator, "=:") || strings.HasPrefix(name, "--") && !strings.HasPrefix(text[start:], "is ")
		if start <= copied || !assigns || !IsCredential(name) {
			continue
		}
		value := valueAt(text[start:], quote)
		end := start + len(value)
		// Go prints a struct or a map as {User:app Password:x}, without the space that prose has.
		printed := separator == ":" && strings.HasSuffix(text[:at[0]], " ") || strings.HasSuffix(text[:at[0]], "map[")
		mayBeProse := strings.Contains(separator, ":") && quote == "" && (!printed || strings.HasSuffix(value, ":"))
		if holdsCredential(name, value) && !strings.HasPrefix(value, "--") && (!mayBeProse || !isProse(text[:at[0]], value, text[end:])) {
			out.WriteString(text[copied:start] + Hidden)
			copied = end
		}
	}
	return out.String() + text[copied:]
}

// valueAt returns the value with which text begins, after an opening quote if there is one.
func valueAt(text, quote string) string {
	text, _, _ = strings.Cut(text, "\n")
	if quote == "" {
		if end := strings.IndexAny(text, " \t&;,\"'"); end >= 0 {
			text = text[:end]
		}
		if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") || strings.HasPrefix(text, "map[") || text == "|" || text == "|-" {
			return ""
		}
		return strings.TrimRight(text, ")]}")
	}
	for end := range len(text) {
		if strings.HasPrefix(text[end:], quote) && (end == 0 || text[end-1] != '\\') {
			return text[:end]
		}
	}
	return text
}

// isProse tells "cannot get token: connection refused", whose words are the cause, from "token: abc123".
func isProse(before, value, after string) bool {
	before = before[strings.LastIndexByte(before, '\n')+1:]
	if strings.HasSuffix(value, ":") || strings.Contains(value, "://") || strings.HasSuffix(before, "/") || strings.HasSuffix(before, ":") {
		return true
	}
	const shortest = 6
	looksRandom := len(value) >= shortest && strings.ContainsFunc(strings.TrimRight(value, "."), func(r rune) bool { return !unicode.IsLetter(r) })
	before = strings.TrimRight(before, " ")
	startsEntry := before == "" || strings.ContainsAny(before[len(before)-1:], "{[,-")
	return !looksRandom && (!startsEntry || strings.HasPrefix(after, " "))
}
