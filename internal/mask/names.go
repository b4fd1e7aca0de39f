package mask

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// credentialEndings count also where they are run together with another word, as in PGPASSWORD.
	credentialEndings = []string{
		"password", "passwords", "passwd", "passphrase", "token", "secret", "credential", "credentials", "authorization",
		"apikey", "accesskey", "secretkey", "privatekey", "accountkey", "sharedkey", "signingkey", "encryptionkey", "licensekey",
		"masterkey", "authkey", "clientkeydata", "connectionstring", "kubeconfig", "passwordhash", "secretvalue", "tokenvalue",
		"secretkeybase", "appkey", "hmackey", "jwtkey", "sessionkey", "redisauth",
	}
	// credentialWords count only as a word of their own, since "bypass" is none.
	credentialWords = []string{"pass", "pwd", "pw", "psk", "sig", "signature", "cookie", "creds"}
	// referenceWords show that a name such as imagePullSecret refers to a Secret, and does not hold one.
	referenceWords = []string{"secret", "credential", "credentials", "creds", "kubeconfig"}
)

// IsCredential reports whether a field, variable or flag of this name holds a credential. It goes by the name's
// end, so adminPass and DB_PASSWORD do, and passwordFile and secretName do not.
func IsCredential(name string) bool {
	joined := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
	return slices.ContainsFunc(credentialEndings, func(ending string) bool { return strings.HasSuffix(joined, ending) }) ||
		slices.Contains(credentialWords, lastWord(name))
}

// mayNameCredential spares most text the search for names. Each name above holds one of its parts.
func mayNameCredential(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"pass", "pw", "psk", "token", "secret", "cred", "key", "auth", "sig", "cookie", "string", "config"},
		func(part string) bool { return strings.Contains(text, part) })
}

// lastWord splits at punctuation and at the capitals of camel case.
func lastWord(name string) string {
	start := 0
	for i := 1; i < len(name); i++ {
		before, here := rune(name[i-1]), rune(name[i])
		if !unicode.IsLetter(before) || unicode.IsLower(before) && unicode.IsUpper(here) {
			start = i
		}
	}
	return strings.ToLower(name[start:])
}

// holdsCredential leaves alone what says where a credential is, which a reader needs to see: a path, a variable,
// or the name of a Secret.
func holdsCredential(name, value string) bool {
	switch {
	case !IsCredential(name), strings.Trim(value, "*") == "", strings.HasPrefix(value, "***"), strings.HasPrefix(value, "$("),
		slices.Contains([]string{"true", "false", "null", "nil", "<nil>"}, value), isPath(value):
		return false
	case slices.Contains(referenceWords, lastWord(name)) && !strings.Contains(strings.ToLower(name), "client"):
		return !isObjectName(value)
	}
	return true
}

func isPath(value string) bool {
	return strings.HasPrefix(value, "/") && strings.Count(value, "/") > 1 && strings.Trim(value, lowerCase+digits+"-_./") == ""
}

// isObjectName is true of "db-creds" and "shop/db", and false of "hunter2" and of a long run of hexadecimal digits.
func isObjectName(value string) bool {
	return strings.Trim(value, lowerCase+digits+"-./") == "" && !strings.ContainsFunc(value, unicode.IsUpper) &&
		(strings.ContainsAny(value, "-/") || !strings.ContainsAny(value, digits))
}

const (
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
	digits    = "0123456789"
)
