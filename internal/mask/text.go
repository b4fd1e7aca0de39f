// Package mask takes credentials out of what condcheck shows and saves, since reports are made to be forwarded.
// It goes by names and well-known forms, so a password that stands alone in a sentence is not found.
package mask

import (
	"regexp"
	"strings"
	"sync"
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
		{"@", regexp.MustCompile(`(:\\?/\\?/[^\s:/\[]*:)(?:\d*[^\s\d/"'][^\s"']*|\d+)(@)`), keepEnds},
		{"://", regexp.MustCompile(`(://)[\w.~-]{20,}(@)`), keepEnds},
		// A long line may have been cut within the password.
		{"…", regexp.MustCompile(`(://[^\s:/@\[]*:)\d*[^\s\d/@][^\s/@]*(…)$`), keepEnds},
		{"@tcp(", regexp.MustCompile(`(\w:)[^\s:/]+(@tcp\()`), keepEnds},
		{"curl ", regexp.MustCompile(`(curl .*?(?:-u|--user)[ =]["']?[^\s:]+:)[^\s"']+()`), keepEnds},
		{" -p", regexp.MustCompile(`(\b(?:mysql|mariadb)\S* .*?\B-p)[^\s"']+()`), keepEnds},
		{" '", regexp.MustCompile(`((?:PASSWORD|IDENTIFIED(?: WITH \w+)? BY|with password) ')[^']+(')`), keepEnds},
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
		{"xox", regexp.MustCompile(`\bxox[abpr]-[\w-]{20,}`), Hidden},
		{"hvs.", regexp.MustCompile(`\bhvs\.[\w-]{20,}`), Hidden},
		{"hooks", regexp.MustCompile(`(hooks\.slack\.com/services/|discord\.com/api/webhooks/)[\w/-]+()`), keepEnds},
		{"/bot", regexp.MustCompile(`(api\.telegram\.org/bot)[\w:-]+()`), keepEnds},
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
	if !mayNameCredential(text) {
		return text
	}
	return namedValues(distantValues(text))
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
