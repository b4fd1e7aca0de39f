//go:build controlplane && unix

package controlplane

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// applyNeighbour puts a workload that crashes, and is no part of the deploy, into the namespace.
func (p *pipeline) applyNeighbour() {
	path := filepath.Join(p.TempDir(), "neighbour.yaml")
	writeFile(p.T, path, workload("StatefulSet", "neighbour", crashing))
	p.plane.kubectl(p.T, "apply", "-n", p.namespace, "-f", path)
	p.awaitPod("neighbour", "CrashLoopBackOff")
}

func (p *pipeline) awaitPod(app, state string) {
	p.plane.eventually(p.T, "a pod of "+app+" is in "+state, func() error {
		output, err := p.plane.command("kubectl", "get", "pods", "-n", p.namespace, "-l", "app="+app).Output()
		if err == nil && !strings.Contains(string(output), state) {
			return os.ErrNotExist
		}
		return err
	})
}

// recordCalls puts a kubectl on PATH that notes each call, and returns a way to read them.
func (p *pipeline) recordCalls() func() []string {
	kubectl, err := exec.LookPath("kubectl")
	must(p.T, err)
	p.tools = p.TempDir()
	script, calls := filepath.Join(p.tools, "kubectl"), filepath.Join(p.tools, "calls")
	writeFile(p.T, script, "#!/bin/sh\necho \"$*\" >>"+calls+"\nexec "+kubectl+" \"$@\"\n")
	must(p.T, os.Chmod(script, 0o700))
	return func() []string { return strings.Split(strings.TrimSpace(readFile(p.T, calls)), "\n") }
}

func passesFilesBesideABrokenNeighbour(p *pipeline) {
	p.applyNeighbour()
	p.kubelet.overruled.Store(p.namespace+"/web", starting)
	p.apply(deployment(running, 600), service, configMap, secret, job(completing))
	calls := p.recordCalls()
	w := p.gateFiles()
	w.until("/web is Progressing")
	p.kubelet.overruled.Delete(p.namespace + "/web")
	w.ends(0, settled, "Deployment Healthy", "Service Healthy", "Job Healthy", "StatefulSet Degraded", "Secret Unchecked")
	p.says(w.log(), "Cluster: test")
	p.wantNoSecret(w.log() + readFile(p.T, w.path("snapshot.json")) + readFile(p.T, w.path("report.json")))

	discoveries, looks, others := 0, 0, 0
	for _, call := range calls() {
		switch verb, _, _ := strings.Cut(call, " "); {
		case verb == "api-resources":
			discoveries++
		case verb == "get" && strings.Contains(call, "deployments"):
			looks++
		case verb == "get":
			others++
		case verb != "config" && verb != "version":
			p.Errorf("a deploy that went well called kubectl %s", call)
		}
		if strings.Contains(call, "--all-namespaces") {
			p.Errorf("kubectl %s reads beyond the namespace", call)
		}
	}
	if discoveries != 1 || looks == 0 || others > 3*looks {
		p.Errorf("%d discoveries, and %d more calls in %d looks:\n%s", discoveries, others, looks, strings.Join(calls(), "\n"))
	}
}

func (p *pipeline) wantNoSecret(text string) {
	p.Helper()
	for _, value := range []string{"correct-horse", "Y29ycmVjdC1ob3JzZQ"} {
		if strings.Contains(text, value) {
			p.Errorf("the Secret's value got out, as %s", value)
		}
	}
}

func passesAKustomization(p *pipeline) {
	p.write(deployment(unpullable, 600), service)
	writeFile(p.T, filepath.Join(p.manifests, "kustomization.yaml"), "namespace: "+p.namespace+`
namePrefix: prod-
resources: [0.yaml, 1.yaml]
images: [{name: example.com/app, newTag: running}]
configMapGenerator: [{name: settings, literals: [colour=blue]}]
`)
	w := p.gate("-k", p.manifests)
	w.until("/prod-web is Missing")
	p.stdin = p.run(0, "kustomize", "build", p.manifests)
	p.run(0, "kubectl", "apply", "-f", "-")
	w.ends(0, settled, "Deployment Healthy", "ConfigMap Unchecked")
	p.gate("-f", "-").ends(0, settled, "Deployment Healthy")
}

// failsInTime waits with the default times. The promise of 90 s holds where a look takes seconds. On a machine
// so busy that it takes longer, the wait may overrun the minute of --fail-after by a few looks.
func (p *pipeline) failsInTime(state string) *waiting {
	p.awaitPod("web", state)
	timeALook := func() time.Duration {
		began := time.Now()
		p.condcheck(1, "wait", "-f", p.manifests, "-n", p.namespace, "--fail-after", "1ms", "--interval", "1ms")
		return time.Since(began)
	}
	look, began := timeALook(), time.Now()
	w := p.start("-f", p.manifests, "-n", p.namespace)
	<-w.done
	took := time.Since(began)
	if limit := max(90*time.Second, 70*time.Second+3*max(look, timeALook())); took < time.Minute || took > limit {
		p.Errorf("it failed after %s; want between a minute and %s", took, limit)
	}
	p.Logf("it failed after %s", took)
	return w
}

