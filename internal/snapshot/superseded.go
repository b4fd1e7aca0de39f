package snapshot

import "github.com/condcheck/condcheck/internal/health"

// Superseded finds, among objects in the order of their one file, the copies that can make no difference to a
// snapshot. Of each object the newest copy matters, and the last, which tells whether it was deleted.
func Superseded(objects []*Object) map[*Object]bool {
	type identity struct {
		health.Key
		uid string
	}
	first := make(map[identity]*Object, len(objects))
	repeated := map[*Object]copies{}
	for _, object := range objects {
		id := identity{identityKey(object), knownUID(object.UID)}
		if lead, seen := first[id]; seen {
			repeated[lead] = append(repeated[lead], object)
		} else {
			first[id] = object
		}
	}
	superseded := map[*Object]bool{}
	for lead, later := range repeated {
		same := append(copies{lead}, later...)
		newest := same.newest()
		for _, object := range same[:len(same)-1] {
			superseded[object] = object != newest
		}
	}
	return superseded
}
