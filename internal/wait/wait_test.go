package wait

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/process"
)

// told is all that a report says, as text to search.
func told(r *health.Report) string {
	return fmt.Sprintln(r.Notices, r.Problems, verdicts(r))
}

func verdicts(r *health.Report) []string {
	var all []string
	for _, result := range r.Results {
		all = append(all, fmt.Sprintf("%s %s %s;", result.Ref, result.Status, result.Reason))
	}
	return all
}

func TestRun(t *testing.T) {
	var (
		good, slow = prints(healthy("web")), prints(rolling("web", 1))
		refused    = answer{}.saying("The connection to the server was refused", 1)
		hang, stop = answer{hangs: true}, answer{interrupts: true}
		noWeb      = prints(healthy("api")).saying(webNotFound, 1)
		cutShort   = prints(healthy("api"), healthy("web")[:80])
		unstarted  = answer{err: process.StartError{Cause: errors.New("no such file")}}
		owned      = ack(1, "Terminal", "bad", "ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: web, controller: true}]")
		noJob      = `Error from server (NotFound): jobs.batch "migrate" not found`
		job        = "{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: shop, uid: j}, spec: {ttlSecondsAfterFinished: 5}, "
		running    = job + "status: {active: 1}}"
		done       = job + `status: {succeeded: 1, conditions: [{type: Complete, status: "True"}]}}`
		manifests  = writeFile(t, "all.yaml", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}\n---\n"+
			"{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}}")

		usual     = newChecker(t, nil)
		expecting = newChecker(t, func(s *check.Settings) { s.ExpectPaths = []string{manifests} })
		lenient   = newChecker(t, func(s *check.Settings) {
			s.Gate.AllowEmpty, s.Gate.AllowIncomplete, s.Gate.FailOn = true, true, []health.Status{}
		})
		filtered  = newChecker(t, func(s *check.Settings) { s.Gate.Filter.Namespaces = []string{"data"} })
		neverFail = newChecker(t, func(s *check.Settings) { s.Gate.FailOn = []health.Status{} })
		badExpect = newChecker(t, func(s *check.Settings) { s.ExpectPaths = []string{writeFile(t, "bad.yaml", "kind: [")} })
		badPolicy = newChecker(t, func(s *check.Settings) {
			s.PolicyPaths = []string{writeFile(t, "mute.rego", "# METADATA\n# title: Mute\n# custom:\n#   kinds: {apps: [Deployment]}\n"+
				"package mute\n\nfindings contains {\"status\": \"Splendid\"}\n")}
		})
	)
	for _, test := range []struct {
		name     string
		checker  *check.Checker
		answers  []answer
		exitCode int
		runs     int
		says     []string
	}{
		{"a rollout", usual, []answer{slow, good}, 0, 4, []string{"ended after 27s and 4 runs", "shop/web Healthy"}},
		{"a crash after Ready", usual, []answer{good, good, slow}, 3, 8, []string{"timed out"}},
		{"a slow rollout", usual, []answer{slow}, 3, 7, []string{"timed out after 1m1s", "shop/web Progressing"}},
		{"a passed deadline", usual, []answer{prints(deployment("web", 2, 2, 0, deadline))}, 1, 1, []string{"shop/web (" + deadline + ") is terminal for"}},
		{"the deploy that fixes a passed deadline", usual, []answer{prints(deployment("web", 2, 1, 0, deadline)), slow, good}, 0, 5, nil},
		{"a terminal error of the first spec", usual, []answer{prints(ack(1, "Terminal", "bad", ""))}, 1, 1, []string{"is terminal for"}},
		{"a terminal error that stays", usual, []answer{prints(ack(2, "Terminal", "bad", ""))}, 1, 3, []string{"stayed terminal"}},
		{"a terminal error that clears", usual, []answer{prints(ack(2, "Terminal", "bad", "")), prints(ack(2, "ResourceSynced", "", ""))}, 0, 4, nil},
		{"a new spec gets a new period", usual, []answer{prints(ack(2, "Terminal", "bad", "")), prints(ack(3, "Terminal", "bad", ""))}, 1, 4, nil},
		{"a terminal object whose owner was changed", usual, []answer{prints(owned, healthy("web")), good}, 0, 4, nil},
		{"a terminal object whose owner is not shown", usual, []answer{prints(owned)}, 1, 3, []string{"stayed terminal"}},
		{"a terminal object whose owner is new", usual, []answer{prints(owned, deployment("web", 1, 1, 2, "Done"))}, 1, 1, nil},
		{"a terminal error that does not gate", usual, []answer{
			prints(ack(1, "Terminal", "bad", "annotations: {condcheck.io/ignore: known}"), rolling("web", 1)),
		}, 3, 7, []string{"timed out"}},

		{"an object that comes late", usual, []answer{noWeb, good}, 0, 4, nil},
		{"an object that never comes", usual, []answer{noWeb}, 1, 7, []string{"Deployment shop/web Missing NotFound;", "shop/api Healthy"}},
		{"an expected object that never comes", expecting, []answer{noWeb}, 1, 7, []string{"[Deployment shop/api Healthy Available; Deployment shop/web Missing NotFound;]"}},
		{"kubectl prints nothing beside it", expecting, []answer{answer{}.saying(webNotFound, 1)}, 1, 7, []string{"[Deployment shop/web Missing NotFound;]"}},
		{"a kind that is never served", usual, []answer{good.saying(notServed, 1)}, 1, 7, []string{"Queue shop/orders Missing NotFound;"}},
		{"--fail-on none does not excuse it", neverFail, []answer{noWeb}, 2, 7, []string{"may be incomplete"}},
		{"a filter does not excuse it", filtered, []answer{prints(strings.ReplaceAll(healthy("db"), "shop", "data")).saying(webNotFound, 1)}, 2, 7, nil},
		{"nothing excuses it where nothing was printed", lenient, []answer{answer{}.saying(webNotFound, 1)}, 2, 7, []string{"printed no object"}},

		{"a Job that its TTL removes", usual, []answer{prints(done, healthy("web")), good.saying(noJob, 1)}, 0, 3, []string{"Job shop/migrate Healthy"}},
		{"the only object, removed by its TTL", usual, []answer{prints(done), answer{}.saying(noJob, 1)}, 0, 3, nil},
		{"a Job with a TTL of 0", usual, []answer{
			prints(strings.Replace(done, "uid: j", `uid: j, deletionTimestamp: "2026-03-01T12:00:00Z"`, 1), healthy("web")), good.saying(noJob, 1),
		}, 0, 3, []string{"Job shop/migrate Healthy"}},
		{"a removed Job that hides the others", usual, []answer{prints(done, rolling("web", 1)), answer{}.saying(noJob, 1)}, 1, 7, nil},
		{"a Job that goes before it is done", usual, []answer{prints(running, healthy("web")), good.saying(noJob, 1)}, 1, 7, nil},
		{"a Job that starts again and goes", usual, []answer{
			prints(done, healthy("web")), prints(running, healthy("web")), good.saying(noJob, 1),
		}, 1, 7, nil},
		{"a removed Job that hides a running one", usual, []answer{
			prints(done, strings.ReplaceAll(running, "migrate", "seed")), answer{}.saying(noJob, 1),
		}, 1, 7, nil},
		{"a Job that is made again without a TTL, and goes", usual, []answer{
			prints(done, healthy("web")), prints(strings.Replace(running, "ttlSecondsAfterFinished", "parallelism", 1), healthy("web")), good.saying(noJob, 1),
		}, 1, 7, nil},
		{"a removed Job's namesake", usual, []answer{prints(done, healthy("web")).saying(noJob, 1), good.saying(noJob+"\n"+noJob, 1)}, 1, 7, nil},
		{"a watch that saw an object deleted", usual, []answer{
			prints(healthy("web"), rolling("old", 1), "{type: DELETED, object: "+rolling("old", 1)+"}"),
		}, 0, 3, nil},
		{"a mistyped flag", usual, []answer{answer{}.saying("error: unknown flag: --outfile\nSee 'kubectl get --help' for usage.", 1)}, 2, 1, []string{"gave up", "--outfile"}},
		{"an unknown context", usual, []answer{answer{}.saying("Error in configuration: context was not found for specified context: prd", 1)}, 2, 1, nil},
		{"a bad selector", usual, []answer{
			answer{}.saying(`Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "a=(", field selector ""`, 1),
		}, 2, 1, nil},
		{"an empty folder", usual, []answer{answer{}.saying("error: error reading [a]: recognized file extensions are [.json .yaml .yml]", 1)}, 2, 1, nil},
		{"a script without kubectl", usual, []answer{answer{}.saying("sh: 1: kubectl: not found", 127)}, 2, 1, nil},
		{"a path that is not there", usual, []answer{answer{}.saying(`error: the path "manifest/" does not exist`, 1)}, 2, 1, []string{"gave up"}},

		{"warnings", usual, []answer{good.saying("Warning: old", 0)}, 0, 3, nil},
		{"failures that pass", usual, []answer{refused, {}, cutShort, good}, 0, 6, nil},
		{"a command that always fails", usual, []answer{refused}, 2, 7, []string{"exited with 1: The connection to the server was refused"}},
		{"healthy output of a failing command", lenient, []answer{good.saying("", 1)}, 2, 7, []string{"exited with 1"}},
		{"healthy output beside an error", usual, []answer{good.saying(forbidden, 0)}, 2, 7, []string{"reported an error: Error from server (Forbidden)"}},
		{"no output", lenient, []answer{{}}, 2, 7, []string{"printed nothing"}},
		{"an empty list", usual, []answer{prints("{apiVersion: v1, kind: List, items: []}")}, 2, 7, []string{"nothing to judge"}},
		{"an empty list that is allowed", lenient, []answer{prints("{apiVersion: v1, kind: List, items: []}")}, 0, 3, nil},
		{"output that is cut short", usual, []answer{cutShort}, 2, 7, nil},
		{"a command that breaks after a pass", usual, []answer{good, refused}, 2, 7, []string{"its last good run", "shop/web Healthy"}},
		{"a command that always hangs", usual, []answer{hang}, 2, 2, []string{"killed after 45s"}},
		{"a run that the timeout kills", usual, []answer{slow, slow, hang}, 3, 3, []string{"timed out after 1m "}},
		{"a pass that the timeout leaves unconfirmed", usual, []answer{slow, good, hang}, 2, 3, []string{"could not be confirmed"}},
		{"a command that cannot be started", usual, []answer{unstarted}, 2, 1, []string{"cannot be started: no such file"}},
		{"a command that once cannot be started", usual, []answer{slow, unstarted, good}, 0, 5, nil},
		{"broken manifests", badExpect, []answer{good}, 2, 0, []string{"(--expect)"}},
		{"a policy error", badPolicy, []answer{good}, 2, 1, []string{"gave up", "mute.rego"}},

		{"an interrupt at the start", usual, []answer{stop}, 2, 1, []string{"interrupted before the command"}},
		{"an interrupt while waiting", usual, []answer{slow, stop}, 3, 2, []string{"was interrupted", "shop/web Progressing"}},
		{"an interrupt while settling", usual, []answer{good, stop}, 2, 2, []string{"before the pass had lasted", "shop/web Healthy"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			result, log, runs := waitFor(t, test.checker, test.answers...)
			r := result.Report
			if r.ExitCode != test.exitCode || runs != test.runs {
				t.Errorf("exit %d after %d runs, want %d after %d\n%s%s", r.ExitCode, runs, test.exitCode, test.runs, log, told(r))
			}
			for _, want := range test.says {
				if !strings.Contains(told(r), want) {
					t.Errorf("the report does not say %q: %s", want, told(r))
				}
			}
			if hasProblem := slices.ContainsFunc(r.Problems, func(p health.Problem) bool { return !p.Allowed }); hasProblem != (r.ExitCode == 2) {
				t.Errorf("exit %d disagrees with the problems %v", r.ExitCode, r.Problems)
			}
			if result.Last != nil {
				judgeSavedSnapshot(t, test.checker, result.Last)
			}
		})
	}
}

