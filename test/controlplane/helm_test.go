//go:build controlplane && unix

package controlplane

import (
	"os/exec"
	"path/filepath"
	"strings"
)

func hook(name, events, deletePolicy string, f fate) string {
	return strings.Replace(job(f), "{name: migrate}",
		"{name: "+name+`, annotations: {helm.sh/hook: "`+events+`", helm.sh/hook-delete-policy: `+deletePolicy+"}}", 1)
}

// writeChart has a hook that stays, one that Helm deletes, and a test that is never run.
func (p *pipeline) writeChart(migration fate) {
	for name, text := range map[string]string{
		"Chart.yaml":             "{apiVersion: v2, name: shop, version: 1.0.0}",
		"templates/web.yaml":     deployment(running, 600) + "---\n" + service + "---\n" + secret,
		"templates/migrate.yaml": hook("migrate", "post-install", "before-hook-creation", migration),
		"templates/backup.yaml":  hook("backup", "pre-upgrade", "hook-succeeded", completing),
		"templates/test.yaml":    hook("smoke", "test", "before-hook-creation", failing),
	} {
		writeFile(p.T, filepath.Join(p.manifests, name), text)
	}
}

func (p *pipeline) helmUpgrade() *exec.Cmd {
	helm := "helm"
	if p.tools != "" {
		helm = filepath.Join(p.tools, helm)
	}
	return p.command(helm, "upgrade", "--install", "shop", p.manifests, "-n", p.namespace)
}

func gatesAHelmRelease(p *pipeline) {
	p.writeChart(failing)
	if output, err := p.helmUpgrade().CombinedOutput(); err == nil {
		p.Fatalf("the hook was to fail:\n%s", output)
	}
	w := p.gate("--helm-release", "shop", "-n", p.namespace)
	w.ends(1, atOnce, "Job Degraded BackoffLimitExceeded", "Release Degraded ReleaseFailed")
	p.says(w.log(), lastWords, "defined at shop/templates/migrate.yaml")

	// The failed Job stays, but is not part of the new revision.
	if output, err := p.helmUpgrade().CombinedOutput(); err != nil {
		p.Fatalf("%v:\n%s", err, output)
	}
	w = p.gate("--helm-release", "shop", "-n", p.namespace)
	w.ends(0, settled, "Release Healthy", "Deployment Healthy", "Job Degraded")
	p.wantNoSecret(w.log() + readFile(p.T, w.path("snapshot.json")))
}

func waitsForAPendingRelease(p *pipeline) {
	p.kubelet.overruled.Store(p.namespace+"/migrate", starting)
	p.writeChart(completing)
	helm := p.helmUpgrade()
	must(p.T, helm.Start())
	p.awaitPod("migrate", "ContainerCreating")
	w := p.gate("--helm-release", "shop", "-n", p.namespace)
	w.until("/migrate is Progressing")
	p.kubelet.overruled.Delete(p.namespace + "/migrate")
	must(p.T, helm.Wait())
	w.ends(0, settled, "Release Healthy", "Job Healthy")
}
