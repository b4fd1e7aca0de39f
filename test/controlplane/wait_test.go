//go:build controlplane && unix

package controlplane

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// The words with which a report says why the wait ended.
const (
	settled  = "has stayed healthy for the settle period"
	atOnce   = "is terminal for the current spec"
	stayed   = "stayed terminal for the settle period"
	timedOut = "timed out"
	tooLong  = "did not recover in time"
)

func TestWait(t *testing.T) {
	if !filepath.IsAbs(os.Getenv("CONDCHECK_BIN")) {
		t.Fatal("set CONDCHECK_BIN to the absolute path of a condcheck binary")
	}
	plane := startPlane(t)
	kubelet := startKubelet(t, plane)
	define(t, plane, "elasticache.services.k8s.aws", "ReplicationGroup", "replicationgroups")

	// The scenarios mostly sleep, so more of them run at once than t.Parallel would allow on a small machine.
	slots := make(chan struct{}, 8)
	var scenarios sync.WaitGroup
	run := func(name string, wide bool, scenario func(*pipeline)) {
		slots <- struct{}{}
		scenarios.Go(func() {
			defer func() { <-slots }()
			t.Run(name, func(t *testing.T) {
				p := &pipeline{T: t, plane: plane, kubelet: kubelet, namespace: name, manifests: t.TempDir(), wide: wide}
				p.createNamespace()
				scenario(p)
			})
		})
	}
	// The slowest come first.
	run("bad-image", false, failsOnABadImageInTime)
	run("crash-loop", false, failsOnACrashLoopInTimeAndQuotesItsLog)
	run("cron", false, passesTheFixOfACronJob)
	run("files", false, passesFilesBesideABrokenNeighbour)
	run("kustomize", false, passesAKustomization)
	run("helm4", false, gatesAHelmRelease)
	run("helm3", false, func(p *pipeline) {
		p.tools = os.Getenv("CONDCHECK_TEST_HELM3")
		p.says(p.run(0, filepath.Join(p.tools, "helm"), "version"), `"v3.`)
		gatesAHelmRelease(p)
	})
	run("helm-pending", false, waitsForAPendingRelease)
	run("config", false, waitsForAChangeToArrive)
	run("selector", false, failsOnAServiceThatSelectsNothing)
	run("operator", false, waitsForAnOperatorAndFindsItsPods)
	run("database", false, waitsForTheDatabaseOfACrashingApp)
	run("viewer", false, needsOnlyTheViewRole)
	run("ttl-zero", false, passesAJobThatNoLookSaw)
	run("ack-times", false, tellsAnOldStatusFromANewOne)
	run("mistakes", false, endsAtOnceOnAMistake)
	run("collect", false, collectsForLater)
	for suffix, wide := range map[string]bool{"": false, "-wide": true} {
		run("crash"+suffix, wide, catchesACrashAfterReady)
		run("slow"+suffix, wide, timesOutOnASlowRollout)
		run("fix"+suffix, wide, failsOnADeadlineAndPassesTheFix)
		run("rollback"+suffix, wide, failsOnADeadlineAndPassesTheRollback)
		run("rollout"+suffix, wide, passesARollout)
		run("late"+suffix, wide, waitsForAnObject)
		run("ttl"+suffix, wide, remembersAJobThatItsTTLRemoves)
		run("retry"+suffix, wide, passesAJobThatIsRetried)
		run("quota"+suffix, wide, waitsForAQuotaToClear)
		run("job"+suffix, wide, failsOnAFailedJob)
	}
	run("absent", false, reportsAnObjectThatNeverComes)
	run("one-file", false, blamesOnlyWhatIsAbsentFromOneFile)
	run("ack", false, failsOnATerminalObjectAndPassesTheFix)
	run("definition", false, waitsForAKindToBeServed)
	scenarios.Wait()
}

func define(t *testing.T, plane *plane, group, kind, plural string) {
	path := filepath.Join(t.TempDir(), "definition.yaml")
	writeFile(t, path, definition(group, kind, plural))
	plane.kubectl(t, "apply", "-f", path)
	plane.eventually(t, "kubectl knows the kind", func() error { return plane.command("kubectl", "get", plural+"."+group).Run() })
}

func passesARollout(p *pipeline) {
	p.kubelet.overruled.Store(p.namespace, starting)
	p.apply(deployment(running, 600), workload("StatefulSet", "db", running), workload("DaemonSet", "agent", running),
		job(completing), service, configMap)
	w := p.wait()
	w.until("/web is Progressing")
	p.kubelet.overruled.Delete(p.namespace)
	w.ends(0, settled, "Deployment Healthy", "StatefulSet Healthy", "DaemonSet Healthy", "Job Healthy")
	if strings.Contains(w.log(), "Degraded") {
		p.Error("a rollout that went well was called Degraded on its way")
	}
}

func waitsForAnObject(p *pipeline) {
	p.apply(service)
	p.write(service, deployment(running, 600))
	w := p.wait()
	w.until("/web is Missing")
	p.apply(service, deployment(running, 600))
	w.ends(0, settled, "Deployment Healthy")
}

func remembersAJobThatItsTTLRemoves(p *pipeline) {
	p.kubelet.overruled.Store(p.namespace, starting)
	p.apply(deployment(running, 600), job(completing)+"  ttlSecondsAfterFinished: 10\n")
	w := p.wait("--settle", "20s")
	w.until("/migrate is Progressing")
	p.kubelet.overruled.Delete(p.namespace)
	w.ends(0, settled, "Deployment Healthy", "Job Healthy")
	if p.plane.command("kubectl", "get", "job/migrate", "-n", p.namespace).Run() == nil {
		p.Error("the Job was to be gone by now")
	}
}

