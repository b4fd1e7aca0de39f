package wait

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/config"
	"github.com/condcheck/condcheck/internal/process"
)

// fakeClock moves only when something sleeps.
type fakeClock struct{ now time.Time }

func newClock() *fakeClock { return &fakeClock{time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)} }

func (c *fakeClock) Now() time.Time                           { return c.now }
func (c *fakeClock) Sleep(_ context.Context, d time.Duration) { c.now = c.now.Add(max(d, 0)) }

// answer is what the command does in one run.
type answer struct {
	stdout, stderr string
	exitCode       int
	err            error
	hangs          bool
	interrupts     bool
}

func prints(objects ...string) answer { return answer{stdout: strings.Join(objects, "\n---\n")} }

func (a answer) saying(stderr string, exitCode int) answer {
	a.stderr, a.exitCode = stderr, exitCode
	return a
}

func deployment(name string, generation, observed, available int, reason string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, namespace: shop, uid: %[1]s, generation: %d},
  spec: {replicas: 2}, status: {observedGeneration: %d, replicas: 2, updatedReplicas: 2, availableReplicas: %d,
  conditions: [{type: Progressing, status: "%s", reason: %s}]}}`,
		name, generation, observed, available, map[bool]string{true: "False", false: "True"}[reason == deadline], reason)
}

const deadline = "ProgressDeadlineExceeded"

func healthy(name string) string { return deployment(name, 2, 2, 2, "NewReplicaSetAvailable") }

func rolling(name string, available int) string {
	return deployment(name, 2, 2, available, "ReplicaSetUpdated")
}

// ack is an object whose controller records no generation.
func ack(generation int, condition, message, moreMetadata string) string {
	return fmt.Sprintf(`{apiVersion: sqs.services.k8s.aws/v1alpha1, kind: Queue, metadata: {name: orders, namespace: shop, generation: %d, %s},
  status: {conditions: [{type: ACK.%s, status: "True", message: %q}]}}`, generation, moreMetadata, condition, message)
}

func newChecker(t *testing.T, change func(*check.Settings)) *check.Checker {
	t.Helper()
	settings := check.Settings{Config: &config.Config{}}
	if change != nil {
		change(&settings)
	}
	checker, err := check.New(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	return checker
}

// waitFor runs a wait of a minute in which each run of the command takes a second. The last answer repeats.
func waitFor(t *testing.T, checker *check.Checker, answers ...answer) (result Result, log string, runs int) {
	clock := newClock()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out strings.Builder
	result = runWith(ctx, Options{
		Rules:   Rules{Timeout: time.Minute, Interval: 9 * second, Settle: 15 * second, CommandTimeout: 45 * second},
		Command: []string{"kubectl", "get", "-n", "shop"}, Checker: checker, Clock: clock, Display: NewPlainDisplay(&out),
	}, func(ctx context.Context, _ []string, consume func(io.Reader) error) (process.Result, error) {
		a := answers[min(runs, len(answers)-1)]
		runs++
		result := process.Result{Printed: int64(len(a.stdout)), Stderr: a.stderr, ExitCode: a.exitCode}
		switch limit, _ := ctx.Deadline(); {
		case a.interrupts:
			interrupt()
			return result, context.Canceled
		case a.hangs:
			clock.Sleep(ctx, (time.Until(limit) + second).Truncate(second))
			return result, context.DeadlineExceeded
		case a.err != nil:
			return result, a.err
		}
		clock.Sleep(ctx, second)
		return result, consume(strings.NewReader(a.stdout))
	})
	return result, out.String(), runs
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
