package snapshot

import "github.com/condcheck/condcheck/internal/health"

// ownership resolves owner references in both directions, by Object.Index.
type ownership struct {
	owner []*Object
	owned [][]*Object
}

func (s *Snapshot) indexOwners() {
	s.ownership = ownership{owner: make([]*Object, len(s.Objects)), owned: make([][]*Object, len(s.Objects))}
	for _, object := range s.Objects {
		main := object.MainOwner()
		for i := range object.Owners {
			owner := s.resolve(object, &object.Owners[i])
			if owner == nil || owner == object {
				continue
			}
			s.ownership.owned[owner.Index] = append(s.ownership.owned[owner.Index], object)
			if main == &object.Owners[i] {
				s.ownership.owner[object.Index] = owner
			}
		}
	}
}

// resolve finds an owner by name. A different UID means that the owner was deleted and made again.
func (s *Snapshot) resolve(object *Object, ref *Owner) *Object {
	target := Target{Kind: ref.Kind, AnyGroup: true, Namespace: object.Namespace, Name: ref.Name}
	for _, candidate := range s.Named(target) {
		if ref.UID != "" && candidate.UID != "" {
			if ref.UID == candidate.UID {
				return candidate
			}
		} else if s.sees(object, candidate) &&
			(ref.APIVersion == "" || health.GroupOf(ref.APIVersion) == candidate.GroupKind().Group) {
			return candidate
		}
	}
	return nil
}

// MainOwner returns the reference to the controller, or else to the first owner, or nil.
func (o *Object) MainOwner() *Owner {
	for i := range o.Owners {
		if o.Owners[i].Controller {
			return &o.Owners[i]
		}
	}
	if len(o.Owners) == 0 {
		return nil
	}
	return &o.Owners[0]
}

// Owner returns the object's main owner, if the snapshot holds it.
func (s *Snapshot) Owner(object *Object) *Object { return s.ownership.owner[object.Index] }

// Owned returns the objects that name this one as an owner.
func (s *Snapshot) Owned(object *Object) []*Object { return s.ownership.owned[object.Index] }