func judgeSavedSnapshot(t *testing.T, checker *check.Checker, live *Verdict) {
	offline, err := checker.Check(t.Context(), []string{writeFile(t, "saved.json", saved(t, live))})
	if err != nil {
		t.Fatal(err)
	}
	got, want := offline.Report, live.Report
	if got.ExitCode != want.ExitCode || !got.CapturedAt.Equal(want.CapturedAt) || !slices.Equal(verdicts(got), verdicts(want)) {
		t.Errorf("offline: exit %d at %s, %s\nlive: exit %d at %s, %s", got.ExitCode, got.CapturedAt, told(got), want.ExitCode, want.CapturedAt, told(want))
	}
}

func saved(t *testing.T, verdict *Verdict) string {
	var text strings.Builder
	if err := verdict.WriteSnapshot(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestWaitsAgeByTheWallClock(t *testing.T) {
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: shop, creationTimestamp: "2026-03-01T11:59:30Z"},
  status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: "2026-03-01T11:59:30Z"}]}}`
	limit := 60 * second
	checker := newChecker(t, func(s *check.Settings) { s.Bounds.StuckAfter = &limit })
	result, log, _ := waitFor(t, checker, prints(pod))
	if !strings.Contains(log, "[0:01] … Pod shop/p is Progressing") || !strings.Contains(log, "[0:31] ✗ Pod shop/p is Degraded") {
		t.Errorf("the pod was to be stuck from the 30th second:\n%s", log)
	}
	if result.Report.ClockSource != health.ClockWall {
		t.Errorf("the clock is %s", result.Report.ClockSource)
	}
	judgeSavedSnapshot(t, checker, result.Last)
}

func TestSavedSnapshotHoldsNoSecretValues(t *testing.T) {
	result, _, _ := waitFor(t, newChecker(t, nil), prints(healthy("web"),
		`{apiVersion: v1, kind: Secret, data: {a: hunter2}, stringData: {b: hunter2}, metadata: {name: database, annotations: {
  kubectl.kubernetes.io/last-applied-configuration: hunter2, openshift.io/token-secret.value: hunter2, condcheck.io/ignore: kept}}}`,
		`{apiVersion: example.com/v1, kind: Bundle, metadata: {name: b}, spec: {objects: [{apiVersion: v1, kind: Secret, data: {a: hunter2}}]}}`,
		`{apiVersion: example.com/v1, kind: Secret, metadata: {name: other, annotations: {crossplane.io/paused: "true"}}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {a: hunter2}}`))
	if text := saved(t, result.Last); strings.Contains(text, "hunter2") || !strings.Contains(text, `paused": "true"`) ||
		!strings.Contains(text, "database") || !strings.Contains(text, "kept") {
		t.Errorf("saved:\n%s", text)
	}
}
