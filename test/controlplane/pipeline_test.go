//go:build controlplane && unix

package controlplane

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// pipeline is one user's deploy: a namespace, a folder of manifests, and a way to get them back.
type pipeline struct {
	*testing.T
	plane     *plane
	kubelet   *kubelet
	namespace string
	manifests string
	// wide gets whole kinds from the namespace, and not only the objects in the manifests.
	wide bool
	// tools is a folder that comes first on PATH.
	tools string
	stdin string
}

func (p *pipeline) createNamespace() {
	must(p.T, p.plane.call(http.MethodPost, "/api/v1/namespaces", object{"metadata": object{"name": p.namespace}}, nil))
	p.plane.eventually(p.T, "the namespace has its service account", func() error {
		return p.plane.call(http.MethodGet, "/api/v1/namespaces/"+p.namespace+"/serviceaccounts/default", nil, nil)
	})
}

// write puts each argument into a file of its own.
func (p *pipeline) write(manifests ...string) {
	for i, manifest := range manifests {
		writeFile(p.T, filepath.Join(p.manifests, fmt.Sprintf("%d.yaml", i)), manifest)
	}
}

func (p *pipeline) apply(manifests ...string) {
	p.Helper()
	p.write(manifests...)
	p.plane.kubectl(p.T, "apply", "-n", p.namespace, "-f", p.manifests)
}

// waiting is a `condcheck wait` that has been started.
type waiting struct {
	*pipeline
	dir      string
	done     chan struct{}
	exitCode int
	// flags judge the saved snapshot as the wait did.
	flags []string
}

// wait waits with a command.
func (p *pipeline) wait(flags ...string) *waiting {
	gate := []string{"--expect", p.manifests}
	get := []string{"--", "kubectl", "get", "-f", p.manifests, "-n", p.namespace, "-o", "yaml"}
	if p.wide {
		gate = append(gate, "--only-expected")
		get = []string{"--", "kubectl", "get", "deploy,rs,sts,ds,job,pods,svc,endpointslices,pvc,events", "-n", p.namespace, "-o", "yaml"}
	}
	w := p.start(slices.Concat(quickly, gate, flags, get)...)
	w.flags = gate
	return w
}

var quickly = []string{"--timeout", patience.String(), "--command-timeout", patience.String(), "--interval", "2s", "--settle", "3s"}

// gate waits for the deploy that the flags name.
func (p *pipeline) gate(flags ...string) *waiting { return p.start(slices.Concat(quickly, flags)...) }

// gateFiles waits for the folder of manifests.
func (p *pipeline) gateFiles(flags ...string) *waiting {
	return p.gate(slices.Concat([]string{"-f", p.manifests, "-n", p.namespace}, flags)...)
}

// command runs a program with the pipeline's own tools and standard input.
func (p *pipeline) command(name string, args ...string) *exec.Cmd {
	command := p.plane.command(name, args...)
	command.Stdin = strings.NewReader(p.stdin)
	if p.tools != "" {
		command.Env = append(command.Env, "PATH="+p.tools+":"+os.Getenv("PATH"))
	}
	return command
}

// run returns what a program printed on both streams, after checking its exit code.
func (p *pipeline) run(exitCode int, name string, args ...string) string {
	p.Helper()
	command := p.command(name, args...)
	output, _ := command.CombinedOutput() // The exit code says it all.
	if code := command.ProcessState.ExitCode(); code != exitCode {
		p.Fatalf("%s %q: exit %d, want %d:\n%s", name, args, code, exitCode, output)
	}
	return string(output)
}

func (p *pipeline) condcheck(exitCode int, args ...string) string {
	p.Helper()
	return p.run(exitCode, os.Getenv("CONDCHECK_BIN"), args...)
}

func (p *pipeline) says(text string, parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func (p *pipeline) start(flags ...string) *waiting {
	w := &waiting{pipeline: p, dir: p.TempDir(), done: make(chan struct{})}
	command := p.command(os.Getenv("CONDCHECK_BIN"), slices.Concat([]string{
		"wait", "--report", "json=" + w.path("report.json"), "--save-snapshot", w.path("snapshot.json"),
	}, flags)...)
	log, err := os.Create(w.path("log"))
	must(p.T, err)
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	must(p.T, command.Start())
	go func() {
		defer close(w.done)
		_ = command.Wait() // The exit code says it all.
		w.exitCode = command.ProcessState.ExitCode()
	}()
	p.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		<-w.done
		p.Logf("condcheck printed:\n%s", w.log())
	})
	return w
}

func (w *waiting) path(name string) string { return filepath.Join(w.dir, name) }

func (w *waiting) log() string { return readFile(w.T, w.path("log")) }

func (w *waiting) exits(exitCode int) {
	w.Helper()
	if <-w.done; w.exitCode != exitCode {
		w.Errorf("exit code %d, want %d", w.exitCode, exitCode)
	}
}

// until returns once condcheck has printed the text, so that the test's next step never races with it.
func (w *waiting) until(text string) {
	w.Helper()
	w.plane.eventually(w.T, "condcheck prints it", func() error {
		if strings.Contains(w.log(), text) {
			return nil
		}
		select {
		case <-w.done:
			w.Fatalf("condcheck exited with %d before the test was ready; it was to print %q", w.exitCode, text)
		default:
		}
		return fmt.Errorf("no %q", text)
	})
}

type verdict struct{ Kind, Namespace, Name, Status, Reason string }

type jsonReport struct {
	ExitCode  int
	Notices   []string
	Resources []verdict
}

// ends checks the exit code, the stated reason, and verdicts given as "Kind Status" or "Kind Status Reason".
// It also checks that the saved snapshot is judged alike offline.
func (w *waiting) ends(exitCode int, why string, verdicts ...string) jsonReport {
	w.Helper()
	<-w.done
	text, err := os.ReadFile(w.path("report.json"))
	must(w.T, err)
	var live, offline jsonReport
	must(w.T, json.Unmarshal(text, &live))
	if w.exitCode != exitCode || live.ExitCode != exitCode {
		w.Errorf("exit code %d, and %d in the report; want %d", w.exitCode, live.ExitCode, exitCode)
	}
	if !strings.Contains(strings.Join(live.Notices, "\n"), why) {
		w.Errorf("the notices %q do not say %q", live.Notices, why)
	}
	for _, want := range verdicts {
		if !slices.ContainsFunc(live.Resources, func(v verdict) bool {
			return want == v.Kind+" "+v.Status || want == v.Kind+" "+v.Status+" "+v.Reason
		}) {
			w.Errorf("no %s among %v", want, live.Resources)
		}
	}
	again := slices.Concat([]string{w.path("snapshot.json"), "-o", "json"}, w.flags)
	text, _ = w.plane.command(os.Getenv("CONDCHECK_BIN"), again...).Output() // The exit code is in the report.
	must(w.T, json.Unmarshal(text, &offline))
	if offline.ExitCode != live.ExitCode || !slices.Equal(offline.Resources, live.Resources) {
		w.Errorf("offline: exit %d with %v\nlive: exit %d with %v", offline.ExitCode, offline.Resources, live.ExitCode, live.Resources)
	}
	return live
}