func failsOnABadImageInTime(p *pipeline) {
	// No workload that is coming up can fix an image.
	p.apply(deployment(unpullable, 600), service, workload("StatefulSet", "db", starting))
	w := p.failsInTime("ImagePullBackOff")
	w.ends(1, tooLong, "Deployment Degraded", "Pod Degraded ImagePullBackOff")
	p.says(w.log(), imagePrefix+string(unpullable))
}

func failsOnACrashLoopInTimeAndQuotesItsLog(p *pipeline) {
	p.apply(deployment(crashing, 600), service)
	w := p.failsInTime("CrashLoopBackOff")
	w.ends(1, tooLong, "Deployment Degraded", "Pod Degraded CrashLoopBackOff")
	p.says(w.log(), lastWords)
}

func waitsForTheDatabaseOfACrashingApp(p *pipeline) {
	p.kubelet.overruled.Store(p.namespace+"/web", crashing)
	p.kubelet.overruled.Store(p.namespace+"/db", starting)
	p.apply(deployment(running, 600), workload("StatefulSet", "db", running))
	p.awaitPod("web", "CrashLoopBackOff")
	calls := p.recordCalls()
	w := p.gateFiles("--fail-after", "1s")
	w.until("/db is still coming up")
	// Once the second look from now has begun, one has ended that was over a second later.
	looks := func() int { return strings.Count(strings.Join(calls(), " "), "deployments") }
	enough := looks() + 2
	p.plane.eventually(p.T, "condcheck has gone on looking", func() error {
		if looks() < enough {
			return os.ErrNotExist
		}
		return nil
	})
	p.kubelet.overruled.Delete(p.namespace + "/web")
	w.until("/web is Healthy")
	p.kubelet.overruled.Delete(p.namespace + "/db")
	w.ends(0, settled, "Deployment Healthy", "StatefulSet Healthy")
}

func waitsForAChangeToArrive(p *pipeline) {
	p.apply(deployment(running, 600), configMap)
	changed := strings.Replace(configMap, "blue", "green", 1)
	p.write(deployment(running, 600), changed)
	w := p.gateFiles()
	w.until("/settings is Progressing: NotApplied")
	p.apply(deployment(running, 600), changed)
	w.ends(0, settled, "Deployment Healthy")
}

func failsOnAServiceThatSelectsNothing(p *pipeline) {
	p.apply(deployment(running, 600), strings.Replace(service, "app: web", "app: wbe", 1))
	p.gateFiles("--fail-after", "3s").ends(1, tooLong, "Service Degraded SelectorMatchesNoPod")
}

func waitsForAnOperatorAndFindsItsPods(p *pipeline) {
	const group = "shop.example.com"
	define(p.T, p.plane, group, "Ledger", "ledgers")
	p.apply("{apiVersion: " + group + "/v1alpha1, kind: Ledger, metadata: {name: books}, spec: {size: 1}}")
	w := p.gateFiles("--fail-after", "3s")
	w.until("/books is Progressing: NoStatus")

	// The test is the operator.
	p.setStatus(group, "ledgers/books", object{"status": object{"phase": "Creating"}})
	uid := p.run(0, "kubectl", "get", "ledger/books", "-n", p.namespace, "-o", "jsonpath={.metadata.uid}")
	p.stdin = strings.Replace(workload("StatefulSet", "books", crashing), "{name: books}",
		"{name: books, ownerReferences: [{apiVersion: "+group+"/v1alpha1, kind: Ledger, name: books, controller: true, uid: "+uid+"}]}", 1)
	p.run(0, "kubectl", "apply", "-n", p.namespace, "-f", "-")
	w.ends(1, tooLong, "Ledger Degraded", "Pod Degraded CrashLoopBackOff")
	p.says(w.log(), lastWords)
}

func needsOnlyTheViewRole(p *pipeline) {
	other := &pipeline{T: p.T, plane: p.plane, namespace: p.namespace + "-data", manifests: p.TempDir()}
	other.createNamespace()
	for _, namespace := range []string{p.namespace, other.namespace} {
		p.plane.kubectl(p.T, "create", "rolebinding", "viewer", "--clusterrole=view", "--user=viewer", "-n", namespace)
	}
	other.apply(strings.Replace(workload("StatefulSet", "db", running), "{name: db}", "{name: db, namespace: "+other.namespace+"}", 1))
	p.apply(deployment(running, 600), service, configMap)
	asViewer := []string{"--context", "viewer", "-f", other.manifests}
	w := p.gateFiles(asViewer...)
	w.ends(0, settled, "Deployment Healthy", "StatefulSet Healthy")
	p.says(w.log(), "Cluster: test (context viewer)", "Not collected: ", "(forbidden)")

	p.kubelet.overruled.Store(other.namespace, crashing)
	other.awaitPod("db", "CrashLoopBackOff")
	w = p.gateFiles(append(asViewer, "--fail-after", "1s")...)
	w.ends(1, tooLong, "StatefulSet Degraded")
	p.says(w.log(), lastWords)

	p.apply(deployment(running, 600), service, configMap, secret)
	w = p.gateFiles("--context", "viewer")
	w.ends(2, "gave up")
	p.says(w.log(), "Secret "+p.namespace+"/database is in the deploy, and cannot be read")
	p.gateFiles("--context", "viewer", "--allow-incomplete").exits(0)
}

