package snapshot

import (
	"cmp"
	"maps"

	"github.com/condcheck/condcheck/internal/digest"
	"github.com/condcheck/condcheck/internal/document"
)

// Shown is Body, with a ConfigMap's values if the loader was asked to keep them. It is not masked yet.
func (o *Object) Shown() document.Document { return *cmp.Or(o.WithValues, &o.Body) }

// ChangedValues lists the keys whose values are known to differ in another version of a ConfigMap or a Secret.
func (o *Object) ChangedValues(other *Object) []string {
	var changed []string
	earlier := maps.Collect(o.Digests.All())
	for key, later := range other.Digests.All() {
		if equal, known := digest.Compare(earlier[key], later); earlier[key] != "" && known && !equal {
			changed = append(changed, key)
		}
	}
	return changed
}
