// Package mask takes credentials out of what condcheck shows and saves, since reports are made to be forwarded.
// It goes by names and well-known forms, so a password that stands alone in a sentence is not found.
package mask

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Hidden stands in for a credential.
const Hidden = "***"

// form is a way of writing a credential that needs no name. Its pattern runs only on text that has the hint.
type form struct {
	hint        string
	pattern     *regexp.Regexp
	replacement string
}

var forms = sync.OnceValue(func() []form {
	keepEnds := "${1}" + Hidden + "${2}"
	return []form{
		// Digits before a slash are a port, as in oci://registry:5000/app@sha256:0123.
		{"://", regexp.MustCompile(`(://[^\s:/@\[]*:)(?:\d*[^\s\d/"'][^\s"']*|\d+)(@)`), keepEnds},
		{"://", regexp.MustCompile(`(://)[\w.~-]{20,}(@)`), keepEnds},
		// A long line may have been cut within the password.
		{"…", regexp.MustCompile(`(://[^\s:/@\[]*:)\d*[^\s\d/@][^\s/@]*(…)$`), keepEnds},
		{"@tcp(", regexp.MustCompile(`(\w:)[^\s:/]+(@tcp\()`), keepEnds},
		{"earer ", regexp.MustCompile(`([Bb]earer )[\w.~+/=-]*[\d._=-][\w.~+/=-]{6,}()`), keepEnds},
		{"uthorization", regexp.MustCompile(`([Aa]uthorization\W{1,6}(?:Basic|Bearer|[Tt]oken) )[\w.~+/=-]+()`), keepEnds},
		{"eyJ", regexp.MustCompile(`\beyJ[\w-]{8,}\.[\w-]{8,}(\.[\w-]*)?`), Hidden},
		{"PRIVATE KEY", regexp.MustCompile(`(-----BEGIN [A-Z ]*PRIVATE KEY-----)(?s:.*?)(-----END|$)`), keepEnds},
		// A registry's login, as in Docker's config.json: plain, quoted, or in the data URL of a MachineConfig.
		{`auth"`, regexp.MustCompile(`("auth": *")[\w+/=]{8,}(")`), keepEnds},
		{`auth\`, regexp.MustCompile(`("auth\\+": *\\+")[\w+/=]{8,}(\\)`), keepEnds},
		{"%22auths%22", regexp.MustCompile(`(%22auths%22)[^\s"']+()`), keepEnds},
		{"PRIVATE%20KEY", regexp.MustCompile(`(PRIVATE%20KEY-----)[^\s"']+()`), keepEnds},
		// The same two in base64: {"auths, and -----BEGIN before PRIVATE, RSA PRIVATE, EC PRIVATE or OPENSSH.
		{"eyJhdXRocy", regexp.MustCompile(`eyJhdXRocy[\w+/=]+`), Hidden},
		{"LS0tLS1CRUdJTi", regexp.MustCompile(`LS0tLS1CRUdJTi(?:BQUklWQVRF|BSU0EgUFJJ|BFQyBQUklW|BPUEVOU1NI)[\w+/=]+`), Hidden},
		{"_", regexp.MustCompile(`\b(?:gh[opsur]_|github_pat_)\w{20,}`), Hidden},
		{"glpat-", regexp.MustCompile(`\bglpat-[\w-]{20,}`), Hidden},
		{"hooks.slack.com", regexp.MustCompile(`(hooks\.slack\.com/services/)[\w/]+()`), keepEnds},
	}
})

// Text masks the passwords in URLs, the values of credential-like names, well-known tokens, and the values of a
// Secret whose manifest the text quotes.
func Text(text string) string {
	text = withoutQuotedSecrets(text)
	for _, f := range forms() {
		if strings.Contains(text, f.hint) {
			text = f.pattern.ReplaceAllString(text, f.replacement)
		}
	}
	return namedValues(text)
}

// Lines is Text for the lines of a log, over which a private key or a manifest may run. It returns new lines.
func Lines(lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return strings.Split(Text(strings.Join(lines, "\n")), "\n")
}

// Field masks the value of a field or variable: all of it if its name is a credential's, and else as Text does.
func Field(name, value string) string {
	if holdsCredential(name, value) {
		return Hidden
	}
	return Text(value)
}

// assignment matches up to where a value begins: password=, "token": , --api-key and so on.
var assignment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([\w.-]*[A-Za-z])(\\*["']?(?: ?=>? ?|: *| +))(\\*["']|)`)
})

func namedValues(text string) string {
	if !strings.ContainsAny(text, "=:") && !strings.Contains(text, "--") || !mayNameCredential(text) {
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
		mayBeProse := strings.Contains(separator, ":") && quote == ""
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
		if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") || strings.HasPrefix(text, "map[") {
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
