//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/wait"
)

const (
	waitReady = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, generation: 1}, spec: {replicas: 1},
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}}`
	waitPending = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, generation: 1}, spec: {replicas: 1}}`
)

type waitReport struct {
	ExitCode                int
	CapturedAt, ClockSource string
	Notices                 []string
}

func runWait(t *testing.T, args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(t.Context(), append([]string{"condcheck"}, args...), streams{strings.NewReader(""), &out, &errs})
	return code, out.String(), errs.String()
}

func readWaitReport(t *testing.T, path string) (r waitReport) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestWaitRefusesBadUsageWithoutRunningTheCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"":                                 "name the command after --",
		"touch ran -o yaml":                "name the command after --",
		"--timeout 0 -- touch ran":         "--timeout: must be longer than 0",
		"--interval 0s -- touch ran":       "--interval: must be longer than 0",
		"--command-timeout 5 -- touch ran": `--command-timeout: "5" is not a duration`,
		"--settle=-1s -- touch ran":        `--settle: "-1s" is not a duration`,
		"--save-snapshot - -- touch ran":   "--save-snapshot needs a file",
		"-f a -- touch ran":                "--filename is for a wait in which condcheck runs kubectl itself",
		"--context a -- touch ran":         "--context is for a wait",
		"-f absent":                        "absent",
		"-f=":                              "--filename needs a path",
		"-f . --helm-release=":             "--helm-release needs a name",
		"-f https://127.0.0.1/a.yaml":      "-f takes no URL",
		"-f . -R":                          "subfolders are always read",
		"-f a -n shop,data":                "-n takes one namespace",
		"-k a -k b":                        "--kustomize is given more than once",
		"-f - --baseline -":                "standard input can be read only once",
		"--expect absent -- touch ran":     "absent",
		"--policy absent -- touch ran":     "absent",
		"-- ./absent":                      "the command cannot be started",
		"--save-snapshot a --report json=./a -- touch ran": "--save-snapshot would overwrite a",
	} {
		code, _, stderr := runWait(t, strings.Fields("wait "+args)...)
		if _, err := os.Stat("ran"); code != 2 || !strings.Contains(stderr, want) || err == nil {
			t.Errorf("wait %s: exit %d, ran: %t, %q; want exit 2 and %q", args, code, err == nil, stderr, want)
		}
	}
}

