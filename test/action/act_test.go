//go:build action

package action

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

func TestFailingJobExplainsItself(t *testing.T) {
	r := newRunner(t)
	gate := r.gate("gate", values{"paths": "healthy.yaml\ndegraded.yaml\n", "report": "junit=my reports/junit.xml"})
	gate.ContinueOnError = false
	keep := step{If: "failure()", Run: `cp -R "$REPORTS" kept`, Env: values{"REPORTS": "${{ steps.gate.outputs.report-directory }}"}}
	job := r.job(gate, keep)

	if !job.failed {
		t.Error("the job passed")
	}
	job.steps["gate"].want(t, "failure", "status=Degraded", "exit-code=1", "degraded=1", "healthy=1", "missing=0", "progressing=0")
	rig.WantText(t, job.log, "::error file=degraded.yaml,line=7", "| FAILED  1 degraded, 1 healthy", "degraded.yaml:7", "Summary - ")
	for format, text := range (values{"json": `"schemaVersion"`, "sarif": `"2.1.0"`, "junit": "<testsuites", "markdown": "invoices", "html": "<html"}) {
		rig.WantText(t, rig.Read(t, filepath.Join(job.workspace, "kept", filepath.Base(job.steps["gate"].Outputs["report-"+format]))), text)
	}
	rig.WantText(t, rig.Read(t, job.workspace+"/my reports/junit.xml"), "the bucket name is taken")
}

func TestPassingJob(t *testing.T) {
	r := newRunner(t)
	job := r.job(r.gate("gate", values{"paths": "healthy.yaml"}))
	job.steps["gate"].want(t, "success", "status=Healthy", "exit-code=0", "healthy=1", "degraded=0")
	if job.failed || strings.Contains(job.log, "::error") {
		t.Error("the job failed, or has an error annotation")
	}
}

func TestAnnotationsAndSummaryCanBeTurnedOff(t *testing.T) {
	r := newRunner(t)
	job := r.job(r.gate("gate", values{"paths": "degraded.yaml", "annotations": "false", "summary": "false"}))
	job.steps["gate"].want(t, "failure", "exit-code=1")
	rig.WantText(t, job.log, "the bucket name is taken")
	if strings.Contains(job.log, "::error") || strings.Contains(job.log, "Summary - ") {
		t.Error("there is an annotation or a summary")
	}
}

func TestSeveralUsesInOneJob(t *testing.T) {
	r := newRunner(t)
	r.env["CONDCHECK_FAIL_ON"] = "Degraded"
	rig.Write(t, r.workspace+"/lenient.yaml", "allowEmpty: true\n")
	job := r.job(
		r.gate("first", values{"paths": "degraded.yaml"}),
		r.gate("usage", values{"paths": "healthy.yaml", "fail-on": "Degradd"}),
		r.gate("filtered", values{"paths": "degraded.yaml\nhealthy.yaml", "namespace": "shop"}),
		r.gate("variable", values{"paths": "progressing.yaml"}),
		r.gate("input", values{"paths": "progressing.yaml", "fail-on": "Degraded,Progressing"}),
		r.gate("unreadable", values{"paths": "absent.yaml"}),
		r.gate("config", values{"paths": "healthy.yaml", "kind": "Pod", "config": "lenient.yaml"}),
		r.gate("switch", values{"paths": "healthy.yaml", "kind": "Pod", "config": "lenient.yaml", "allow-empty": "false"}),
		r.gate("expect", values{"paths": "healthy.yaml", "expect": "healthy.yaml\nprogressing.yaml", "fail-on": "Missing"}),
	)
	job.steps["first"].want(t, "failure", "exit-code=1", "degraded=1")
	job.steps["usage"].want(t, "failure", "status=Error", "exit-code=2", "degraded=0", "report-json=", "report-sarif=")
	job.steps["filtered"].want(t, "success", "exit-code=0")
	job.steps["variable"].want(t, "success", "exit-code=0", "progressing=1")
	job.steps["input"].want(t, "failure", "status=Progressing", "exit-code=3")
	job.steps["unreadable"].want(t, "failure", "status=Error", "exit-code=2")
	rig.WantText(t, job.steps["unreadable"].Outputs["problems"], "absent.yaml")
	job.steps["config"].want(t, "success", "exit-code=0")
	job.steps["switch"].want(t, "failure", "exit-code=2")
	job.steps["expect"].want(t, "failure", "status=Missing", "exit-code=1", "missing=1")
	if first, other := job.steps["first"].Outputs["report-json"], job.steps["unreadable"].Outputs["report-json"]; first == other || other == "" {
		t.Errorf("the reports are at %q and %q, want one for each use", first, other)
	}
}

func TestShellCharactersStayText(t *testing.T) {
	r := newRunner(t)
	names := []string{`a b.yaml`, `$(touch evaluated).yaml`, "`touch evaluated`.yaml", `it's "x"; touch evaluated #.yaml`, `*.yaml`, `--strict`, `é\n,&|.yaml`}
	for i, name := range names {
		rig.Write(t, filepath.Join(r.workspace, name), strings.Replace(rig.Read(t, "testdata/healthy.yaml"), "receipts", string(rune('a'+i)), 1))
	}
	job := r.job(
		r.gate("paths", values{"paths": strings.Join(names, "\n")}),
		r.gate("command", values{"command": `cat '$(touch evaluated).yaml'`, "settle": "0s", "timeout": "1m"}),
		r.gate("flag", values{"paths": "healthy.yaml", "selector": `"$(touch evaluated)"`}),
	)
	job.steps["paths"].want(t, "success", "healthy=7")
	job.steps["command"].want(t, "success", "healthy=1")
	job.steps["flag"].want(t, "failure", "exit-code=2")
	if _, err := os.Stat(job.workspace + "/evaluated"); err == nil {
		t.Error("an input was evaluated")
	}
}

func TestWaitingOnACommand(t *testing.T) {
	r := newRunner(t)
	rig.Write(t, r.workspace+"/roll out.sh", "if [ -e asked ]; then cat healthy.yaml; else touch asked; sed s/exports/receipts/ progressing.yaml; fi\n")
	job := r.job(
		r.gate("rollout", values{"command": `sh "roll out.sh"`, "interval": "100ms", "settle": "300ms", "timeout": "1m", "save-snapshot": "last.yaml"}),
		r.gate("terminal", values{"command": "cat degraded.yaml", "interval": "100ms", "settle": "300ms", "timeout": "1m"}),
		r.gate("slow", values{"command": "cat progressing.yaml", "interval": "500ms", "settle": "0s", "timeout": "5s", "command-timeout": "5s"}),
	)
	job.steps["rollout"].want(t, "success", "status=Healthy", "exit-code=0", "healthy=1")
	job.steps["terminal"].want(t, "failure", "status=Degraded", "exit-code=1")
	job.steps["slow"].want(t, "failure", "status=Progressing", "exit-code=3", "progressing=1")
	rig.WantText(t, rig.Read(t, job.workspace+"/last.yaml"), "ACK.ResourceSynced")
}
