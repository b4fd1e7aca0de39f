package collect

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/process"
)

func TestWhichLogsAreFetched(t *testing.T) {
	const long, lately = `"2026-03-01T09:00:00Z"`, `"2026-03-01T11:59:55Z"`
	for status, previous := range map[string]string{
		`ready: true, state: {running: {startedAt: ` + long + `}}`:                                  "[]",
		`state: {running: {startedAt: ` + lately + `}}`:                                             "[]",
		`state: {waiting: {reason: ImagePullBackOff}}`:                                              "[]",
		`state: {terminated: {exitCode: 0}}`:                                                        "[]",
		`ready: true, state: {running: {}}, lastState: {terminated: {finishedAt: ` + long + `}}`:    "[]",
		`state: {running: {startedAt: ` + long + `}}`:                                               "[false]",
		`state: {terminated: {exitCode: 1}}`:                                                        "[false]",
		`ready: true, state: {running: {}}, lastState: {terminated: {finishedAt: ` + lately + `}}`:  "[true]",
		`state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}`:      "[true]",
		`state: {running: {startedAt: ` + lately + `}}, lastState: {terminated: {exitCode: 1}}`:     "[false true]",
		`state: {terminated: {exitCode: 0}}, lastState: {terminated: {finishedAt: ` + lately + `}}`: "[false true]",
	} {
		cluster := newCluster(t, object("v1", "Pod", "p", "", "status: {containerStatuses: [{name: app, "+status+"}]}"))
		var got []bool
		for _, log := range mustCollect(t, cluster.mustCollector(t, Target{})).Logs {
			got = append(got, log.Previous)
		}
		want(t, status, got, previous)
	}
}

func TestLogsAreBounded(t *testing.T) {
	var pods []string
	for i := range 10 {
		pods = append(pods, object("v1", "Pod", fmt.Sprint("web-", i), "apps/v1 ReplicaSet web", crashing))
	}
	cluster := newCluster(t, pods...)
	c := cluster.mustCollector(t, Target{})
	want(t, "logs", len(mustCollect(t, c).Logs), mostPodsOfAnOwner)
	c.NoLogs = true
	want(t, "logs under --no-logs", len(mustCollect(t, c).Logs), 0)
}

func TestALogThatHangsIsOnlyAGap(t *testing.T) {
	cluster := newCluster(t, object("v1", "Pod", "p", "", crashing))
	c := cluster.mustCollector(t, Target{})
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	whole, _ := ctx.Deadline()
	c.Run = func(ctx context.Context, args []string, consume func(io.Reader) error) (process.Result, error) {
		if args[1] != "logs" {
			return cluster.run(ctx, args, consume)
		}
		if deadline, _ := ctx.Deadline(); whole.Sub(deadline) < 12*time.Second {
			t.Errorf("the log may take until %s before the snapshot's deadline", whole.Sub(deadline))
		}
		return process.Result{}, context.DeadlineExceeded
	}
	if result, err := c.Collect(ctx); err != nil || fmt.Sprint(result.Gaps) != "[the log of pod p (it did not come in time)]" {
		t.Errorf("got %+v, %v", result, err)
	}
}
