//go:build action

package action

import (
	"bufio"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/condcheck/condcheck/test/internal/rig"
)

// recordArguments stands in for condcheck, and returns the arguments that it was given.
func (r *runner) recordArguments(variables values) []string {
	rig.Write(r.t, r.workspace+"/recorder", "#!/bin/sh\nprintf '%s\\0' \"$@\" >arguments\n")
	variables["INPUT_BINARY"] = "recorder"
	r.judge(variables)
	return strings.Split(strings.TrimSuffix(rig.Read(r.t, r.workspace+"/arguments"), "\x00"), "\x00")
}

func TestCommandIsSplitIntoWords(t *testing.T) {
	for command, want := range map[string][]string{
		"  get\tpods \r\n -A\n":          {"get", "pods", "-A"},
		"get \\\n  po\\\nds":             {"get", "pods"},
		`-l 'tier in (a, b)' "x y"z`:     {"-l", "tier in (a, b)", "x yz"},
		`a '' "" b`:                      {"a", "", "", "b"},
		`"it's" 'say "x"' \' \" a\ b \\`: {"it's", `say "x"`, "'", `"`, "a b", `\`},
		`"\"\\\$\n" 'C:\bin\' end\`:      {`"\$\n`, `C:\bin\`, `end\`},
		"$HOME $(id) `id` * ~ {a,b} #x":  {"$HOME", "$(id)", "`id`", "*", "~", "{a,b}", "#x"},
		`'|' \; "&&" a|b é`:              {"|", ";", "&&", "a|b", "é"},
		"sh -c 'one\ntwo'":               {"sh", "-c", "one\ntwo"},
	} {
		args := newRunner(t).recordArguments(values{"INPUT_COMMAND": command})
		if got := args[slices.Index(args, "--")+1:]; args[0] != "wait" || !slices.Equal(got, want) {
			t.Errorf("%q: got %s %q, want wait %q", command, args[0], got, want)
		}
	}
}

func TestEveryFlagIsAnInput(t *testing.T) {
	var action struct {
		Inputs, Outputs map[string]struct{ Value string }
		Runs            struct{ Steps []step }
	}
	rig.Must(t, yaml.Unmarshal([]byte(rig.Read(t, rig.Path(t, "action.yml"))), &action))
	variables := values{}
	for name, expression := range action.Runs.Steps[0].Env {
		if input, isInput := strings.CutPrefix(strings.Trim(expression, "${ }"), "inputs."); isInput {
			variables[name] = "value-of-" + input
		}
	}
	maps.Copy(variables, values{"INPUT_PATHS": "", "INPUT_ANNOTATIONS": "true", "INPUT_SUMMARY": "true", "INPUT_UPLOAD_SARIF": "false"})
	r := newRunner(t)
	args := r.recordArguments(variables)

	help := rig.Succeed(t, ".", nil, rig.Binary(t), "wait", "--help")
	flags := regexp.MustCompile(`(?m)^ +--([a-z-]+)`).FindAllStringSubmatch(help, -1)
	if len(flags) < 20 {
		t.Fatalf("found only %q in the help", flags)
	}
	for _, match := range flags {
		flag := match[1]
		if _, isInput := action.Inputs[flag]; flag != "format" && flag != "help" && (!isInput || !slices.Contains(args, "--"+flag+"=value-of-"+flag)) {
			t.Errorf("no input reaches --%s", flag)
		}
	}
	for _, arg := range args[1:slices.Index(args, "--")] {
		flag, _, _ := strings.Cut(arg, "=")
		rig.WantText(t, help, flag)
	}

	docs, written := rig.Read(t, rig.Path(t, "docs/ci.md")), r.result(nil).Outputs
	for name, output := range action.Outputs {
		if _, isSet := written[name]; !isSet || output.Value != "${{ steps.judge.outputs."+name+" }}" {
			t.Errorf("the output %s is not set", name)
		}
	}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(action.Inputs)), slices.Collect(maps.Keys(action.Outputs))) {
		if !strings.Contains(docs, "`"+name+"`") {
			t.Errorf("docs/ci.md does not mention %s", name)
		}
	}
	for _, s := range action.Runs.Steps {
		if strings.Contains(s.Run, "${{") || s.Uses != "" {
			t.Errorf("a step splices text into its script, or needs another action: %+v", s)
		}
	}
}

func TestFaultsSetOutputsAndAnnotate(t *testing.T) {
	for want, variables := range map[string]values{
		"set the input paths to judge a dump":   {"INPUT_PATHS": " \n"},
		"not both":                              {"INPUT_COMMAND": "cat healthy.yaml"},
		"the input timeout needs the input":     {"INPUT_TIMEOUT": "1m"},
		"unclosed '":                            {"INPUT_PATHS": "", "INPUT_COMMAND": "cat 'x"},
		"so | does not work":                    {"INPUT_PATHS": "", "INPUT_COMMAND": "cat x | cat"},
		"summary must be true or false":         {"INPUT_SUMMARY": "yes"},
		"no executable file: a%25%0A::error::b": {"INPUT_BINARY": "a%\n::error::b"},
		"no executable file: healthy.yaml":      {"INPUT_BINARY": "healthy.yaml"},
		"condcheck wrote no report":             {"INPUT_BINARY": "./silent"},
		"exit code 137":                         {"INPUT_BINARY": "./killed"},
		"Degradd":                               {"INPUT_FAIL_ON": "Degradd"},
		"architecture ARM is not supported":     {"INPUT_BINARY": "", "RUNNER_ARCH": "ARM"},
	} {
		t.Run(want, func(t *testing.T) {
			r := newRunner(t)
			rig.Write(t, r.workspace+"/silent", "#!/bin/sh\n")
			rig.Write(t, r.workspace+"/killed", "#!/bin/sh\nkill -KILL $$\n")
			r.env = values{"INPUT_BINARY": rig.Binary(t), "INPUT_PATHS": "healthy.yaml"}
			log, result := r.judge(variables)
			result.want(t, "failure", "status=Error", "exit-code=2", "healthy=0", "report-json=")
			rig.WantText(t, regexp.MustCompile(`(?m)^::error .*`).FindString(log), want)
		})
	}
}

func TestCancellingStillWritesReports(t *testing.T) {
	r := newRunner(t)
	command := r.script(rig.Path(t, "action/run.sh"),
		values{"INPUT_BINARY": rig.Binary(t), "INPUT_COMMAND": "cat progressing.yaml", "INPUT_TIMEOUT": "2m"})
	pipe, err := command.StdoutPipe()
	rig.Must(t, err)
	rig.Must(t, command.Start())
	for lines := bufio.NewScanner(pipe); lines.Scan() && !strings.Contains(lines.Text(), "exports"); {
		t.Log(lines.Text())
	}
	rig.Must(t, command.Process.Signal(syscall.SIGINT))
	rest, err := io.ReadAll(pipe)
	rig.Must(t, err)
	r.result(command.Wait()).want(t, "failure", "progressing=1")
	rig.WantText(t, strings.ToLower(string(rest)), "interrupted")
	rig.WantText(t, rig.Read(t, r.home+"/summary"), "exports")
}
