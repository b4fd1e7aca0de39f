package errline

import (
	"regexp"
	"strings"
	"sync"
)

// These two lists are matched as they are written.
var (
	dataPrefixes = []string{
		"- ", "apiVersion:", "kind:", "metadata:", "spec:", "status:", "items:", "data:", "type:", "object:", "[{", `["`, "[[", "[ ",
		"message: ", "note: ", "reason: ", "action: ", "description: ", "name: ", "title: ", "summary: ",
	}
	// Where kubectl has several errors to report, it leaves out "error: ".
	kubectlErrors = []string{
		"Error from server", "Error in configuration", "Unable to connect to the server", "The connection to the server",
		"Unexpected error when reading response body", "The request is invalid", "Please enter Username:",
		"command terminated with exit code ", "error: You must be logged in", "error: the server", "the server doesn't have a resource type",
		"error: resource mapping not found", "resource mapping not found", `error: unable to recognize "`, `unable to recognize "`,
		`error: the path "`, `the path "`, "error: a container name must be specified",
		"the namespace from the provided object ",
	}
)

// The rest are matched in lower case.
var (
	warnings = []string{
		"warning: ", "warn[", "[warn", "no resources found", "flag --", "defaulted container ", "unable to use a tty",
		// Login shells and sudo say these and go on.
		"sudo: unable to resolve host", "sudo: unable to send audit", "sudo: setrlimit", "mesg: ", "could not chdir to home",
		"bash: cannot set terminal process group", "bash: no job control", "x11 forwarding request failed", "failed to add the host to the list",
	}
	// remarks may stand anywhere in a harmless line. They are from the banners of ssh servers, and from Helm.
	remarks = []string{": warning: ", "authorized access", "authorized use", "authorised access", "authorised use", "installing it now"}
	// subjects are what a heading is about, and qualifiers what it goes on with.
	subjects = []string{
		"pods", "nodes", "jobs", "events", "deployments", "services", "certificates", "namespaces", "resources", "objects",
	}
	qualifiers   = []string{"that", "which", "with", "without", "in"}
	refusals     = []string{" to ", "not ", "n't ", "no "}
	settings     = []string{"true", "false", "yes", "required", "enabled", "disabled"}
	headingMarks = []string{"==", "--", "**", ">>", "$ ", "+ ", "++ ", "::group::", "##[group]", "##[command]"}
	errorMarks   = []string{
		"error:", "error ", "erro[", "[error", "##[error", "::error", "fatal:", "fatal error", "fata[", "fatal[", "[fatal", "panic: ",
		"traceback (most recent call last)", "exception in thread ", "an error occurred",
		"ssh: ", "ssh_exchange_identification: ", "kex_exchange_identification: ", "client_loop: ", "packet_write_wait: ",
		"host key verification failed", "connection closed by ", "timeout: sending", "sudo: ", "[sudo] ", "sorry, ", "curl: (", "docker: ",
		"cannot connect to the docker daemon", "oci runtime exec failed", "the input device is not a tty", "the system cannot find the ",
		"<!doctype html", "<html", "<?xml", "upstream connect error", "no healthy upstream", "version https://git-lfs.",
		"<<<<<<< ", "su: ", "doas: ", "make: ***", "etcdserver: ", "signal: ", "please login as ", "bad owner or permissions",
	}
	failurePhrases = []string{
		"error:", "level=error", "level=fatal", "exception:", "failed to ", "failed:", " failed with ", " failed.", "failure:",
		"authentication fail", "unable to ", "cannot ", "can't ", "could not ", "couldn't ", "not found", "no such ", "does not exist",
		"denied", "forbidden", "unauthorized", "unauthenticated", "not authorized", "not allowed", "not permitted", "not logged in",
		" required", " expired", "invalid ", "timed out", "i/o timeout", "handshake timeout", "deadline exceeded", "quota exceeded",
		"connection refused", "connection reset", "connection lost", "lost connection", "closed by remote host", "broken pipe",
		"unreachable", "no route to host", "unexpected eof", "no space left", "out of memory", "too many ", "is not running",
		"bad gateway", "gateway timeout", "unavailable", "internal server error", "x509: ", "ensure crds are installed",
		": error ", "request timeout", "stream timeout", "not responding", "not in the sudoers", "no matches for kind", "bad request", "too large", "killed by ",
		"dial tcp", "default backend - 404", "not available", "not enough space", "insufficient permission", "format error", " is incorrect",
		"context canceled", "was canceled", "was cancelled", "terminated by ", "exiting due to", "identification has changed",
		"does not match the ", "to an https server", "to sign in", "please run ", "please log in", "no version is set",
	}
)

func anyOf(patterns ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) })
}

var (
	errorStart = anyOf(
		// A shell says that a command did not start, or was killed.
		`^(killed|terminated|segmentation fault|aborted|bus error|hangup|\^c|eof)(: \d+| \(core dumped\))?$`,
		`^\S+: line \d+: `, `^(\S*/|-)?(ba|z|da|k|fi)?sh: `, `^at line:\d+ char:`,
		// A filter in the pipe names what it could not read or write.
		`^\S+: (stdin|stdout|standard (in|out)put|(read|write) error): `,
		// A server or a proxy answers with nothing but a status.
		`^([45]\d\d:? )?(unauthorized|forbidden|access (is )?denied|bad gateway|gateway time-out|service unavailable)\.?$`,
		`^http/\S+ [45]\d\d\b`, `^[45]\d\d (gateway|request|proxy|too) `,
	)
	errorWithin = anyOf(`(: command|kubectl:) not found$`, `is not recognized as `, `exit(ed with)? (code|status):? [1-9]`, `: permission denied \(`)
	// truncation is how a CI system says that it has cut a log.
	truncation = anyOf(
		`\b(log|output)\b.*\b(limit|too (long|large)|exceeded|reached|truncated|clipped|omitted)\b`, `\bmax(imum)? (log|output)\b`,
		`\b(lines|bytes|characters|[km]i?b) (truncated|omitted|skipped|hidden)\b`, `\b(been|was) truncated`, `(\.\.\. ?|[\[(<])truncated`,
		`kb\.\. full log`, `no more output will be`, ` more lines`,
	)
	prompt = anyOf(`^(\S+'s |(please )?enter .*)?(pass(word|phrase|code)|username|(verification|mfa) code|otp|pin)( for .*)?:$`, `\(yes/no\S*\)\?$`)
)

// A pattern that may match anywhere runs only on a line that has a hint of it, which few do.

func hasErrorForm(text string) bool {
	return errorStart().MatchString(text) ||
		containsAny(text, []string{"not found", "not recognized", "exit", "denied"}) && errorWithin().MatchString(text)
}

func isTruncation(text string) bool {
	return containsAny(text, []string{"log", "output", "truncated", "lines", "omitted"}) && truncation().MatchString(withoutNames(text))
}

func isPrompt(text string) bool {
	return (strings.HasSuffix(text, ":") || strings.HasSuffix(text, "?")) && prompt().MatchString(text)
}
