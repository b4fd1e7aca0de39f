//go:build action

package action

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"os"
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
	rig.Write(r.t, r.workspace+"/recorder", "#!/bin/sh\n[ \"$2\" != --help ] || echo github-output\nprintf '%s\\0' \"$@\" >arguments\n")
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

func TestClustersAreChecked(t *testing.T) {
	args := newRunner(t).recordArguments(values{"INPUT_CLUSTER": "east=a.yaml\nwest=b c.yaml\n"})
	if args[0] != "check" || !slices.Contains(args, "--cluster=east=a.yaml") || !slices.Contains(args, "--cluster=west=b c.yaml") || args[len(args)-1] != "--" {
		t.Errorf("got %q", args)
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
	maps.Copy(variables, values{"INPUT_PATHS": "", "INPUT_CLUSTER": "", "INPUT_COMMAND": "", "INPUT_ANNOTATIONS": "true", "INPUT_SUMMARY": "true", "INPUT_UPLOAD_SARIF": "true"})
	r := newRunner(t)
	args := r.recordArguments(variables)

	help := rig.Succeed(t, ".", nil, rig.Binary(t), "wait", "--help")
	flags := regexp.MustCompile(`(?m)^ +--([a-z-]+)`).FindAllStringSubmatch(help, -1)
	if len(flags) < 20 {
		t.Fatalf("found only %q in the help", flags)
	}
	for _, match := range flags {
		flag := match[1]
		input := cmp.Or(values{"filename": "manifests"}[flag], flag)
		if _, isInput := action.Inputs[input]; flag != "format" && flag != "help" && (!isInput || !slices.Contains(args, "--"+flag+"=value-of-"+input)) {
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
		"set only one of these":                 {"INPUT_COMMAND": "cat healthy.yaml"},
		"only one of these: a deploy":           {"INPUT_HELM_RELEASE": "shop"},
		"the input context needs the input":     {"INPUT_CONTEXT": "east"},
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

func TestKubeconfigTextIsKeptPrivateAndRemoved(t *testing.T) {
	const text = "apiVersion: v1\nusers:\n  - name: a"
	r := newRunner(t)
	r.install("stat")
	rig.Write(t, r.workspace+"/copier", `#!/bin/sh
[ "$2" != --help ] || echo github-output
for a; do case $a in --kubeconfig=*) stat -c %a "${a#*=}" | cat - "${a#*=}" >copy; printf %s "${a#*=}" >path ;; esac; done
`)
	log, _ := r.judge(values{"INPUT_BINARY": "copier", "INPUT_HELM_RELEASE": "shop", "INPUT_KUBECONFIG": text})
	if got := rig.Read(t, r.workspace+"/copy"); got != "600\n"+text+"\n" || strings.Contains(log, "users") {
		t.Errorf("condcheck got %q, and the log is %q", got, log)
	}
	if _, err := os.Stat(rig.Read(t, r.workspace+"/path")); err == nil {
		t.Error("the file is still there")
	}
}

// The stand-in gives reports that the first release wrote, and like it refuses the flags that came later.
func TestAnOlderBinaryStillGivesOutputs(t *testing.T) {
	r := newRunner(t)
	rig.Write(t, r.workspace+"/older", `#!/bin/sh
for a; do case $a in
--report=json=*) cp older.json "${a#*=*=}" ;;
--report=sarif=*) cp older.sarif "${a#*=*=}" ;;
*github-output*|--sarif-category*) exit 2 ;;
esac; done
exit 1
`)
	_, result := r.judge(values{"INPUT_BINARY": "older", "INPUT_PATHS": "degraded.yaml", "INPUT_UPLOAD_SARIF": "true", "INPUT_SARIF_CATEGORY": "east"})
	result.want(t, "failure", "status=Degraded", "exit-code=1", "degraded=1", "healthy=1", "missing=0")
	var sarif struct {
		Runs []struct{ AutomationDetails struct{ ID string } }
	}
	rig.Must(t, json.Unmarshal([]byte(rig.Read(t, result.Outputs["report-sarif"])), &sarif))
	if len(sarif.Runs) != 1 || sarif.Runs[0].AutomationDetails.ID != "east/" {
		t.Errorf("the SARIF report has %+v", sarif)
	}
	log, result := r.judge(values{"INPUT_BINARY": "older", "INPUT_HELM_RELEASE": "shop"})
	result.want(t, "failure", "status=Error", "exit-code=2")
	rig.WantText(t, log, "the input helm-release needs a newer condcheck")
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
