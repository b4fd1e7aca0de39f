package collect

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

const (
	// The pods of one owner mostly fail alike.
	mostPodsOfAnOwner = 2
	mostLogsOfADeploy = 16
	mostLogs          = 400
	// linesFetched is more than is kept, since stack traces are shortened.
	linesFetched = 300
	// startUp is how long a container may be unready before its log is of interest, and how long that log is reused.
	startUp = 30 * time.Second
	// recentCrash is how long a crash is of interest once the container is ready again.
	recentCrash = time.Hour
	// logPatience is short, since the API server waits long for a kubelet that is gone.
	logPatience = 20 * time.Second
)

// logRequest is for one run of a container, so the answer holds for as long as the request is the same.
type logRequest struct {
	namespace, pod, uid, container string
	previous, running              bool
	restarts                       int64
}

type fetchedLog struct {
	lines []string
	fault string
	at    time.Time
}

// failingLogs gives the logs that may say why a pod's containers fail.
func failingLogs(pod *snapshot.Object, now time.Time) []logRequest {
	age := func(at document.Value) time.Duration {
		when, _ := document.ParseTime(at.Text())
		return now.Sub(when)
	}
	var requests []logRequest
	for _, list := range []string{"initContainerStatuses", "containerStatuses"} {
		for status := range pod.Get("status", list).Elements() {
			running, ended, before := status.Get("state", "running"), status.Get("state", "terminated"), status.Get("lastState", "terminated")
			if ended.Get("exitCode") == "0" && !before.IsMap() || pod.Deleting {
				continue
			}
			q := logRequest{
				namespace: pod.Namespace, pod: pod.Name, uid: pod.UID, container: status.Get("name").Text(),
				running: running.IsMap(), restarts: status.Get("restartCount").Result().Int(),
			}
			unready := status.Get("ready") != "true"
			if ended.IsMap() && unready || q.running && unready && (before.IsMap() || age(running.Get("startedAt")) >= startUp) {
				requests = append(requests, q)
			}
			// Between two runs, the previous log is the only one.
			if q.previous, q.running = true, false; before.IsMap() && (unready || age(before.Get("finishedAt")) < recentCrash) {
				requests = append(requests, q)
			}
		}
	}
	return requests
}

func (c *Collector) chooseLogs(objects []*snapshot.Object) (chosen []logRequest, leftOut int) {
	most := mostLogs
	if c.IsDeploy() {
		most = mostLogsOfADeploy
	}
	podsByOwner := map[string]int{}
	for _, pod := range objects {
		if pod.GroupKind() != podKind {
			continue
		}
		requests, owner := failingLogs(pod, c.Now()), pod.UID
		if main := pod.MainOwner(); main != nil {
			owner = main.UID
		}
		switch {
		case len(requests) == 0 || podsByOwner[owner] == mostPodsOfAnOwner:
		case len(chosen) >= most:
			leftOut++
		default:
			chosen, podsByOwner[owner] = append(chosen, requests...), podsByOwner[owner]+1
		}
	}
	return chosen, leftOut
}

// addLogs fetches the logs that have changed since the last snapshot. One that cannot be had is a gap.
func (c *Collector) addLogs(ctx context.Context, record *capture.Record, objects []*snapshot.Object) {
	if deadline, bounded := ctx.Deadline(); bounded {
		// A log that does not come must not cost the whole snapshot.
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	chosen, leftOut := c.chooseLogs(objects)
	logs := make([]fetchedLog, len(chosen))
	var running sync.WaitGroup
	slots := make(chan struct{}, sideBySide)
	for i, q := range chosen {
		if known, found := c.logs[q]; found && (!q.running && known.fault == "" || c.Now().Sub(known.at) < startUp) {
			logs[i] = known
			continue
		}
		slots <- struct{}{}
		c.Progress(fmt.Sprintf("reading the logs of failing containers (%d of %d)", i+1, len(chosen)))
		running.Go(func() {
			logs[i] = c.fetchLog(ctx, q)
			<-slots
		})
	}
	running.Wait()
	c.logs = map[logRequest]fetchedLog{}
	for i, q := range chosen {
		if c.logs[q] = logs[i]; len(logs[i].lines) > 0 {
			record.Logs = append(record.Logs, capture.Log{
				Namespace: q.namespace, Pod: q.pod, Container: q.container, Previous: q.previous, Lines: logs[i].lines,
			})
		}
	}
	if i := slices.IndexFunc(logs, func(log fetchedLog) bool { return log.fault != "" }); i >= 0 {
		record.Gaps = append(record.Gaps, fmt.Sprintf("the log of pod %s (%s)", chosen[i].pod, logs[i].fault))
	}
	if leftOut > 0 {
		record.Gaps = append(record.Gaps, fmt.Sprintf("the logs of further failing pods (%d)", leftOut))
	}
}

func (c *Collector) fetchLog(ctx context.Context, q logRequest) fetchedLog {
	ctx, cancel := context.WithTimeout(ctx, logPatience)
	defer cancel()
	text, err := c.output(ctx, c.kubectl("logs", "pod/"+q.pod, "--namespace="+q.namespace, "--container="+q.container,
		"--previous="+strconv.FormatBool(q.previous), "--tail="+strconv.Itoa(linesFetched), "--limit-bytes=1000000"))
	log := fetchedLog{at: c.Now()}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		log.fault = "it did not come in time"
	case err != nil && strings.Contains(err.Error(), "(Forbidden)"):
		log.fault = forbidden
	case err != nil:
		log.fault = err.Error()
	case logtail.IsFailure([]string{text}):
		log.fault = "its node no longer has it"
	default:
		var tail logtail.Tail
		for line := range strings.Lines(text) {
			tail.Push([]byte(line))
		}
		log.lines = mask.Lines(tail.Take())
	}
	return log
}
