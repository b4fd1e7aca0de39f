package snapshot

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/version"

	"github.com/condcheck/condcheck/internal/health"
)

// newest picks the latest state. The order of the files does not matter; that within one file breaks ties.
func (c copies) newest() *Object {
	if len(c) == 1 {
		return c[0]
	}
	c = c.sinceLastReturn()
	// A field that some copy lacks cannot rank the copies.
	versioned := !slices.ContainsFunc(c, func(o *Object) bool { return resourceVersion(o) == 0 })
	counted := !slices.ContainsFunc(c, func(o *Object) bool { return o.Generation == 0 })

	best := c[0]
	for _, other := range c[1:] {
		order := compareFlags(other.HasStatus || other.Removed, best.HasStatus || best.Removed)
		if order == 0 && versioned {
			order = cmp.Compare(resourceVersion(other), resourceVersion(best))
		}
		order = cmp.Or(order, compareFlags(other.Removed, best.Removed))
		if order == 0 && counted {
			order = cmp.Compare(other.Generation, best.Generation)
		}
		if cmp.Or(order, other.Observed.Compare(best.Observed), comparePlaces(other, best)) >= 0 {
			best = other
		}
	}
	return best
}

// sinceLastReturn drops the past of an object that a watch stream deleted and then added again.
func (c copies) sinceLastReturn() copies {
	start, current := 0, copies(nil)
	for i, object := range c {
		if i > 0 && c[i-1].Removed && !object.Removed && sameFile(c[i-1], object) {
			start = i
		} else if i > 0 && !sameFile(c[i-1], object) {
			current = append(current, c[start:i]...)
			start = i
		}
	}
	if current == nil {
		return c[start:]
	}
	return append(current, c[start:]...)
}

// comparePlaces ranks equal states: today's API group and version, then the first file by name, then the later line.
func comparePlaces(a, b *Object) int {
	return cmp.Or(
		compareFlags(!isAlias(a.APIVersion), !isAlias(b.APIVersion)),
		compareVersions(a.APIVersion, b.APIVersion),
		strings.Compare(b.Source.File, a.Source.File),
		strings.Compare(b.Source.Member, a.Source.Member),
		cmp.Compare(a.Source.Line, b.Source.Line),
	)
}

func compareVersions(a, b string) int {
	if a == b {
		return 0
	}
	return version.CompareKubeAwareVersionStrings(path.Base(a), path.Base(b))
}

func isAlias(apiVersion string) bool {
	group := health.GroupOf(apiVersion)
	return group == "extensions" || group == "events.k8s.io"
}

func sameFile(a, b *Object) bool {
	return a.Source.File == b.Source.File && a.Source.Member == b.Source.Member
}

// resourceVersion is 0 where the object has none that can be compared.
func resourceVersion(object *Object) uint64 {
	number, err := strconv.ParseUint(object.ResourceVersion, 10, 64)
	if err != nil {
		return 0
	}
	return number
}

func compareFlags(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}
