//go:build unix

package process

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func runScript(ctx context.Context, script string, args ...string) (Result, string, error) {
	var stdout strings.Builder
	result, err := Run(ctx, append([]string{"sh", "-c", script, "sh"}, args...), func(r io.Reader) error {
		_, err := io.Copy(&stdout, r)
		return err
	})
	return result, stdout.String(), err
}

func TestRunKeepsTheStreamsApartAndUsesNoShell(t *testing.T) {
	result, stdout, err := runScript(t.Context(), `cat; printf %s "$1"; echo oops >&2; exit 7`, "$HOME; *")
	if err != nil || stdout != "$HOME; *" || result.Stderr != "oops\n" || result.ExitCode != 7 || result.Printed != 8 {
		t.Errorf("got %+v, %q, %v", result, stdout, err)
	}
}

func TestRunNamesASignal(t *testing.T) {
	if result, _, err := runScript(t.Context(), `kill -KILL $$`); err != nil || result.ExitCode != -1 || result.Ending != "signal: killed" {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestRunDrainsWhatIsNotRead(t *testing.T) {
	const script = `dd if=/dev/zero bs=1024 count=2048 >&2; dd if=/dev/zero bs=1024 count=2048`
	result, err := Run(t.Context(), []string{"sh", "-c", script}, func(io.Reader) error { return nil })
	if err != nil || result.Printed != 2<<20 || len(result.Stderr) != maxStderr || !result.StderrCut {
		t.Errorf("printed %d, kept %d of standard error, cut: %t, %v", result.Printed, len(result.Stderr), result.StderrCut, err)
	}
}

func TestRunCannotStart(t *testing.T) {
	_, err := Run(t.Context(), []string{filepath.Join(t.TempDir(), "absent")}, nil)
	if _, ok := errors.AsType[StartError](err); !ok {
		t.Errorf("got %v", err)
	}
}

// Each script holds a FIFO open in all its processes, so the FIFO ends when the last of them is gone.
// A survivor makes the test hang.
func TestRunLeavesNothingRunning(t *testing.T) {
	for name, test := range map[string]struct {
		script string
		cancel bool
	}{
		"a grandchild that holds the pipes": {script: `sleep 900 & echo ready >&3; echo done`},
		"a grandchild that let go of them":  {script: `sleep 900 >/dev/null 2>&1 & echo ready >&3; echo done`},
		"a grandchild that keeps talking":   {script: `(while :; do echo x >&2; done) & echo ready >&3; echo done`},
		"a hang":                            {script: `sleep 900 & echo ready >&3; wait`, cancel: true},
		"a hang that ignores being asked":   {script: `trap "" TERM; sleep 900 & echo ready >&3; wait`, cancel: true},
		"a hang after the output has ended": {script: `exec >&-; sleep 900 & echo ready >&3; wait`, cancel: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "fifo")
			if err := syscall.Mkfifo(path, 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			allGone := make(chan error, 1)
			go func() {
				fifo, err := os.Open(path)
				if err == nil {
					defer fifo.Close()
					if _, err = fifo.Read(make([]byte, 1)); test.cancel {
						cancel()
					}
					_, _ = io.Copy(io.Discard, fifo)
				}
				allGone <- err
			}()
			result, stdout, err := runScript(ctx, `exec 3>"$1"; echo early >&2; `+test.script, path)
			if test.cancel && !errors.Is(err, context.Canceled) || !test.cancel && (err != nil || stdout != "done\n") {
				t.Errorf("got %q, %v", stdout, err)
			}
			if !strings.HasPrefix(result.Stderr, "early\n") {
				t.Errorf("standard error was lost: %.40q", result.Stderr)
			}
			if err := <-allGone; err != nil {
				t.Error(err)
			}
		})
	}
}
