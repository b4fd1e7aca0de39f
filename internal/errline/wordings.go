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
	// remarks may stand anywhere in a harmless line. The last are from the banners of ssh servers.
	remarks = []string{": warning: ", "authorized access", "authorized use", "authorised access", "authorised use"}
	// subjects end a short heading such as "Unreachable nodes".
	subjects     = []string{"pods", "nodes", "jobs", "events", "deployments", "services", "certificates", "resources", "objects"}
	headingMarks = []string{"==", "--", "**", ">>", "$ ", "+ ", "++ ", "::group::", "##[group]", "##[command]"}
	errorMarks   = []string{
		"error:", "error ", "erro[", "[error", "##[error", "::error", "fatal:", "fatal error", "fata[", "[fatal", "panic: ",
		"traceback (most recent call last)", "exception in thread ", "an error occurred",
		"ssh: ", "ssh_exchange_identification: ", "kex_exchange_identification: ", "client_loop: ", "packet_write_wait: ",
		"host key verification failed", "connection closed by ", "timeout: sending", "sudo: ", "[sudo] ", "sorry, ", "curl: (", "docker: ",
		"cannot connect to the docker daemon", "oci runtime exec failed", "the input device is not a tty", "the system cannot find the ",
		"<!doctype html", "<html", "<?xml", "upstream connect error", "no healthy upstream", "version https://git-lfs.",
	}
	// truncations are how CI systems say that they have cut a log.
	truncations = []string{
		"log exceeded limit", "maximum log length", "log size limit", "log length exceeded", "output is too large", "output limit",
		"has been truncated", "was truncated", "output truncated", "log truncated", "lines truncated", "bytes truncated",
		"...truncated", "... truncated", "[truncated", "(truncated", "<truncated", "output clipped", "kb.. full log",
		"no more output will be", " more lines", "lines omitted", "log omitted", "log size exceeded",
	}
	prompts        = []string{"password", "passphrase", "passcode"}
	failurePhrases = []string{
		"error:", "level=error", "level=fatal", "exception:", "failed to ", "failed:", " failed with ", " failed.", "failure:",
		"authentication failed", "unable to ", "cannot ", "can't ", "could not ", "couldn't ", "not found", "no such ", "does not exist",
		"denied", "forbidden", "unauthorized", "unauthenticated", "not authorized", "not allowed", "not permitted", "not logged in",
		" required", " expired", "invalid ", "timed out", "i/o timeout", "handshake timeout", "deadline exceeded", "quota exceeded",
		"connection refused", "connection reset", "connection lost", "lost connection", "closed by remote host", "broken pipe",
		"unreachable", "no route to host", "unexpected eof", "no space left", "out of memory", "too many ", "is not running",
		"bad gateway", "gateway time", "service unavailable", "internal server error", "x509: ", "ensure crds are installed",
		": error ", "request timeout", "not responding", "not in the sudoers", "no matches for kind", "bad request", "too large", "killed by ",
		"dial tcp", "default backend - 404",
	}
)

// forms are errors that take a pattern. It runs only on a line that has the hint, which few do.
var forms = sync.OnceValue(func() map[string]*regexp.Regexp {
	killed := regexp.MustCompile(`^(killed|terminated|segmentation fault|aborted|bus error)(: \d+| \(core dumped\))?$`)
	status := regexp.MustCompile(`^([45]\d\d:? )?(unauthorized|forbidden|access (is )?denied|bad gateway|service unavailable)\.?$`)
	return map[string]*regexp.Regexp{
		// A shell says that a command did not start, or was killed.
		"killed": killed, "terminated": killed, "fault": killed, "aborted": killed, "bus error": killed,
		": line ":        regexp.MustCompile(`^\S+: line \d+: `),
		"sh: ":           regexp.MustCompile(`^(\S*/|-)?(ba|z|da|k|fi)?sh: `),
		"not found":      regexp.MustCompile(`(: command not found|kubectl: not found)$`),
		"not recognized": regexp.MustCompile(`is not recognized as `),
		"exit":           regexp.MustCompile(`exit(ed with)? (code|status):? [1-9]`),
		// A server or a proxy answers with nothing but a status.
		"unauthorized": status, "forbidden": status, "access ": status, "gateway": status, "unavailable": status,
		"http/":  regexp.MustCompile(`^http/\S+ [45]\d\d\b`),
		"denied": regexp.MustCompile(`: permission denied \(`),
		// A prompt has gone to the file.
		"pass": regexp.MustCompile(`^(\S+'s |enter .*)?pass(word|phrase|code)( for .*)?:$`),
	}
})

func hasErrorForm(text string) bool {
	for hint, pattern := range forms() {
		if strings.Contains(text, hint) && pattern.MatchString(text) {
			return true
		}
	}
	return false
}
