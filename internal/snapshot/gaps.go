package snapshot

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// GapFor finds a collector's record that it could not get a kind in a namespace, or in any if that is empty.
// Collectors name both in a file's path or in the API server's error, so it goes by the words there.
func (s *Snapshot) GapFor(kind kindname.Name, namespace string) (health.Gap, bool) {
	namesKind := func(word string) bool {
		return len(word) > 1 && kindname.Parse(word).Matches(health.GroupKind{Kind: kind.Kind}) ||
			(kindname.Name{Kind: kind.Kind}).Matches(health.GroupKind{Kind: strings.TrimSuffix(word, "s")}) ||
			strings.EqualFold(word, kind.Kind)
	}
	for _, bundle := range s.Bundles {
		for _, gap := range bundle.Gaps {
			// Only the bundle's own part of the path tells anything.
			path := strings.TrimPrefix(gap.Source.Path(), bundle.Source.Path())
			words := strings.FieldsFunc(strings.ReplaceAll(path, "-errors", "")+" "+gap.Message, func(r rune) bool { return strings.ContainsRune(` /\.,:;"'()[]{}`, r) })
			elsewhere := namespace != "" && slices.Contains(words, "namespace") && !slices.Contains(words, namespace)
			if !elsewhere && !slices.Contains(words, "log") && !slices.Contains(words, "logs") && slices.ContainsFunc(words, namesKind) {
				return gap, true
			}
		}
	}
	return health.Gap{}, false
}

// Shows reports whether an object of this kind and namespace would be in the snapshot if the cluster had it,
// as far as can be told. A List does not record its query, so one of the same kind, and one in the same namespace, will do.
func (s *Snapshot) Shows(kind health.GroupKind, namespace string) bool {
	target := Target{Group: kind.Group, Kind: kind.Kind, Namespace: namespace}
	if s.Collected(nil, target) || s.Holds(nil, target) {
		return true
	}
	if _, failed := s.GapFor(kindname.Name{Kind: kind.Kind}, namespace); failed || !s.Covers(kind) {
		return false
	}
	namespaces := Target{Kind: "Namespace", Name: namespace}
	deleted := s.Holds(nil, namespaces) && s.Get(nil, namespaces) == nil && len(s.List(nil, Query{Target: namespaces, Limit: 2})) > 1
	return namespace == "" || deleted || s.Holds(nil, Target{Kind: AllKinds, Namespace: namespace})
}

// LogsOfAbsent returns the logs of a pod that the snapshot has no object for. An empty namespace matches any.
func (s *Snapshot) LogsOfAbsent(namespace, pod string) []PodLog {
	return slices.DeleteFunc(slices.Clone(s.logs), func(log PodLog) bool {
		return log.Pod != pod || namespace != "" && log.Namespace != namespace
	})
}

// DecodeEvent reads one of AllEvents.
func DecodeEvent(event *Object) health.Event { return decodeEvent(event.Body) }

// CollectedNamed is Collected for a kind as people write it. An empty namespace matches any.
func (s *Snapshot) CollectedNamed(name kindname.Name, namespace string) bool {
	for key := range s.collected {
		if name.Matches(key.GroupKind) && (namespace == "" || key.namespace == "" || key.namespace == namespace) {
			return true
		}
	}
	return false
}

// WhyNoLog is empty unless the object is a pod of which the snapshot has no log.
func (s *Snapshot) WhyNoLog(pod *Object) string {
	if pod.GroupKind() != (health.GroupKind{Kind: "Pod"}) || len(s.Logs(pod)) > 0 {
		return ""
	}
	started := pod.Get("status").Result().Get("[containerStatuses,initContainerStatuses].@flatten.#.[state.running,state.terminated,lastState.terminated]|@flatten")
	if len(started.Array()) == 0 {
		return "no container of the pod has started"
	}
	for _, bundle := range s.Bundles {
		for _, gap := range bundle.Gaps {
			if strings.Contains(gap.Source.Path()+gap.Message, pod.Name) {
				return "the collector could not get it: " + gap.Message
			}
		}
	}
	if len(s.logs) == 0 {
		return "the input holds no logs"
	}
	return "the pod's log was not collected, or was empty"
}
