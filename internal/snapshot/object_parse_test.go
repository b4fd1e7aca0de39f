package snapshot

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

func TestNewObjectReadsIdentity(t *testing.T) {
	body := document.Document{JSON: `{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"name":404,"namespace":"shop",` +
		`"uid":"u","resourceVersion":17,"generateName":"web-","generation":"3","deletionTimestamp":"2026-01-02T03:04:05Z",` +
		`"labels":{"v":2,"app":"web","on":true},"ownerReferences":[null,{"apiVersion":"apps/v1","kind":"Deployment",` +
		`"name":"web","uid":"o","controller":true}]},"status":{"replicas":0}}`}
	source := health.Source{File: "all.json", Line: 4}
	want := &Object{
		Ref: health.Ref{APIVersion: "apps/v1", Kind: "ReplicaSet", Namespace: "shop", Name: "404"},
		UID: "u", ResourceVersion: "17", GenerateName: "web-", Generation: 3, Deleting: true, HasStatus: true,
		Labels: []Label{{"app", "web"}, {"on", "true"}, {"v", "2"}},
		Owners: []Owner{{APIVersion: "apps/v1", Kind: "Deployment", Name: "web", UID: "o", Controller: true}},
		Source: source, Body: body,
		metadata: document.Section{Value: body.Get("metadata")}, status: document.Section{Value: `{"replicas":0}`},
	}
	if got, err := NewObject(body, source); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestNewObjectNeedsATypeAndAName(t *testing.T) {
	for text, want := range map[string]error{
		`{"apiVersion":"v1","kind":"Pod ","metadata":{"name":"a"}}`: ErrNoType,
		`{"apiVersion":"ｖ1","kind":"Pod","metadata":{"name":"a"}}`:  ErrNoType,
		`[]`:                                     ErrNoType,
		`{"kind":"Pod","metadata":{"name":"a"}}`: ErrNoType,
		`{"apiVersion":"v1","kind":7}`:           ErrNoType,
		`{"apiVersion":"v1","kind":"Pod","metadata":"a"}`:                                                 ErrNoName,
		`{"apiVersion":"v1","kind":"Pod","metadata":{"name":{}}}`:                                         ErrNoName,
		`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a","labels":[1],"ownerReferences":{"a":1}}}`: nil,
	} {
		if _, err := NewObject(document.Document{JSON: text}, health.Source{}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

func TestNewObjectObservesOnlyThePast(t *testing.T) {
	const (
		early  = `"2026-01-01T00:00:00Z"`
		latest = `"2026-01-02T00:00:00Z"`
		future = `"2030-01-01T00:00:00Z"`
		pod    = `"apiVersion":"v1","kind":"Pod",`
	)
	for _, fields := range []string{
		pod + `"status":{"conditions":[{"lastTransitionTime":` + early + `},{"lastHeartbeatTime":` + latest + `}]}`,
		pod + `"status":{"containerStatuses":[{"lastState":{"terminated":{"finishedAt":"2026-01-02 02:00:00+02:00"}}}]}`,
		pod + `"spec":{"startTime":` + future + `},"status":{"lastScheduleTime":` + latest + `,"nextScheduleTime":` + future + `}`,
		pod + `"status":{"startTime":` + latest + `,"notAfter":` + future + `,"renewalTime":` + future + `,"lastExpiryTime":` + future + `}`,
		`"apiVersion":"coordination.k8s.io/v1","kind":"Lease","spec":{"renewTime":` + latest + `}`,
		`"apiVersion":"v1","kind":"Event","firstTimestamp":` + early + `,"lastTimestamp":` + latest,
		`"apiVersion":"events.k8s.io/v1","kind":"Event","eventTime":` + early + `,"series":{"lastObservedTime":` + latest + `}`,
	} {
		text := `{"metadata":{"name":"a","creationTimestamp":` + early + `,"deletionTimestamp":` + future + `},` + fields + `}`
		object, err := NewObject(document.Document{JSON: text}, health.Source{})
		if err != nil || `"`+object.Observed.Format(time.RFC3339)+`"` != latest {
			t.Errorf("%s: got %+v, %v", fields, object, err)
		}
	}
}

func TestNewObjectKnowsEventsOfBothAPIs(t *testing.T) {
	const about = `{"apiVersion":"v1","kind":"Pod","namespace":"shop","name":"web","uid":"u"}`
	pod := &Regarding{Ref: health.Ref{APIVersion: "v1", Kind: "Pod", Namespace: "shop", Name: "web"}, UID: "u"}
	for fields, want := range map[string]*Regarding{
		`"apiVersion":"v1","involvedObject":` + about:          pod,
		`"apiVersion":"events.k8s.io/v1","regarding":` + about: pod,
		`"apiVersion":"example.com/v1","regarding":` + about:   nil,
	} {
		object, err := NewObject(document.Document{JSON: `{"kind":"Event","metadata":{"name":"a"},` + fields + `}`}, health.Source{})
		if err != nil || !reflect.DeepEqual(object.Regarding, want) {
			t.Errorf("%s: got %+v, %v", fields, object, err)
		}
	}
}
