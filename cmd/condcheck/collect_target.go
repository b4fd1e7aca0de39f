package main

import (
	"context"
	"errors"
	"fmt"
	"os/signal"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/collect"
	"github.com/condcheck/condcheck/internal/process"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const clusterHeading = "Deploy and cluster"

// clusterFlags are those of the commands that read a cluster through kubectl.
func clusterFlags() []cli.Flag {
	return []cli.Flag{
		listFlag(clusterHeading, "filename", "what you deployed: the manifests at `PATH`: a file, a folder with its subfolders, or - for standard input", "f"),
		listFlag(clusterHeading, "kustomize", "what you deployed: the kustomization in `DIR`", "k"),
		listFlag(clusterHeading, "helm-release", "what you deployed: the Helm release `NAME`, with its hooks"),
		textFlag(clusterHeading, "context", "use the kubeconfig's context `NAME`"),
		textFlag(clusterHeading, "kubeconfig", "use the kubeconfig in `FILE`"),
	}
}

// isGiven is true of a flag that is on the command line or in a variable, and not only in the config.
func (v *values) isGiven(name string) bool {
	_, origin := v.lookUp(name)
	return origin == "--"+name || origin == variable(name)[0]
}

func (v *values) namesDeploy() bool {
	return v.isGiven("filename") || v.isGiven("kustomize") || v.isGiven("helm-release")
}

// target reads what to collect.
func (v *values) target(settings check.Settings) collect.Target {
	for _, name := range []string{"kustomize", "helm-release"} {
		if len(v.list(name)) > 1 {
			v.faults = append(v.faults, fmt.Errorf("--%s is given more than once; run condcheck once for each", name))
		}
	}
	target := collect.Target{
		Context: v.text("context"), Kubeconfig: v.text("kubeconfig"), AllNamespaces: v.isOn("all-namespaces"), Namespace: v.text("default-namespace"),
	}
	// What the command line names replaces the config's deploy, in whichever form.
	deploy := v.text
	if target.Files = v.list("filename"); v.namesDeploy() || v.isGiven("all-namespaces") {
		deploy = func(name string) string { return wording.When(v.isGiven(name), v.text(name)) }
	}
	if target.Kustomize, target.HelmRelease = deploy("kustomize"), deploy("helm-release"); deploy("filename") == "" {
		target.Files = nil
	}
	switch namespaces := settings.Gate.Filter.Namespaces; {
	case len(namespaces) == 1 && (target.Namespace == "" || v.isGiven("namespace")):
		target.Namespace = namespaces[0]
	case len(namespaces) > 1 && (v.isGiven("namespace") || !target.IsDeploy() && !target.AllNamespaces):
		v.faults = append(v.faults, errors.New("-n takes one namespace here, as it does for kubectl"))
	}
	for _, required := range v.config.Requirements {
		target.Required = append(target.Required, collect.Required{Kind: required.Kind, Namespace: required.Namespace})
	}
	return target
}

func collectOptions(target collect.Target, checker *check.Checker, settings check.Settings) collect.Options {
	return collect.Options{Target: target, Policies: checker, Loader: settings.Loader, NoLogs: settings.NoLogs, Now: time.Now, Run: process.Run}
}

// untilHangUp also ends the context when the terminal closes, which a child in a process group of its own would not hear of.
func untilHangUp(ctx context.Context) (context.Context, func()) {
	if signal.Ignored(syscall.SIGHUP) {
		return ctx, func() {}
	}
	return signal.NotifyContext(ctx, syscall.SIGHUP)
}