func passesAJobThatNoLookSaw(p *pipeline) {
	p.apply(job(completing) + "  ttlSecondsAfterFinished: 0\n")
	p.plane.kubectl(p.T, "wait", "job/migrate", "--for=delete", "-n", p.namespace, "--timeout", patience.String())
	p.gateFiles().ends(0, settled, "Job Healthy Completed")
}

func passesTheFixOfACronJob(p *pipeline) {
	p.apply(cronJob(failing))
	p.plane.kubectl(p.T, "create", "job", "run", "--from=cronjob/nightly", "-n", p.namespace)
	p.plane.kubectl(p.T, "wait", "job/run", "--for=condition=Failed", "-n", p.namespace, "--timeout", patience.String())
	p.gateFiles().ends(1, atOnce, "CronJob Degraded")
	p.apply(cronJob(completing))
	p.gateFiles().ends(0, settled, "CronJob Healthy")
}

// ACK records no generation, so only managedFields tell which spec its status is about.
func tellsAnOldStatusFromANewOne(p *pipeline) {
	const group, name = "elasticache.services.k8s.aws", "replicationgroups/sessions"
	nextSecond := func() { time.Sleep(1100 * time.Millisecond) }
	p.apply(cache("cache.t4g.micro"))
	p.setStatus(group, name, ackSynced())
	nextSecond()
	p.apply(cache("cache.t4g.mikro"))
	// The clock stands still, so that the controller's half minute does not run out on a slow machine.
	w := p.gateFiles("--settle", "1m", "--now", now())
	w.until("/sessions is Progressing: StaleGeneration")
	nextSecond()
	p.setStatus(group, name, ackTerminal())
	w.ends(1, atOnce, "ReplicationGroup Degraded")
}

// A mistake that was retried would take the whole timeout, and say so.
func endsAtOnceOnAMistake(p *pipeline) {
	p.write(configMap)
	get := []string{"--", "kubectl", "get", "-o", "yaml"}
	for says, args := range map[string][]string{
		"cannot locate context prd":   {"-f", p.manifests, "--context", "prd"},
		"holds no manifests":          {"-f", p.TempDir()},
		"unable to find one of":       {"-k", p.TempDir()},
		"release: not found":          {"--helm-release", "shoop"},
		"secrets is forbidden":        {"--helm-release", "shop", "--context", "viewer"},
		"unable to parse requirement": slices.Concat(get, []string{"pods", "-l", "a=("}),
		"context was not found":       slices.Concat(get, []string{"pods", "--context", "prd"}),
		"recognized file extensions":  slices.Concat(get, []string{"-f", p.TempDir()}),
	} {
		output := p.condcheck(2, slices.Concat([]string{"wait", "--timeout", patience.String()}, args)...)
		if p.says(output, says); strings.Contains(output, timedOut) {
			p.Errorf("%q was retried:\n%s", args, output)
		}
	}
}

func collectsForLater(p *pipeline) {
	define(p.T, p.plane, "collect.example.com", "Widget", "widgets")
	p.applyNeighbour()
	p.apply(deployment(running, 600), secret, "{apiVersion: collect.example.com/v1alpha1, kind: Widget, metadata: {name: w}}")
	p.setStatus("collect.example.com", "widgets/w", object{"status": object{"phase": "Ready"}})
	p.plane.kubectl(p.T, "rollout", "status", "deployment/web", "-n", p.namespace, "--timeout", patience.String())
	for _, test := range []struct {
		file, start string
		scope       []string
		exitCode    int
	}{
		{"deploy.json", "{", []string{"-f", p.manifests, "-n", p.namespace}, 0},
		{"namespace.json.zst", "\x28\xb5", []string{"-n", p.namespace}, 1},
		{"cluster.json.gz", "\x1f\x8b", []string{"-A"}, 1},
	} {
		path := filepath.Join(p.TempDir(), test.file)
		p.says(p.condcheck(0, slices.Concat([]string{"collect", "--to", path}, test.scope)...), "reading ", "from cluster test to "+path)
		if !strings.HasPrefix(readFile(p.T, path), test.start) {
			p.Errorf("%s does not begin with %q", test.file, test.start)
		}
		report := p.condcheck(test.exitCode, path, "-n", p.namespace, "-o", "json")
		if p.says(report, `"cluster":"test"`, "Widget.collect.example.com/collect/w"); test.exitCode == 1 {
			p.says(report, lastWords)
		}
	}
	p.wantNoSecret(p.condcheck(0, "collect", "-n", p.namespace, "--to", "-"))
	p.says(p.condcheck(2, "collect", "-n", "shoop", "--to", "-"), "has no namespace shoop")
	p.says(p.condcheck(2, "collect", "-A", "--context", "viewer", "--to", "-"), "name one with -n")
}
