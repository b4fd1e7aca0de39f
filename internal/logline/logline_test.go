package logline_test

import (
	"math/rand"
	"strings"
	"testing"
	"testing/quick"
	"unicode/utf8"

	"github.com/condcheck/condcheck/internal/logline"
)

func TestCause(t *testing.T) {
	for _, c := range []struct{ name, log, want string }{
		{"a banner explains nothing", "Ledger 2.4 (c) Example\nlistening on :8080", ""},
		{"an error word in a setting", "loaded { bf-error-rate : 0.01 }\nerror_log=/dev/stderr\n0 errors", ""},
		{"an error word in a routine line", "INFO registered the error handler\n" + `{"level":"info","msg":"failed jobs: 0"}`, ""},
		{"the last error", "ERROR cache is cold\nINFO retrying\nERROR no such table: loans\nINFO bye", "ERROR no such table: loans"},
		{"a fatal line outranks what follows", "FATAL bad licence\nERROR metrics were not flushed", "FATAL bad licence"},
		{"the reason, and not the farewell", "# Fatal error: can't open db: Permission denied\n# Fatal error at start, check the logs. Exiting.",
			"# Fatal error: can't open db: Permission denied"},
		{"a farewell with a reason", "ERROR slow disk\nERROR cannot read key.pem, exiting", "ERROR cannot read key.pem, exiting"},
		{"only a farewell", "ready\nERROR shutting down", "ERROR shutting down"},
		{"a shell's complaint", "starting\n/run.sh: line 4: serve: not found", "/run.sh: line 4: serve: not found"},
		{"a complaint long before the end", "optional file not found\na\nb\nc\nd", ""},
		{"an error that it survived", "ERROR no cache\n" + strings.Repeat("served\n", 20) + "cannot write /data", "cannot write /data"},
		{"colours and time", "2026-03-02T12:00:00.123Z 2026/03/02 12:00:00 \x1b[31m[emerg]\x1b[0m bind() failed", "[emerg] bind() failed"},
		{"klog", "I0302 12:00:00.1       1 main.go:9] flags: {}\nE0302 12:00:00.2       1 main.go:20] no bridge module", "no bridge module"},
		{"JSON", `{"level":"error","ts":1,"msg":"open store","error":"disk full"}` + "\n" + `{"level":"info","msg":"stopped"}`, "open store: disk full"},
		{"pino", `{"level":60,"err":{"type":"Error","message":"listen EADDRINUSE"},"msg":"crashed"}`, "crashed: listen EADDRINUSE"},
		{"JSON that was cut short", `{"severity":"ERROR","message":"the schema is too o…`, "the schema is too o…"},
		{"JSON with a trace", `{"level":"ERROR","message":"run failed","stack_trace":"a.BeanException: x\n\tat a.B.c(B.java:1)\nCaused by: a.SQLException: no table 7"}`,
			"run failed: a.SQLException: no table 7"},
		{"logfmt", `ts=1 level=error msg="load config" err="line 3: \"x\" is no key"`, `load config: line 3: "x" is no key`},
		{"Go", "panic: nil map\n[signal SIGSEGV: segmentation violation]\n\ngoroutine 1 [running]:\npanic({0x1, 0x2})\n\t/go/panic.go:7 +0x1\n" +
			"main.(*S).Fatal(0x0)\n\t/src/error.go:12 +0x1d\nexit status 2", "panic: nil map"},
		{"Java", "ERROR 1 --- [main] Application run failed\na.BeanCreationException: no bean\n\tat a.B.c(B.java:1)\n" +
			"Caused by: java.sql.SQLException: Access denied for user 'app'@'10.0.0.4'\n\tat a.Error.d(Error.java:2)\n\t... 40 more",
			"java.sql.SQLException: Access denied for user 'app'@'10.0.0.4'"},
		{"Java with a terse root", "a.PoolException: x\nCaused by: a.LinkException: no link to db\nThe driver got no packets.\n" +
			"Caused by: java.net.ConnectException: Connection refused\n\tat a.B.c(B.java:1)",
			"a.LinkException: no link to db; caused by java.net.ConnectException: Connection refused"},
		{"Java that dies of an earlier refusal", "a.SQLException: login denied\nERROR run failed\na.BeanException: x\nCaused by: a.OrmException: no dialect is set in 'orm'",
			"a.OrmException: no dialect is set in 'orm'; before that, a.SQLException: login denied"},
		{"a usage text", "Error: unknown flag: --fast\nFlags:\n  --level string  (default ERROR)", "Error: unknown flag: --fast"},
		{"an exception's details", "db.OperationalError: no route\n(More on this error at example.com)\n  fatal: true", "db.OperationalError: no route"},
		{"MongoDB", `{"s":"E","msg":"cannot start","attr":{"error":"read-only folder"}}`, "cannot start: read-only folder"},
		{"Spring's analysis", "ERROR 1 --- [main] Reporter :\n***\nAPPLICATION FAILED TO START\n***\nDescription:\n\nPort 80 was already in use.\nAction:\nStop it.",
			"Port 80 was already in use."},
		{"Python", "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    raise Fatal(error)\n    ^^^^\n" +
			"app.ImproperlyConfigured: KEY is empty\n[ERROR] Worker failed to boot.", "app.ImproperlyConfigured: KEY is empty"},
		{"Node", "node:internal/loader:1\n  throw err;\n  ^\nError: Cannot find module 'pg'\n    at load (node:internal/loader:1:1) {\n" +
			"  code: 'MODULE_NOT_FOUND'\n}\nNode.js v22.1.0\nnpm error command failed", "Error: Cannot find module 'pg'"},
		{"Rust", "thread 'main' panicked at src/main.rs:2:5:\nno port given\nnote: run with RUST_BACKTRACE=1",
			"thread 'main' panicked at src/main.rs:2:5: no port given"},
		{"credentials", "error: dial postgres://app:hunter2@db/x", "error: dial postgres://app:***@db/x"},
	} {
		if got := logline.Cause([]string{c.log}); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestALongLineKeepsBothEnds(t *testing.T) {
	got := logline.Text("start: " + strings.Repeat("é", 2000) + ": the reason")
	if !strings.HasPrefix(got, "start: ") || !strings.HasSuffix(got, ": the reason") || utf8.RuneCountInString(got) > 400 {
		t.Errorf("got %q", got)
	}
}

func TestACauseIsOneLineOfValidText(t *testing.T) {
	starts := []string{"", "{", `{"level":"error","msg":"`, `level=fatal msg="`, "Caused by: a.Error: ", "panic: ", "\x1b[", "2026-03-02T"}
	holds := func(start uint8, rest []byte) bool {
		got := logline.Cause([]string{starts[int(start)%len(starts)] + string(rest)})
		return utf8.ValidString(got) && !strings.Contains(got, "\n")
	}
	if err := quick.Check(holds, &quick.Config{MaxCount: 2000, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}
