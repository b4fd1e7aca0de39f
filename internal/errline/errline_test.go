package errline

import "testing"

func TestClassify(t *testing.T) {
	for want, lines := range map[Kind][]string{
		Plain: {
			"", "done", "=== pods that failed to start ===", "Pods that could not start:", "Checking for pods that cannot start",
			"Failed pods", "Unreachable nodes", "refresh: 5m", "namespace: error-pages", "+ kubectl get pods --ignore-not-found", "Connection to bastion closed.",
			"message: 'Error: failed to pull image'", "reason: Forbidden", "  error: inside an object", `{"error": "x"}`, `["error: x"]`,
			"# error: a comment", "- error: an item", "[INFO] done", "--- pods ---", "errors: []", "Errors", "Using cached token",
			"Pods that failed to start", "Now dumping pods which cannot be scheduled", "Forbidden namespaces", "Namespace access-denied-page",
			"sudo: false", "errorText: unable to connect", "Pods of log-limit-test",
		},
		Warning: {
			"Warning: v1 Endpoints is deprecated", "\x1b[33;1mWarning:\x1b[0m old", "E1225 11:45:24.052442 7 memcache.go:287] couldn't get",
			"bash: warning: setlocale: LC_ALL: cannot change locale", "sudo: unable to resolve host ci: Name or service not known",
			"No resources found in shop namespace.", "Unauthorized access is prohibited.", "Unable to use a TTY - input is not a terminal",
		},
		Suspect: {
			`Get "https://10.0.0.1/api": dial tcp 10.0.0.1:443: connection refused`, "tsh: access to the cluster was denied",
			"Connection to bastion closed by remote host.", "Proxy Authentication Required", "Your session has expired",
			"kubectl: error while loading shared libraries", "Timeout, server bastion not responding.",
			`time="2026-01-02" level=fatal msg="no"`, "proxyconnect tcp: dial tcp: lookup proxy: no such host",
			"failed to list pods in namespace shop", "cannot list pods", "Command 'kubectl' not found, but can be installed with:",
			"The operation was canceled.", "There is not enough space on the disk.", "exec /bin/kubectl: exec format error",
		},
		Error: {
			"error: unknown flag: --x", "\x1b[1m\x1b[31mError:\x1b[0m no", "ERROR: (gcloud.auth) no", "F1225 11:45:24.052442 7 a.go:1] no",
			"user@bastion: Permission denied (publickey).", "ssh: connect to host a port 22: Connection timed out", "Host key verification failed.",
			"sudo: a password is required", "[sudo] password for ci: ", "Password:", "ci@host's password: ", "Enter passphrase for key '/id':",
			"Error response from daemon: No such container: kind", "Cannot connect to the Docker daemon at unix:///var/run/docker.sock.",
			"<html><head><title>502</title>", "Unauthorized", "403 Forbidden", "HTTP/1.1 407 Proxy Authentication Required",
			"'kubectl' is not recognized as an internal or external command,", "kubectl : The term 'kubectl' is not recognized as the name of a cmdlet",
			"-bash: kubectl: command not found", "./dump.sh: line 4:  812 Killed      kubectl get pods", "Killed", "/bin/sh: 1: oc: not found",
			"zsh: killed     kubectl get pods", "WARNING: the output was truncated", "Job's log exceeded limit of 4194304 bytes.", "... output truncated ...", "--- 412 lines truncated ---", "[...truncated 3 MB...]",
			"##[error]Process completed with exit code 1.", "version https://git-lfs.github.com/spec/v1",
			"Please enter Password: ", "Username: ", "Are you sure you want to continue connecting (yes/no/[fingerprint])? ", "su: Authentication failure",
			"This log is too long to be displayed.", "<<< 3512 lines skipped >>>", "Max Log Size reached. Aborting.", "504 Gateway Time-out",
			"--output truncated--", "gzip: stdin: not in gzip format", "<<<<<<< HEAD", "error: false start",
		},
		KubectlError: {
			"\x1b[91mError from server (Forbidden): no\x1b[0m", "kubectl : error: You must be logged in to the server",
			`resource mapping not found for name: "v" namespace: "" from "v.yaml": no matches for kind "Widget"`, `the path "a.yaml" does not exist`,
			"\x1b[?25h\x1b(BError from server (Conflict): no", "12:00:01 Error from server (Conflict): no",
		},
	} {
		for _, line := range lines {
			if got := Classify([]byte(line)); got != want {
				t.Errorf("%q is of kind %d, want %d", line, got, want)
			}
		}
	}
}

func TestQuote(t *testing.T) {
	for line, want := range map[string]string{
		"\x1b[91mError: no\x1b[0m\r\n":              "Error: no",
		`error: cannot apply {"data":{"a":"b"}}`:    "error: cannot apply ...",
		"error: https://ci:hunter2@proxy:3128 says": "error: https://ci:***@proxy:3128 says",
	} {
		if got := Quote(line); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
