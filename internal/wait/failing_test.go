package wait

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/collect"
	"github.com/condcheck/condcheck/internal/loader"
)

// script is a Collector that gives one snapshot after another, ten seconds apart. The last one repeats.
type script struct {
	t         *testing.T
	clock     *fakeClock
	snapshots []string
}

// Collect takes every object that has no owner for part of the deploy.
func (s *script) Collect(ctx context.Context) (*collect.Result, error) {
	text := s.snapshots[0]
	if len(s.snapshots) > 1 {
		s.snapshots = s.snapshots[1:]
	}
	switch text {
	case "mistake":
		return nil, collect.Mistake{Cause: errors.New("no such release")}
	case "outage":
		return nil, errors.New("no route to host")
	}
	input, err := loader.Load(ctx, []string{"-"}, loader.Options{Stdin: strings.NewReader(text)})
	if err != nil || len(input.Problems) > 0 {
		s.t.Fatal(err, input.Problems)
	}
	result := &collect.Result{File: capture.File{Objects: input.Objects, Record: capture.Record{Time: s.clock.Now(), Cluster: "staging"}}}
	for _, object := range input.Objects {
		if len(object.Owners) == 0 && object.Name != "neighbour" {
			result.Deploy = append(result.Deploy, capture.ManifestOf(object, object.Namespace))
		}
	}
	return result, nil
}

// workload is a StatefulSet with one pod, which is ready or waits for the reason given.
func workload(name, waiting string) string {
	ready, state, status := 1, "running: {}", "True"
	if waiting != "" {
		ready, state, status = 0, "waiting: {reason: "+waiting+"}", "False"
	}
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %s, namespace: shop, uid: %[1]s, generation: 1}, spec: {replicas: 1},
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: %d, availableReplicas: %[2]d}}
---
{apiVersion: v1, kind: Pod, metadata: {name: %[1]s-0, namespace: shop, uid: %[1]s-0,
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: %[1]s, uid: %[1]s, controller: true}]},
  status: {phase: Running, conditions: [{type: Ready, status: %[3]q}], containerStatuses: [{name: app, ready: %[5]t, state: {%[4]s}}]}}
---
`, name, ready, status, state, ready == 1)
}

func flux(generation int, ready, reason string) string {
	return fmt.Sprintf(`{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: app, namespace: shop, uid: k, generation: %d},
  status: {observedGeneration: %[1]d, conditions: [{type: Ready, status: %q, reason: %s, observedGeneration: %[1]d}]}}`, generation, ready, reason)
}

func times(count int, snapshot string) []string {
	return strings.Split(strings.Repeat(snapshot+"\x00", count-1)+snapshot, "\x00")
}

func TestWaitForADeploy(t *testing.T) {
	var (
		well, starting      = workload("web", ""), workload("web", "ContainerCreating")
		crashing, unpulled  = workload("web", "CrashLoopBackOff"), workload("web", "ImagePullBackOff")
		db, dbStarting      = workload("db", ""), workload("db", "ContainerCreating")
		dbCrashing          = workload("db", "CrashLoopBackOff")
		synced, resyncing   = flux(1, "True", "ReconciliationSucceeded"), flux(1, "Unknown", "Progressing")
		unexposed           = `{apiVersion: v1, kind: Service, metadata: {name: lb, namespace: shop, uid: lb}, spec: {type: LoadBalancer}}`
		written             = `annotations: {condcheck.io/spec-written: "2026-03-01T12:00:00Z", condcheck.io/status-written: "2026-03-01T%s:00Z"}`
		oldStatus, answered = fmt.Sprintf(written, "11:00"), fmt.Sprintf(written, "12:01")
	)
	checker := newChecker(t, nil)
	for _, test := range []struct {
		name      string
		snapshots []string
		exitCode  int
		seconds   int
		says      string
	}{
		{"a rollout beside a broken neighbour", []string{starting, well + workload("neighbour", "CrashLoopBackOff")}, 0, 30, "shop/neighbour Degraded"},
		{"a bad image", []string{starting, unpulled}, 1, 70, "StatefulSet shop/web (ImagePullBackOff) did not recover in time"},
		{"a crash that clears", []string{crashing, crashing, crashing, well}, 0, 50, "the wait fails at 1:00"},
		{"a crash loop that is ready in between", []string{crashing, well, crashing, starting, crashing, well, crashing}, 1, 60, ""},
		{"a second failure, long after the first", append(append([]string{crashing}, times(5, starting)...), crashing), 1, 120, ""},
		{"an outage does not stop the clock", []string{crashing, "outage", "outage", "outage", "outage", crashing}, 1, 60, "no route to host"},
		{"a database that is coming up", append(times(12, crashing+dbStarting), crashing+db, well+db), 0, 150, "shop/db is still coming up"},
		{"the back-off outlasts the wait for it", append(times(9, crashing+dbStarting), crashing+db), 1, 220, ""},
		{"a database cannot fix an image", []string{unpulled + dbStarting}, 1, 60, ""},
		{"an operator may", []string{unpulled + resyncing}, 1, 300, "timed out"},
		{"a load balancer fixes nothing", []string{crashing + unexposed}, 1, 60, ""},
		{"nor does another crash loop", []string{crashing + dbCrashing, crashing + dbStarting, starting + dbCrashing, crashing + dbStarting,
			starting + dbCrashing, crashing + dbStarting}, 1, 60, ""},

		{"a routine resync", []string{synced, resyncing, synced}, 0, 20, ""},
		{"a resync is no pass", []string{synced, synced, resyncing, synced}, 0, 30, ""},
		{"a resync that drags on", []string{synced, resyncing, resyncing, resyncing, synced}, 0, 60, ""},
		{"a new spec is no resync", []string{synced, flux(2, "Unknown", "Progressing"), flux(2, "True", "ReconciliationSucceeded")}, 0, 40, ""},
		{"nor is a pod that restarts", []string{well, starting, well}, 0, 40, ""},

		{"a good status from before the change", []string{ack(2, "ResourceSynced", "", oldStatus)}, 0, 50, "StaleGeneration"},
		{"a terminal status from before the change", []string{ack(2, "Terminal", "bad", oldStatus)}, 1, 50, "stayed terminal"},
		{"a terminal status from after it", []string{ack(2, "Terminal", "bad", answered)}, 1, 0, "terminal for the current spec"},

		{"nothing but configuration", []string{"{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: shop, uid: a}}"}, 0, 20, ""},
		{"a mistake", []string{"mistake"}, 2, 0, "no such release"},
		{"a cluster that never answers", []string{"outage"}, 2, 300, "no route to host"},
	} {
		t.Run(test.name, func(t *testing.T) {
			clock, log := newClock(), &strings.Builder{}
			result := Run(t.Context(), Options{
				Rules:     Rules{Timeout: 5 * time.Minute, Interval: 10 * second, Settle: 20 * second, CommandTimeout: time.Minute, FailAfter: time.Minute},
				Collector: &script{t, clock, test.snapshots}, Checker: checker, Clock: clock, Display: NewPlainDisplay(log),
			})
			all, seconds := log.String()+told(result.Report), int(clock.Now().Sub(newClock().Now())/second)
			if result.Report.ExitCode != test.exitCode || seconds != test.seconds || !strings.Contains(all, test.says) {
				t.Errorf("exit %d after %d s; want %d after %d s, and %q:\n%s", result.Report.ExitCode, seconds, test.exitCode, test.seconds, test.says, all)
			}
			if result.Last != nil {
				judgeSavedSnapshot(t, checker, result.Last)
			}
		})
	}
}
