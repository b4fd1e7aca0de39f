package capture

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Layout stands where the name of a support bundle's collector does.
const Layout = "condcheck"

func isRecord(object *snapshot.Object) bool {
	return object.Kind == recordKind && object.APIVersion == recordVersion
}

// Open takes the records out of the input's objects, and puts what they say where a support bundle's would be.
// It returns them merged into one, which is the zero Record if there were none.
func Open(input *snapshot.Input) (*snapshot.Input, Record) {
	var merged Record
	if !slices.ContainsFunc(input.Objects, isRecord) {
		return input, merged
	}
	opened := *input
	opened.Objects = make([]*snapshot.Object, 0, len(input.Objects))
	opened.Problems, opened.Bundles = slices.Clip(input.Problems), slices.Clip(input.Bundles)
	opened.Collected, opened.Logs = slices.Clip(input.Collected), slices.Clip(input.Logs)
	for _, object := range input.Objects {
		if !isRecord(object) {
			opened.Objects = append(opened.Objects, object)
			continue
		}
		record := readRecord(object)
		record.addTo(&opened, object)
		merged.merge(record)
	}
	return &opened, merged
}

func readRecord(object *snapshot.Object) Record {
	var record Record
	err := json.Unmarshal([]byte(object.Body.JSON), &record)
	for _, manifest := range slices.Concat(record.Deploy, record.Expected) {
		_, unusable := manifest.parse()
		err = cmp.Or(err, unusable)
	}
	if err != nil {
		return Record{Problems: []Problem{{health.Unreadable, "the Capture is malformed: " + err.Error()}}}
	}
	return record
}

func (r *Record) addTo(input *snapshot.Input, object *snapshot.Object) {
	at := func(key string, i int) health.Source {
		source := object.Source
		source.Line = cmp.Or(object.Body.Line([]string{key, strconv.Itoa(i)}), source.Line)
		return source
	}
	for _, problem := range r.Problems {
		input.Problems = append(input.Problems, health.Problem{Type: problem.Type, Source: object.Source, Message: problem.Message})
	}
	for _, namespace := range slices.Sorted(maps.Keys(r.Listed)) {
		for _, text := range r.Listed[namespace] {
			name := kindname.Parse(text)
			groups := name.Groups()
			input.Collected = append(input.Collected, snapshot.Collection{
				GroupKind: health.GroupKind{Group: groups[len(groups)-1], Kind: name.Kind}, Namespace: namespace, Origin: object.Origin,
			})
		}
	}
	for i, log := range r.Logs {
		input.Logs = append(input.Logs, snapshot.PodLog{
			Namespace: log.Namespace, Pod: log.Pod, Origin: object.Origin,
			Log: health.Log{Container: log.Container, Previous: log.Previous, Source: at("logs", i), Lines: log.Lines},
		})
	}
	if r.Cluster == "" {
		return
	}
	bundle := health.Bundle{Layout: Layout, Source: object.Source, CapturedAt: r.Time, ClusterVersion: r.Version}
	bundle.Cluster, bundle.Context = r.Cluster, r.Context
	for i, gap := range r.Gaps {
		bundle.Gaps = append(bundle.Gaps, health.Gap{Source: at("gaps", i), Message: gap})
	}
	input.Bundles = append(input.Bundles, bundle)
}

// merge keeps what Open has no other place for.
func (r *Record) merge(other Record) {
	if other.Time.After(r.Time) {
		r.Time = other.Time
	}
	r.Cluster, r.Context = cmp.Or(r.Cluster, other.Cluster), cmp.Or(r.Context, other.Context)
	r.Version, r.Namespace = cmp.Or(r.Version, other.Version), cmp.Or(r.Namespace, other.Namespace)
	r.NotFound, r.Deploy = append(r.NotFound, other.NotFound...), append(r.Deploy, other.Deploy...)
	r.Expected, r.OnlyExpected = append(r.Expected, other.Expected...), r.OnlyExpected || other.OnlyExpected
}

// Parsed returns the manifest in the namespace where it was looked for. Open has made sure that it is an object.
func (m Manifest) Parsed() *snapshot.Object {
	object, _ := m.parse()
	return object
}

func (m Manifest) parse() (*snapshot.Object, error) {
	object, err := snapshot.NewObject(document.Document{JSON: string(m.Object)}, health.Source{File: m.File, Line: m.Line})
	if err == nil {
		object.Namespace, object.Digests = m.Namespace, m.Digests
	}
	return object, err
}

// ClusterNames gives the name that each origin's record has for its cluster.
func ClusterNames(input *snapshot.Input) map[string]string {
	names := map[string]string{}
	for _, object := range input.Objects {
		if isRecord(object) && object.Get("cluster").Text() != "" {
			names[object.Origin] = object.Get("cluster").Text()
		}
	}
	return names
}