func TestWaitRulesComeFromFlagsVariablesAndTheConfig(t *testing.T) {
	t.Chdir(t.TempDir())
	rulesOf := func(args ...string) (rules wait.Rules) {
		app := (&program{}).app("condcheck")
		app.Command("wait").Action = func(flags *cli.Context) error {
			v, err := readValues(flags)
			rules = v.waitRules()
			return err
		}
		if err := app.Run(append([]string{"condcheck", "wait"}, args...)); err != nil {
			t.Fatal(err)
		}
		return rules
	}
	want := wait.Rules{Timeout: 10 * time.Minute, Interval: 5 * time.Second, Settle: 15 * time.Second, CommandTimeout: 150 * time.Second}
	if got := rulesOf("--", "true"); got != want {
		t.Errorf("the defaults with a command are %+v, want %+v", got, want)
	}
	want.FailAfter = time.Minute
	if got := rulesOf(); got != want {
		t.Errorf("the defaults are %+v, want %+v", got, want)
	}
	if err := os.WriteFile(".condcheck.yaml", []byte("timeout: 1h\ninterval: 1h\nsettle: 1h\ncommandTimeout: 1h\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CONDCHECK_INTERVAL", "1m")
	want = wait.Rules{Timeout: time.Hour, Interval: time.Minute, CommandTimeout: time.Hour}
	if got := rulesOf("--settle", "0", "--fail-after", "0"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestWaitPassesAndSavesWhatCheckJudgesAlike(t *testing.T) {
	t.Chdir(t.TempDir())
	const script = `if [ -e second ]; then echo "$1"; elif [ -e first ]; then touch second; echo "$2"; else touch first; exit 1; fi`
	code, stdout, stderr := runWait(t, "wait", "--interval", "1ms", "--settle", "1ms", "--now", "2026-01-02T03:04:05Z", "-o", "json",
		"--report", "json=live.json", "--save-snapshot", "out/saved.json", "--", "sh", "-c", script, "sh", waitReady, waitPending)
	if code != 0 || !json.Valid([]byte(stdout)) || !strings.Contains(stderr, "✓ Deployment shop/web is Healthy") {
		t.Fatalf("exit %d\n%s\n%s", code, stdout, stderr)
	}
	live := readWaitReport(t, "live.json")
	if live.CapturedAt != "2026-01-02T03:04:05Z" || live.ClockSource != "flag" || !strings.Contains(live.Notices[0], "4 runs") {
		t.Errorf("got %+v", live)
	}
	code, _, _ = runWait(t, "out/saved.json", "--baseline", "out/saved.json", "--report", "json=offline.json")
	if offline := readWaitReport(t, "offline.json"); code != 0 || offline.CapturedAt != live.CapturedAt {
		t.Errorf("offline: exit %d, %+v", code, offline)
	}
}

func TestWaitSavesWhatWasExpected(t *testing.T) {
	t.Chdir(t.TempDir())
	const manifests = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}
{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {a: swordfish}}`
	if err := os.WriteFile("m.yaml", []byte(manifests), 0o600); err != nil {
		t.Fatal(err)
	}
	neighbour := strings.Replace(waitPending, "web", "other", 1)
	for printed, want := range map[string]int{waitReady + "\n" + neighbour: 0, neighbour: 1} {
		live, _, _ := runWait(t, "wait", "--settle", "0", "--fail-after", "1ms", "--interval", "1ms", "--expect", "m.yaml", "--only-expected",
			"--default-namespace", "shop", "--save-snapshot", "saved.json", "--", "echo", printed)
		offline, stdout, _ := runWait(t, "saved.json")
		if saved, _ := os.ReadFile("saved.json"); live != want || offline != want || strings.Contains(string(saved), "swordfish") {
			t.Errorf("exit %d live and %d offline, want %d\n%s\n%s", live, offline, want, stdout, saved)
		}
	}
}

func TestWaitReportsASnapshotThatCannotBeSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	code, stdout, _ := runWait(t, "wait", "--settle", "0", "--report", "json=r.json", "--save-snapshot", ".", "--", "echo", waitReady)
	if code != 2 || readWaitReport(t, "r.json").ExitCode != 2 || !strings.Contains(stdout, "cannot save the snapshot") {
		t.Errorf("exit %d\n%s", code, stdout)
	}
}

func TestWaitWritesItsReportsOnASignal(t *testing.T) {
	for _, test := range []struct {
		signal        syscall.Signal
		object, until string
		want          int
	}{
		{syscall.SIGINT, waitPending, "1 Progressing", 3},
		{syscall.SIGTERM, waitPending, "1 Progressing", 3},
		{syscall.SIGTERM, waitReady, "passing", 2},
	} {
		dir := t.TempDir()
		// The second run hangs, so the signal finds condcheck either asleep or with a child.
		command := exec.CommandContext(t.Context(), "condcheck", "wait", "--interval", "1ms", "--settle", "5m",
			"--report", "json=r.json", "--save-snapshot", "saved.json",
			"--", "sh", "-c", `[ -e once ] && sleep 900; touch once; echo "$0"`, test.object)
		command.Dir = dir
		stderr, err := command.StderrPipe()
		if err == nil {
			err = command.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			if strings.Contains(lines.Text(), test.until) {
				_ = command.Process.Signal(test.signal)
			}
		}
		_ = command.Wait() // The exit code is checked below.
		r := readWaitReport(t, filepath.Join(dir, "r.json"))
		if code := command.ProcessState.ExitCode(); code != test.want || r.ExitCode != code || !strings.Contains(r.Notices[0], "interrupted") {
			t.Errorf("%s: exit %d, want %d; %+v", test.signal, code, test.want, r)
		}
		if _, err := os.Stat(filepath.Join(dir, "saved.json")); err != nil {
			t.Error(err)
		}
	}
}
