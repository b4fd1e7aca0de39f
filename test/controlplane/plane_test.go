//go:build controlplane && unix

// Package controlplane runs `condcheck wait` and `condcheck collect` through kubectl against a real control plane on loopback.
//
//	CONDCHECK_BIN=/path/to/condcheck go test -tags controlplane ./test/controlplane/
//
// It needs etcd, kube-apiserver, kube-controller-manager, kube-scheduler, kubectl, helm and kustomize on PATH,
// and the folder of Helm 3 in CONDCHECK_TEST_HELM3.
package controlplane

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience bounds every wait for something that must happen. It is generous, since it costs nothing when all is well.
const patience = 2 * time.Minute

// plane is a control plane without kubelets.
type plane struct {
	// ctx ends every process before the test binary's own deadline would abandon them.
	ctx    context.Context
	dir    string
	server string
	token  string
	client *http.Client
}

func startPlane(t *testing.T) *plane {
	p := &plane{ctx: t.Context(), dir: t.TempDir(), token: rand.Text()}
	if deadline, ok := t.Deadline(); ok {
		var cancel func()
		p.ctx, cancel = context.WithDeadline(p.ctx, deadline.Add(-10*time.Second))
		t.Cleanup(cancel)
	}
	ports := freePorts(t, 3)
	etcd, peer := "http://127.0.0.1:"+ports[0], "http://127.0.0.1:"+ports[1]
	p.server = "https://127.0.0.1:" + ports[2]
	p.client = &http.Client{Timeout: 30 * time.Second, Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: writeKeys(t, p.dir)},
	}}
	viewerToken := rand.Text()
	writeFile(t, filepath.Join(p.dir, "tokens.csv"), p.token+",admin,1,system:masters\n"+viewerToken+",viewer,2\n")
	writeFile(t, filepath.Join(p.dir, "kubeconfig"), fmt.Sprintf(`apiVersion: v1
kind: Config
clusters: [{name: test, cluster: {server: %q, certificate-authority: tls.crt}}]
users: [{name: admin, user: {token: %q}}, {name: viewer, user: {token: %q}}]
contexts: [{name: test, context: {cluster: test, user: admin}}, {name: viewer, context: {cluster: test, user: viewer}}]
current-context: test
`, p.server, p.token, viewerToken))

	p.serve(t, "etcd", "--name=test", "--data-dir=etcd", "--logger=zap", "--unsafe-no-fsync",
		"--listen-client-urls="+etcd, "--advertise-client-urls="+etcd,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=test="+peer)
	p.serve(t, "kube-apiserver", "--etcd-servers="+etcd, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
		"--secure-port="+ports[2], "--endpoint-reconciler-type=none", "--tls-cert-file=tls.crt", "--tls-private-key-file=tls.key",
		"--token-auth-file=tokens.csv", "--authorization-mode=RBAC", "--profiling=false", "--kubelet-preferred-address-types=InternalIP",
		"--service-account-key-file=accounts.key", "--service-account-signing-key-file=accounts.key",
		"--service-account-issuer=https://kubernetes.default.svc", "--service-cluster-ip-range=10.96.0.0/16")
	p.eventually(t, "the API server is ready", func() error { return p.call(http.MethodGet, "/readyz", nil, nil) })

	common := []string{"--kubeconfig=kubeconfig", "--bind-address=127.0.0.1", "--secure-port=0", "--leader-elect=false"}
	p.serve(t, "kube-scheduler", common...)
	// With a long grace period, the node needs no heartbeat.
	p.serve(t, "kube-controller-manager", append(common, "--service-account-private-key-file=accounts.key", "--root-ca-file=tls.crt",
		"--flex-volume-plugin-dir=flex", "--node-monitor-grace-period=1h", "--kube-api-qps=100", "--kube-api-burst=200")...)
	return p
}

// freePorts holds each port until it has them all, so that they differ.
func freePorts(t *testing.T, count int) []string {
	var ports []string
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		_, port, err := net.SplitHostPort(listener.Addr().String())
		must(t, err)
		ports = append(ports, port)
	}
	return ports
}

// command keeps the caller's own kubeconfig, proxy and condcheck settings away from the program.
func (p *plane) command(name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(p.ctx, name, args...)
	command.Dir = p.dir
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + p.dir, "KUBECONFIG=" + filepath.Join(p.dir, "kubeconfig")}
	return command
}

// serve starts a server that runs until the test ends.
func (p *plane) serve(t *testing.T, name string, args ...string) {
	var log bytes.Buffer
	command := p.command(name, args...)
	command.Stdout, command.Stderr = &log, &log
	must(t, command.Start())
	t.Cleanup(func() {
		_ = command.Wait() // It has been killed through p.ctx.
		if t.Failed() {
			t.Logf("the end of %s's log:\n%s", name, log.Bytes()[max(0, log.Len()-1500):])
		}
	})
}

// call sends a request to the API server. A PATCH is a merge patch.
func (p *plane) call(method, path string, body object, into any) error {
	var payload bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&payload).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(p.ctx, method, p.server+path, &payload)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+p.token)
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	response, err := p.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode >= http.StatusMultipleChoices:
		return fmt.Errorf("%s %s: %s: %s", method, path, response.Status, answer)
	case into != nil:
		return json.Unmarshal(answer, into)
	}
	return nil
}

func (p *plane) eventually(t *testing.T, what string, attempt func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(200 * time.Millisecond) {
		err := attempt()
		if err == nil {
			return
		}
		if time.Now().After(deadline) || p.ctx.Err() != nil {
			t.Fatalf("gave up waiting until %s: %v", what, err)
		}
	}
}

func (p *plane) kubectl(t *testing.T, args ...string) {
	t.Helper()
	if output, err := p.command("kubectl", args...).CombinedOutput(); err != nil {
		t.Fatalf("kubectl %s: %v\n%s", strings.Join(args, " "), err, output)
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}
