package look

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
	"github.com/condcheck/condcheck/internal/snapshot"
	"github.com/condcheck/condcheck/internal/suggest"
)

// LogQuery names one container's log.
type LogQuery struct {
	// Of is a pod's name, or KIND/NAME of what owns pods.
	Of         string
	Namespaces []string
	Container  string
	Previous   bool
}

// PodPrefix is how the names of the pods in question begin, so that only their logs need be kept whole.
func (q LogQuery) PodPrefix() string {
	// A generated name keeps only the start of its owner's.
	const keptByGeneration = 40
	name := q.Of[strings.LastIndexByte(q.Of, '/')+1:]
	return name[:min(len(name), keptByGeneration)]
}

// Log finds the log, and says what it chose where there was a choice. It does not choose between clusters.
func Log(clusters []Cluster, q LogQuery) (log health.Log, remarks []string, err error) {
	var holders []string
	var absences []error
	for _, cluster := range clusters {
		if found, said, err := q.logIn(cluster.Snapshot); err != nil {
			absences = append(absences, cluster.named(err))
		} else {
			log, remarks, holders = found, said, append(holders, cluster.Name)
		}
	}
	switch {
	case len(holders) == 0:
		return log, nil, errors.Join(absences...)
	case len(holders) > 1:
		return log, nil, fmt.Errorf("%s has a log in several clusters (%s); give the input of one", q.Of, strings.Join(holders, ", "))
	case len(clusters) > 1:
		remarks = append(remarks, "this log is from the cluster "+holders[0])
	}
	return log, remarks, nil
}

func (q LogQuery) logIn(snap *snapshot.Snapshot) (log health.Log, remarks []string, err error) {
	if !strings.Contains(q.Of, "/") {
		q.Of = "pod/" + q.Of
	}
	pod, logs, remarks, err := q.podLogs(snap)
	if err != nil {
		return log, nil, err
	}
	var containers []string
	for _, log := range logs {
		if !slices.Contains(containers, log.Container) {
			containers = append(containers, log.Container)
		}
	}
	container := q.Container
	if container == "" {
		if container = defaultContainer(pod, containers); len(containers) > 1 {
			remarks = append(remarks, fmt.Sprintf("showing container %s of %s; choose with -c", container, strings.Join(containers, ", ")))
		}
	} else if slices.Equal(containers, []string{""}) {
		container, remarks = "", append(remarks, "the bundle has one log for the pod, and does not say of which container")
	}
	i := slices.IndexFunc(logs, func(log health.Log) bool { return log.Container == container && log.Previous == q.Previous })
	switch {
	case i >= 0:
		return logs[i], remarks, nil
	case !slices.Contains(containers, container):
		return log, nil, fmt.Errorf("the snapshot has no log of container %s; %s", container, suggest.OneOf(containers))
	case q.Previous:
		return log, nil, fmt.Errorf("the snapshot has no log of container %s from before its last restart; leave out --previous", container)
	default:
		return log, nil, fmt.Errorf("the snapshot has the log of container %s only from before its last restart; add --previous", container)
	}
}

// podLogs gives a nil pod if the bundle has its logs and not the object.
func (q LogQuery) podLogs(snap *snapshot.Snapshot) (pod *snapshot.Object, logs []health.Log, remarks []string, err error) {
	top, err := findOne(snap, q.Of, q.Namespaces)
	if err != nil {
		found := snap.LogsOfAbsent(strings.Join(q.Namespaces, ","), q.Of[strings.LastIndexByte(q.Of, '/')+1:])
		if _, absent := err.(Absence); !absent || len(found) == 0 { //nolint:errorlint // findOne does not wrap.
			return nil, nil, nil, err
		}
		for _, log := range found {
			if log.Namespace == found[0].Namespace {
				logs = append(logs, log.Log)
			}
		}
		return nil, logs, nil, nil
	}
	pods := slices.DeleteFunc(family(snap, top), func(member *snapshot.Object) bool { return member.Kind != "Pod" })
	if len(pods) == 0 {
		return nil, nil, nil, fmt.Errorf("the snapshot holds no pod that %s owns", top)
	}
	// Whoever reads a bundle wants the pod that is in trouble.
	interest := func(pod *snapshot.Object) int {
		r := row{Object: pod}
		return slices.Index([]bool{len(snap.Logs(pod)) == 0, r.text(`status.conditions.#(type=="Ready").status`) == "True", true}, true)
	}
	pod = slices.MaxFunc(pods, func(a, b *snapshot.Object) int { return interest(a) - interest(b) })
	if logs = snap.Logs(pod); len(logs) == 0 {
		return nil, nil, nil, fmt.Errorf("the snapshot has no log of %s: %s", pod, snap.WhyNoLog(pod))
	}
	if len(pods) > 1 {
		remarks = append(remarks, fmt.Sprintf("found %d pods, showing pod/%s", len(pods), pod.Name))
	}
	if !strings.HasPrefix(pod.Name, q.PodPrefix()) {
		remarks = append(remarks, "this is only the end of the log; for all of it, name the pod "+pod.Name)
	}
	return pod, logs, remarks, nil
}

// defaultContainer is one that is in trouble, else the one that kubectl would choose.
func defaultContainer(pod *snapshot.Object, withLogs []string) string {
	if pod == nil {
		return withLogs[0]
	}
	r := row{Object: pod}
	choices := strings.Split(wording.Join(",",
		r.text("status.[initContainerStatuses,containerStatuses].@flatten.#(ready==false)#|#(restartCount>0)#.name"),
		r.text(`metadata.annotations.kubectl\.kubernetes\.io/default-container`), r.text("spec.containers.#.name")), ",")
	choices = slices.DeleteFunc(choices, func(name string) bool { return !slices.Contains(withLogs, name) })
	return cmp.Or(append(choices, withLogs[0])...)
}

// WriteLog prints the last lines of a log, or all if tail is negative.
func WriteLog(out io.Writer, log health.Log, tail int) error {
	lines := mask.Lines(log.Lines)
	if tail >= 0 {
		lines = lines[max(0, len(lines)-tail):]
	}
	buffered := bufio.NewWriter(out)
	for _, line := range lines {
		fmt.Fprintln(buffered, safetext.Line(wording.LogLine(line)))
	}
	return buffered.Flush()
}
