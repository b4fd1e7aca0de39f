//go:build action

package action

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

// borrowPlane starts the control plane of test/controlplane in this network namespace, and returns its kubeconfig.
func borrowPlane(t *testing.T) string {
	lender := t.TempDir() + "/lender"
	rig.Succeed(t, ".", nil, "go", "test", "-c", "-o", lender, "-tags", "controlplane", "../controlplane")
	command := exec.CommandContext(t.Context(), lender, "-test.run=^TestLendThePlane$")
	command.Env, command.Stderr = append(os.Environ(), "CONDCHECK_TEST_LEND=1"), os.Stderr
	input, err := command.StdinPipe()
	rig.Must(t, err)
	output, err := command.StdoutPipe()
	rig.Must(t, err)
	// Killed, it would leave its servers behind.
	command.Cancel = input.Close
	rig.Must(t, command.Start())
	t.Cleanup(func() {
		_, _ = io.Copy(io.Discard, output)
		_ = command.Wait() // It reports that the test has ended.
	})
	for lines := bufio.NewScanner(output); lines.Scan(); t.Log(lines.Text()) {
		if path, found := strings.CutPrefix(lines.Text(), "kubeconfig="); found {
			return path
		}
	}
	t.Fatal("the control plane did not start")
	return ""
}

func TestHelmGate(t *testing.T) {
	kubeconfig := borrowPlane(t)
	r := newRunner(t)
	r.install("kubectl")
	r.install("helm")
	upgrade := func(tag string) step {
		return step{Run: "helm upgrade --install shop chart -n shop --create-namespace --set tag=" + tag, Env: values{"KUBECONFIG": kubeconfig}}
	}
	gate := func(id, release string) step {
		return r.gate(id, values{
			"helm-release": release, "namespace": "shop", "kubeconfig": kubeconfig, "context": "test",
			"interval": "1s", "settle": "2s", "fail-after": "3s", "timeout": "3m",
		})
	}
	job := r.job(upgrade("running"), gate("good", "shop"), gate("mistyped", "shpo"), upgrade("crashing"), gate("bad", "shop"))

	job.steps["good"].want(t, "success", "status=Healthy", "exit-code=0", "degraded=0")
	job.steps["mistyped"].want(t, "failure", "status=Error", "exit-code=2")
	job.steps["bad"].want(t, "failure", "status=Degraded", "exit-code=1")
	rig.WantText(t, job.log, "CrashLoopBackOff", "relation orders does not exist", "::error file=shop/templates/web.yaml")
}