func reportsAnObjectThatNeverComes(p *pipeline) {
	p.apply(deployment(running, 600), secret)
	p.write(deployment(running, 600), secret, configMap, job(completing))
	w := p.wait("--timeout", "20s")
	w.ends(1, timedOut, "ConfigMap Missing NotFound", "Job Missing NotFound", "Secret Unchecked")
	p.wantNoSecret(readFile(p.T, w.path("snapshot.json")))
}

// Given a single file, kubectl prints no object at all if one of them is not found.
func blamesOnlyWhatIsAbsentFromOneFile(p *pipeline) {
	p.apply(deployment(running, 600))
	p.write(deployment(running, 600) + "---\n" + job(completing))
	if report := p.wait("--timeout", "20s").ends(1, timedOut, "Job Missing NotFound"); len(report.Resources) > 1 {
		p.Errorf("only the Job is known to be missing: %v", report.Resources)
	}
}

func waitsForAKindToBeServed(p *pipeline) {
	p.write(configMap, queue)
	w := p.wait()
	w.until(`no matches for kind "Queue"`)
	w.until("/orders is Missing")
	define(p.T, p.plane, "sqs.services.k8s.aws", "Queue", "queues")
	p.apply(configMap, queue)
	w.until("/orders is Progressing")
	p.setStatus("sqs.services.k8s.aws", "queues/orders", ackSynced())
	w.ends(0, settled, "Queue Healthy")
}

func catchesACrashAfterReady(p *pipeline) {
	p.apply(deployment(running, 600))
	p.plane.kubectl(p.T, "rollout", "status", "deployment/web", "-n", p.namespace, "--timeout", patience.String())
	w := p.wait("--settle", "15s", "--timeout", "25s")
	w.until("passing")
	p.kubelet.overruled.Store(p.namespace, crashing)
	if p.wide {
		w.ends(1, timedOut, "Deployment Degraded", "Pod Degraded CrashLoopBackOff")
	} else {
		// Without its pods, a Deployment does not show whether they crash or are being replaced.
		w.ends(3, timedOut, "Deployment Progressing")
	}
}

func timesOutOnASlowRollout(p *pipeline) {
	p.apply(deployment(starting, 600), service)
	p.wait("--timeout", "20s").ends(3, timedOut, "Deployment Progressing")
}

const shortDeadline = 10 // seconds

func failsOnADeadlineAndPassesTheFix(p *pipeline) {
	p.apply(deployment(unpullable, shortDeadline))
	p.wait().ends(1, atOnce, "Deployment Degraded ProgressDeadlineExceeded")

	p.apply(deployment(running, 600))
	p.wait("--settle", "10s").ends(0, settled, "Deployment Healthy")
}

func failsOnADeadlineAndPassesTheRollback(p *pipeline) {
	p.apply(deployment(running, 600), service)
	p.plane.kubectl(p.T, "rollout", "status", "deployment/web", "-n", p.namespace, "--timeout", patience.String())
	p.apply(deployment(unpullable, shortDeadline), service)
	p.wait().ends(1, atOnce, "Deployment Degraded ProgressDeadlineExceeded")

	p.apply(deployment(running, 600), service)
	p.wait("--settle", "10s").ends(0, settled, "Deployment Healthy")
}

func passesAJobThatIsRetried(p *pipeline) {
	p.kubelet.overruled.Store(p.namespace, failing)
	p.apply(strings.Replace(job(completing), "backoffLimit: 0", "backoffLimit: 6", 1))
	w := p.wait("--interval", "1s")
	p.plane.kubectl(p.T, "wait", "job/migrate", "--for=jsonpath={.status.failed}", "-n", p.namespace, "--timeout", patience.String())
	w.until("waiting for 1 ")
	p.kubelet.overruled.Delete(p.namespace)
	w.ends(0, settled, "Job Healthy")
}

func waitsForAQuotaToClear(p *pipeline) {
	p.plane.kubectl(p.T, "create", "quota", "pods", "--hard=pods=0", "-n", p.namespace)
	p.plane.kubectl(p.T, "wait", "quota/pods", "--for=jsonpath={.status.used.pods}", "-n", p.namespace, "--timeout", patience.String())
	p.apply(deployment(running, 600))
	w := p.wait()
	w.until("is forbidden")
	p.plane.kubectl(p.T, "delete", "quota", "pods", "-n", p.namespace)
	w.ends(0, settled, "Deployment Healthy")
}

func failsOnAFailedJob(p *pipeline) {
	p.apply(job(failing))
	p.wait("--settle", "1m").ends(1, atOnce, "Job Degraded")
}

// ACK writes no observedGeneration, so after the first change of the spec only time tells an old error from a new one.
func failsOnATerminalObjectAndPassesTheFix(p *pipeline) {
	const group, name = "elasticache.services.k8s.aws", "replicationgroups/sessions"
	p.apply(cache("cache.t4g.mikro"))
	w := p.wait("--settle", "1m")
	w.until("/sessions is Progressing")
	p.setStatus(group, name, ackTerminal())
	w.ends(1, atOnce, "ReplicationGroup Degraded")

	p.apply(cache("cache.t4g.mycro"))
	p.wait().ends(1, stayed, "ReplicationGroup Degraded")

	p.apply(cache("cache.t4g.micro"))
	w = p.wait("--settle", "10s")
	w.until("/sessions is Degraded")
	p.setStatus(group, name, ackSynced())
	w.ends(0, settled, "ReplicationGroup Healthy")
}

func (p *pipeline) setStatus(group, name string, status object) {
	p.Helper()
	must(p.T, p.plane.call(http.MethodPatch, "/apis/"+group+"/v1alpha1/namespaces/"+p.namespace+"/"+name+"/status", status, nil))
}
