package snapshot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

// sighting builds an object from "file:line key=value ...". It is Deployment web unless told otherwise.
func sighting(description string) *Object {
	words := strings.Fields(description)
	file, line, _ := strings.Cut(words[0], ":")
	object := &Object{Ref: health.Ref{APIVersion: "apps/v1", Kind: "Deployment", Name: "web"}, Origin: file}
	object.Source.File = file
	object.Source.Line, _ = strconv.Atoi(line)
	status := `{"phase":"Ready"}`
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		number, _ := strconv.ParseInt(value, 10, 64)
		switch key {
		case "api":
			object.APIVersion = value
		case "kind":
			object.Kind = value
		case "name":
			object.Name = value
		case "uid":
			object.UID = value
		case "owner":
			object.Owners = []Owner{{UID: value}}
		case "rv":
			object.ResourceVersion = value
		case "generation":
			object.Generation = number
		case "observed":
			object.Observed = time.Unix(number, 0)
		case "status":
			status = value
		case "removed":
			object.Removed = true
		case "deleting":
			object.Deleting = true
		default:
			panic("unknown key " + key)
		}
	}
	object.HasStatus = status != "null"
	object.Body = document.Document{JSON: `{"status":` + status + `}`}
	object.status.Value = document.Value(status)
	return object
}

// inAnyFileOrder shuffles the files and keeps the order within each.
func inAnyFileOrder(descriptions []string, seed uint64) []*Object {
	random := rand.New(rand.NewPCG(seed, 0))
	rank := map[string]int{}
	var objects []*Object
	for _, description := range descriptions {
		object := sighting(description)
		objects, rank[object.Origin] = append(objects, object), random.IntN(1<<30)
	}
	slices.SortStableFunc(objects, func(a, b *Object) int { return rank[a.Origin] - rank[b.Origin] })
	return objects
}

func TestMergeKeepsTheNewestStateOfEachObject(t *testing.T) {
	const broken = `status={"phase":"Failed"}`
	tests := []struct {
		name      string
		sightings []string
		want      string
	}{
		{"resource versions are numbers", []string{"a:1 uid=1 rv=9 generation=5", "b:1 uid=1 rv=10 generation=1"}, "b:1"},
		{"generation where a version is absent", []string{"a:1 uid=1 rv=9 generation=1", "b:1 uid=1 generation=2"}, "b:1"},
		{"then the latest observation", []string{"a:1 uid=1 observed=5", "b:1 uid=1 observed=6"}, "b:1"},
		{"then later in the stream", []string{"a:1 uid=1", "a:9 uid=1"}, "a:9"},
		{"a stale state later in the stream", []string{"a:1 uid=1 rv=7", "a:9 uid=1 rv=3"}, "a:1"},
		{"twin files", []string{"x.json:1 uid=1 rv=7", "x.yaml:1 uid=1 rv=7"}, "x.json:1"},
		{"two versions", []string{"a:1 uid=1 rv=7 api=apps/v1beta2", "b:1 uid=1 rv=8"}, "b:1"},
		{"one state in two versions", []string{"a:1 uid=1 rv=7 api=x/v2", "a:5 uid=1 rv=7 api=x/v1", "a:9 uid=1 rv=7 api=x/v2beta2"}, "a:1"},
		{"the extensions group", []string{"a:1 uid=1 rv=7 api=extensions/v1beta1", "b:1 uid=1 rv=7"}, "b:1"},
		{"both Event APIs", []string{"a:1 uid=1 kind=Event api=events.k8s.io/v1", "b:1 uid=1 kind=Event api=v1"}, "b:1"},
		{"one kind name in two groups", []string{"a:1 uid=1 api=x.io/v1", "a:2 uid=1 api=y.io/v1"}, "a:1 a:2"},
		{"one UID under two names", []string{"a:1 uid=1", "a:2 uid=1 name=db"}, "a:1 a:2"},
		{"a manifest beside the live object", []string{"a:1 uid=1", "a:9 status=null generation=9", "b:1 status=null"}, "a:1"},
		{"a generated manifest's empty status", []string{"a:1 uid=1", `b:1 status={"loadBalancer":{},"replicas":0}`}, "a:1"},
		{"a copy stripped of status", []string{"a:1 uid=1 rv=1", "b:1 uid=1 rv=2 status=null"}, "a:1"},
		{"two manifests", []string{"a:1 status=null", "b:1 status=null"}, "a:1"},
		{"a copy stripped of its UID", []string{"b:1 uid=1", "a:1"}, "b:1"},
		{"no UID and another status", []string{"a:1 uid=1", "b:1 " + broken}, "a:1 b:1"},
		{"no UIDs in two files", []string{"a:1", "b:1 " + broken}, "a:1 b:1"},
		{"masked UIDs in two files", []string{"a:1 uid=***HIDDEN*** rv=9", "b:1 uid=***HIDDEN*** rv=1 " + broken}, "a:1 b:1"},
		{"no UIDs in one stream", []string{"a:1 " + broken, "a:9"}, "a:9"},
		{"two clusters", []string{"a:1 uid=1 rv=9", "b:1 uid=2 rv=1"}, "a:1 b:1"},
		{"two clusters in one file", []string{"a:1 uid=1", "a:9 uid=2"}, "a:1 a:9"},
		{"deleted", []string{"a:1 uid=1 rv=1", "a:9 uid=1 rv=2 removed"}, ""},
		{"deleted alone", []string{"a:1 uid=1 removed"}, ""},
		{"deleted since another file", []string{"a:1 uid=1 rv=2", "b:1 uid=1 rv=2 removed"}, ""},
		{"deleted and made again", []string{"a:1 uid=1", "a:5 uid=1 removed", "a:9 uid=2"}, "a:9"},
		{"deleted and made again, without UIDs", []string{"a:1 generation=4", "a:5 generation=4 removed", "a:9 generation=1"}, "a:9"},
		{"back in a watch's selector", []string{"a:1 uid=1 rv=1 removed", "a:9 uid=1 rv=2", "b:1 uid=1 rv=1"}, "a:9"},
		{"terminating, then replaced", []string{"a:1 uid=1 deleting", "a:9 uid=2"}, "a:9"},
		{"terminating after a namesake", []string{"a:1 uid=2", "a:9 uid=1 deleting"}, "a:1 a:9"},
		{"terminating in another file", []string{"a:1 uid=1 deleting", "b:9 uid=2"}, "a:1 b:9"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for seed := range uint64(8) {
				merged, _ := merge(inAnyFileOrder(test.sightings, seed))
				var got []string
				for _, object := range merged {
					got = append(got, object.Source.String())
				}
				slices.Sort(got)
				if strings.Join(got, " ") != test.want {
					t.Fatalf("seed %d: kept %q, want %q", seed, got, test.want)
				}
			}
		})
	}
}

func BenchmarkMerge(b *testing.B) {
	for _, clusters := range []int{1, 2} {
		var objects []*Object
		for i := range 100_000 {
			cluster := i % clusters
			objects = append(objects, sighting(fmt.Sprintf("c%d/web-%d.yaml:1 name=web-%d uid=%d", cluster, i/clusters, i/clusters, i)))
		}
		b.Run(fmt.Sprint(clusters, " clusters"), func(b *testing.B) {
			for b.Loop() {
				merge(objects)
			}
		})
	}
}
