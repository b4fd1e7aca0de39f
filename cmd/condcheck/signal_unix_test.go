//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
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
