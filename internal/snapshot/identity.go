package snapshot

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/health"
)

// copies are the sightings of one object.
type copies []*Object

// merge keeps the newest state of every object that still exists, and works out which origins are different clusters.
func merge(objects []*Object) ([]*Object, *clusters) {
	// Nearly every name occurs once, so only repeated ones get a slice.
	first := make(map[health.Key]int, len(objects))
	repeated := make([][]*Object, len(objects))
	leads := make([]int, 0, len(objects))
	for i, object := range objects {
		key := identityKey(object)
		lead, seen := first[key]
		switch {
		case !seen:
			first[key] = i
			leads = append(leads, i)
		case repeated[lead] == nil:
			repeated[lead] = []*Object{objects[lead], object}
		default:
			repeated[lead] = append(repeated[lead], object)
		}
	}

	merged := make([]*Object, 0, len(leads))
	var evidence clusterEvidence
	for _, lead := range leads {
		if repeated[lead] != nil {
			merged = append(merged, survivors(repeated[lead], &evidence)...)
		} else if !objects[lead].Removed {
			merged = append(merged, objects[lead])
		}
	}
	return merged, evidence.clusters(objects)
}

// identityKey is the object's name, under today's group where the API serves one object in two.
func identityKey(object *Object) health.Key {
	key := object.Key()
	switch key.Group {
	case "events.k8s.io":
		key.Group = ""
	case "extensions":
		switch key.Kind {
		case "Deployment", "DaemonSet", "ReplicaSet":
			key.Group = "apps"
		case "Ingress", "NetworkPolicy":
			key.Group = "networking.k8s.io"
		case "PodSecurityPolicy":
			key.Group = "policy"
		}
	}
	return key
}

// survivors returns one state for each existing object among those that share a name.
func survivors(named []*Object, evidence *clusterEvidence) []*Object {
	live, manifests := tellApart(named)
	var kept []*Object
	var rivals []string
	for _, same := range live {
		evidence.agree(same)
		if state := same.newest(); !state.Removed && !replaced(state, live) {
			kept = append(kept, state)
			rivals = append(rivals, state.Origin)
		}
	}
	evidence.disagree(rivals)
	if len(kept) == 0 && len(manifests) > 0 {
		kept = append(kept, manifests.newest())
	}
	return kept
}

// tellApart sorts objects of one name into the sightings of each live object, and manifests.
func tellApart(named []*Object) (live []copies, manifests copies) {
	byUID := map[string]int{}
	byOrigin := map[string]copies{}
	var origins []string
	for _, object := range named {
		uid := knownUID(object.UID)
		if uid == "" {
			if byOrigin[object.Origin] == nil {
				origins = append(origins, object.Origin)
			}
			byOrigin[object.Origin] = append(byOrigin[object.Origin], object)
			continue
		}
		if _, seen := byUID[uid]; !seen {
			byUID[uid] = len(live)
			live = append(live, nil)
		}
		live[byUID[uid]] = append(live[byUID[uid]], object)
	}

	// Without a UID, only a shared origin or an equal status shows that two copies are one object.
	slices.Sort(origins)
	for _, origin := range origins {
		same := byOrigin[origin]
		state := same.newest()
		if !state.Removed && !reportsStatus(state) {
			manifests = append(manifests, state)
		} else if state.Removed || !slices.ContainsFunc(live, func(other copies) bool { return repeats(state, other) }) {
			live = append(live, same)
		}
	}
	return live, manifests
}

// knownUID treats a UID that a collector masked as absent.
func knownUID(uid string) string {
	if strings.HasPrefix(uid, "***HIDDEN") {
		return ""
	}
	return uid
}

// repeats reports whether a copy says nothing that the other object's newest state does not.
func repeats(state *Object, other copies) bool {
	newest := other.newest()
	return !newest.Removed && state.Generation == newest.Generation && state.Deleting == newest.Deleting &&
		reflect.DeepEqual(state.status.Result().Value(), newest.status.Result().Value())
}

// replaced reports whether an object on its way out is followed, in its own file, by another of the same name.
func replaced(state *Object, live []copies) bool {
	if !state.Deleting {
		return false
	}
	return slices.ContainsFunc(live, func(other copies) bool {
		return !slices.Contains(other, state) && slices.ContainsFunc(other, func(successor *Object) bool {
			return sameFile(state, successor) && successor.Source.Line > state.Source.Line
		})
	})
}

// reportsStatus is false of the empty status that code generators leave in manifests.
func reportsStatus(object *Object) bool {
	return object.HasStatus && !blank(object.status.Result())
}

func blank(value gjson.Result) bool {
	if value.Type != gjson.JSON {
		return value.Type != gjson.True && value.Type != gjson.False && value.Str == "" && value.Num == 0
	}
	empty := true
	value.ForEach(func(_, child gjson.Result) bool {
		empty = blank(child)
		return empty
	})
	return empty
}
