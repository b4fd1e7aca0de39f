package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"condcheck": main})
}

// TestScripts runs testdata/script. Scripts find the repository at $ROOT, and have three commands of their own:
//
//	exits CODE ARGS...         runs condcheck and wants that exit code
//	judge CODE ARGS...         the same with -o json, leaving one line per fact on stdout
//	derive FROM TO OLD NEW...  copies a file, replacing each OLD by its NEW
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": scriptExits, "judge": scriptJudge, "derive": scriptDerive},
	})
}

func scriptExits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: exits CODE ARGS...")
	}
	code := 0
	err := ts.Exec("condcheck", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code is %d, want %s", code, args[0])
	}
}

// scriptJudge prints "ID STATUS REASON gates|passes|EXCUSE [CHANGE] [<- ROOT...]" for each resource,
// and a line for each incident, problem, notice and difference from the baseline.
func scriptJudge(ts *testscript.TestScript, negated bool, args []string) {
	scriptExits(ts, negated, append(args, "-o", "json"))
	type former struct{ Kind, Name string }
	var report struct {
		ExitCode  int
		Resources []struct {
			ID, Status, Reason, NotGatingReason, Change string
			Gates                                       bool
			RootCauses                                  []struct{ ID string }
		}
		Incidents []struct{ Resources, RootCauses []string }
		Problems  []struct {
			Type, File, Message string
			Line                int
		}
		Notices  []string
		Baseline struct{ Fixed, Disappeared []former }
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &report))
	if strconv.Itoa(report.ExitCode) != args[0] {
		ts.Fatalf("exitCode is %d in the report, want %s", report.ExitCode, args[0])
	}
	out, ids := ts.Stdout(), map[string]bool{}
	for _, r := range report.Resources {
		if ids[r.ID] {
			ts.Fatalf("the id %s is not unique", r.ID)
		}
		ids[r.ID] = true
		words := []string{r.ID, r.Status, r.Reason, r.NotGatingReason, r.Change}
		if r.Gates {
			words[3] += "gates"
		} else if r.NotGatingReason == "" {
			words[3] = "passes"
		}
		for _, root := range r.RootCauses {
			words = append(words, "<-", root.ID)
		}
		fmt.Fprintln(out, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	for _, incident := range report.Incidents {
		fmt.Fprintln(out, "incident", incident.Resources, "<-", incident.RootCauses)
	}
	for _, problem := range report.Problems {
		fmt.Fprintf(out, "problem %s %s:%d %s\n", problem.Type, problem.File, problem.Line, problem.Message)
	}
	for _, notice := range report.Notices {
		fmt.Fprintln(out, "notice", notice)
	}
	for _, object := range report.Baseline.Fixed {
		fmt.Fprintln(out, "fixed", object.Kind, object.Name)
	}
	for _, object := range report.Baseline.Disappeared {
		fmt.Fprintln(out, "disappeared", object.Kind, object.Name)
	}
}

func scriptDerive(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 4 || len(args)%2 != 0 {
		ts.Fatalf("usage: derive FROM TO OLD NEW...")
	}
	text := ts.ReadFile(args[0])
	for pairs := args[2:]; len(pairs) > 0; pairs = pairs[2:] {
		if !strings.Contains(text, pairs[0]) {
			ts.Fatalf("%s does not hold %q", args[0], pairs[0])
		}
		text = strings.ReplaceAll(text, pairs[0], pairs[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text), 0o600))
}
