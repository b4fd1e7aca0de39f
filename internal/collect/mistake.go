package collect

import (
	"regexp"
	"strings"
)

// Mistake is a fault that trying again cannot fix.
type Mistake struct{ Cause error }

func (m Mistake) Error() string { return m.Cause.Error() }

func (m Mistake) Unwrap() error { return m.Cause }

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

var (
	misuse = anyOf(
		// The arguments.
		`^[Ee]rror: (unknown (command|flag|shorthand flag)|flag needs an argument|invalid argument ".*" for ".*" flag)`,
		`^error: (unable to match a printer|[Yy]ou must specify the type of resource|Required resource not specified)`,
		`^error: (there is no need to specify a resource type|name cannot be provided when|a resource cannot be retrieved by name)`,
		`^error: (arguments in resource/name form|only one of -f or -k|when paths, URLs, or stdin is provided)`,
		`^error: (invalid (namespace|resource name) "|resource\(s\) were provided, but no name)`,
		// A selector.
		`^Error from server \(BadRequest\): Unable to find ".*" that match label selector`,
		`^error: .*(unable to parse requirement|invalid selector|selector ".*" is not valid)`,
		// The manifests.
		`^error: (the path ".*" does not exist|error reading \[.*\]: recognized file extensions|error parsing .*: error converting YAML)`,
		`^(error: )?(unable to find one of 'kustomization|must build at directory)`,
		// The kubeconfig. Without one, kubectl falls back on an address of its own.
		`^Error in configuration`, `^[Ee]rror: .*(context ".*" does not exist|cannot locate context|context was not found)`,
		`^error: (no server found for cluster|(auth info|cluster) ".*" does not exist|stat .*: no such file|error loading config file)`,
		`^The connection to the server localhost:8080 was refused`, `invalid configuration: `,
		// The kubeconfig's credentials.
		`getting credentials: exec: executable .* not found`, `exec plugin: invalid apiVersion`, `auth plugin has been removed`,
		`no Auth Provider found`, `unable to read (client-cert|client-key|certificate-authority) `, `unable to load root certificates`,
		`tls: (failed to (find any PEM|parse private key)|private key does not match)`, `^Please enter Username:`,
		// Helm's release, and a program that a shell cannot find.
		`^Error: .*(release: not found|[Rr]elease name is invalid)`, `\b(kubectl|helm|kustomize|oc): (command )?not found$`,
	)
	// unwelcome is a mistake only before the cluster has answered once. Later it may be a token that is being renewed.
	unwelcome = anyOf(`You must be logged in to the server`, `the server has asked for the client to provide credentials`,
		`x509: `, `^Error.* is forbidden: `)
)

// IsMisuse reports whether a line of standard error says that kubectl or helm was called wrongly.
func IsMisuse(line string) bool { return misuse.MatchString(line) }
