//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const exampleDump = "../../testdata/snapshots/example.yaml"

func TestAClosedPipeCostsNeitherTheExitCodeNorAReport(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	file := filepath.Join(t.TempDir(), "report.json")
	for want, args := range map[int][]string{
		1: {exampleDump, "--report", "json=" + file},
		0: {"explain", "deploy/payments", exampleDump},
	} {
		var stderr bytes.Buffer
		command := exec.Command("condcheck", args...)
		command.Stdout, command.Stderr = writer, &stderr
		if err := command.Run(); command.ProcessState.ExitCode() != want || stderr.Len() > 0 {
			t.Errorf("%v: %v, want exit %d and silence; it said %q", args, err, want, &stderr)
		}
	}
	if text, err := os.ReadFile(file); err != nil || !json.Valid(text) {
		t.Errorf("the report is not whole: %v", err)
	}
}

func TestAnInterruptLeavesTheEarlierReport(t *testing.T) {
	for _, args := range [][]string{{"-"}, {exampleDump, "--baseline", "-"}, {exampleDump, "--expect", "-"}} {
		folder := t.TempDir()
		file := filepath.Join(folder, "report.json")
		if err := os.WriteFile(file, []byte("earlier"), 0o600); err != nil {
			t.Fatal(err)
		}
		command := exec.Command("condcheck", append(args, "--report", "json="+file)...)
		stdin, err := command.StdinPipe()
		if err == nil {
			err = command.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		// This is more than a pipe holds, so the write ends only once the program is reading.
		if _, err := stdin.Write([]byte(strings.Repeat("# more to come\n", 20_000))); err != nil {
			t.Error(err)
		}
		if err := command.Process.Signal(os.Interrupt); err != nil {
			t.Error(err)
		}
		err = command.Wait()
		text, _ := os.ReadFile(file)
		if left, _ := os.ReadDir(folder); command.ProcessState.ExitCode() != 2 || string(text) != "earlier" || len(left) != 1 {
			t.Errorf("%v: %v, leaving %v with %q", args, err, left, text)
		}
	}
}

func TestAPauseIsNoPolicyError(t *testing.T) {
	const policy = `# METADATA
# custom:
#   checks:
#     apps: [Deployment]
package slow

notes contains {"message": "counted"} if {
	input.name == "payments"
	print("counting")
	count([i | some i in numbers.range(1, 20000); i % 2 == 0]) > 0
}`
	file := filepath.Join(t.TempDir(), "slow.rego")
	if err := os.WriteFile(file, []byte(policy), 0o600); err != nil {
		t.Fatal(err)
	}
	const limit = 3 * time.Second
	command := exec.Command("condcheck", exampleDump, "--policy", file, "--policy-timeout", limit.String())
	stderr, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	said := bufio.NewReader(stderr)
	if line, err := said.ReadString('\n'); err != nil || !strings.Contains(line, "counting") {
		t.Errorf("it printed %q: %v", line, err)
	}
	err = command.Process.Signal(syscall.SIGSTOP)
	time.Sleep(limit + limit/10)
	if err := errors.Join(err, command.Process.Signal(syscall.SIGCONT)); err != nil {
		t.Error(err)
	}
	rest, _ := io.ReadAll(said)
	if err := command.Wait(); command.ProcessState.ExitCode() != 1 {
		t.Errorf("%v, want exit 1; it said %q", err, rest)
	}
}
