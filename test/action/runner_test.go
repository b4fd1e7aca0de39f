//go:build action

// Package action tests action.yml under act, and its scripts by themselves. Run it with .ci/run action.
package action

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

func TestMain(m *testing.M) { rig.RunIsolated(m) }

// runnerPrograms are all that the scripts find on PATH: no jq and no Go.
const runnerPrograms = `awk base64 bash cat chmod cp curl cut dirname find git gzip head ln mkdir mktemp mv rm sed sh sha256sum
	sleep sort tail tar tee touch tr unzip`

type values = map[string]string

// runner is a machine that runs jobs. Its folders have spaces in their names.
type runner struct {
	t                           *testing.T
	home, workspace, bin, cache string
	env                         values
}

func newRunner(t *testing.T) *runner {
	t.Helper()
	home := filepath.Join(t.TempDir(), "the runner")
	r := &runner{t: t, home: home, workspace: home + "/work space", bin: home + "/bin", cache: home + "/tool cache", env: values{}}
	rig.Must(t, os.CopyFS(r.workspace, os.DirFS("testdata")))
	rig.Must(t, os.Mkdir(r.bin, 0o777))
	rig.Must(t, os.Mkdir(r.home+"/temp", 0o777))
	for name := range strings.FieldsSeq(runnerPrograms) {
		r.install(name)
	}
	return r
}

func (r *runner) install(program string) {
	rig.Must(r.t, os.Symlink(rig.Program(r.t, program), filepath.Join(r.bin, program)))
}

type step struct {
	ID              string `json:"id,omitempty"`
	Uses            string `json:"uses,omitempty"`
	With            values `json:"with,omitempty"`
	Run             string `json:"run,omitempty"`
	Env             values `json:"env,omitempty"`
	If              string `json:"if,omitempty"`
	ContinueOnError bool   `json:"continue-on-error,omitempty"`
}

// gate is a step that uses the action with the binary under test.
func (r *runner) gate(id string, inputs values) step {
	with := values{"binary": rig.Binary(r.t)}
	maps.Copy(with, inputs)
	return step{ID: id, Uses: "./gate", With: with, ContinueOnError: true}
}

type stepResult struct {
	Outcome string
	Outputs values
}

type jobResult struct {
	log    string
	failed bool
	steps  map[string]stepResult
	// workspace is a copy of the job's workspace as it was left.
	workspace string
}

// job runs steps under act. Each step that uses a remote action gets the checkout.
func (r *runner) job(steps ...step) jobResult {
	t := r.t
	t.Helper()
	rig.CopyCheckout(t, r.workspace+"/gate", "action.yml", "action")
	args := []string{
		"env", "-i", "PATH=" + r.bin, "HOME=" + r.home, "ACT_DISABLE_VERSION_CHECK=1", "DOCKER_HOST=unix:///no-docker.sock",
		"XDG_CACHE_HOME=" + t.TempDir(), // act cannot start a script whose path has a space.
		rig.Program(t, "act"), "push", "-P", "ubuntu-latest=-self-hosted", "--action-offline-mode", "--no-cache-server",
		"--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1", "--container-daemon-socket", "-",
		"-s", "GITHUB_TOKEN=test-token",
	}
	for name, value := range r.env {
		args = append(args, "--env", name+"="+value)
	}
	source := t.TempDir()
	for _, s := range steps {
		if strings.Contains(s.Uses, "@") {
			rig.CopyCheckout(t, source, append(sourcePaths(t), "action.yml", "action")...)
			args = append(args, "--local-repository", s.Uses+"="+source)
		}
	}
	result := jobResult{workspace: t.TempDir()}
	record := step{
		If: "always()", Run: `cp -R . "$RESULT" && echo "$STEPS" >"$RESULT/steps.json"`,
		Env: values{"RESULT": result.workspace, "STEPS": "${{ toJSON(steps) }}"},
	}
	list, err := json.Marshal(append(append([]step{{Uses: "actions/checkout@v5"}}, steps...), record))
	rig.Must(t, err)
	rig.Write(t, r.workspace+"/.github/workflows/deploy.yml",
		"name: deploy\non: push\njobs:\n  verify:\n    runs-on: ubuntu-latest\n    strategy: {matrix: {cluster: [east]}}\n    steps: "+string(list))
	rig.Git(t, r.workspace, "init", "--quiet", "--initial-branch=main")
	rig.Git(t, r.workspace, "config", "remote.origin.url", "http://127.0.0.1/example/shop")
	rig.Git(t, r.workspace, "commit", "--quiet", "--allow-empty", "--message=Start")

	log, code := rig.Run(t, r.workspace, nil, args...)
	result.log, result.failed = log, code != 0
	t.Log(log)
	rig.Must(t, json.Unmarshal([]byte(rig.Read(t, result.workspace+"/steps.json")), &result.steps))
	return result
}

// script prepares one of the action's scripts as a runner would start it, without act.
func (r *runner) script(path string, variables values) *exec.Cmd {
	env := values{
		"PATH": r.bin, "HOME": r.home, "RUNNER_OS": "Linux", "RUNNER_ARCH": "X64", "RUNNER_TEMP": r.home + "/temp", "RUNNER_TOOL_CACHE": r.cache,
		"GITHUB_OUTPUT": r.home + "/output", "GITHUB_STEP_SUMMARY": r.home + "/summary",
		"INPUT_ANNOTATIONS": "true", "INPUT_SUMMARY": "true", "INPUT_UPLOAD_SARIF": "false",
	}
	maps.Copy(env, r.env)
	maps.Copy(env, variables)
	rig.Write(r.t, env["GITHUB_OUTPUT"], "")
	command := exec.CommandContext(r.t.Context(), r.bin+"/bash", path)
	command.Dir = r.workspace
	for name, value := range env {
		command.Env = append(command.Env, name+"="+value)
	}
	return command
}

// judge runs the action's first step.
func (r *runner) judge(variables values) (log string, result stepResult) {
	return r.judgeFrom(rig.Path(r.t, "."), variables)
}

func (r *runner) judgeFrom(actionPath string, variables values) (log string, result stepResult) {
	printed, err := r.script(actionPath+"/action/run.sh", variables).CombinedOutput()
	r.t.Log(string(printed))
	return string(printed), r.result(err)
}

func (r *runner) result(err error) stepResult {
	result := stepResult{Outcome: "success", Outputs: values{}}
	if err != nil {
		result.Outcome = "failure"
	}
	for line := range strings.Lines(rig.Read(r.t, r.home+"/output")) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		result.Outputs[name] = value
	}
	return result
}

// want checks the outcome, and outputs given as NAME=VALUE.
func (s stepResult) want(t *testing.T, outcome string, outputs ...string) {
	t.Helper()
	if s.Outcome != outcome {
		t.Errorf("the outcome is %q, want %q", s.Outcome, outcome)
	}
	for _, output := range outputs {
		name, want, _ := strings.Cut(output, "=")
		if got, isSet := s.Outputs[name]; got != want || !isSet {
			t.Errorf("the output %s is %q (set: %t), want %q", name, got, isSet, want)
		}
	}
}
