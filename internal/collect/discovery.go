package collect

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

var errKindsChanged = errors.New("the cluster's kinds changed while they were being read")

// resource is a kind that the cluster serves.
type resource struct {
	health.GroupKind
	plural, version string
	namespaced      bool
}

// qualified is the name in kubectl's errors, and that of a custom kind's definition.
func (r resource) qualified() string { return strings.TrimSuffix(r.plural+"."+r.Group, ".") }

// served is what the cluster's discovery says.
type served struct {
	all    []resource
	byKind map[health.GroupKind]resource
	// failure names the API groups that did not answer.
	failure string
	// outdated is set once kubectl has not known a kind that is listed here.
	outdated bool
	// unpinned holds the plurals whose manifests have a version that is not served.
	unpinned map[string]bool
}

// discover asks for the cluster's kinds once, and again only while the deploy has a kind that is not among them.
func (c *Collector) discover(ctx context.Context, manifests []*snapshot.Object) error {
	fresh := &served{byKind: map[health.GroupKind]resource{}, unpinned: map[string]bool{}}
	if old := c.served; old != nil {
		if !old.outdated && !slices.ContainsFunc(manifests, func(m *snapshot.Object) bool { return !old.serves(m.GroupKind()) }) {
			return nil
		}
		fresh.unpinned = old.unpinned
	}
	c.Progress("asking for the cluster's kinds")
	table, err := c.output(ctx, c.kubectl("api-resources", "--verbs=list", "--no-headers"))
	if said := saidBy(err); len(said) > 0 && table != "" {
		_, fresh.failure, _ = strings.Cut(said[0], "unable to retrieve the complete list of server APIs: ")
	}
	if err != nil && fresh.failure == "" {
		return err
	}
	for line := range strings.Lines(table) {
		// The columns are NAME, SHORTNAMES, which may be empty, APIVERSION, NAMESPACED and KIND.
		if columns := strings.Fields(line); len(columns) >= 4 {
			last := columns[len(columns)-3:]
			r := resource{
				GroupKind: health.GroupKind{Group: health.GroupOf(last[0]), Kind: last[2]},
				plural:    columns[0], version: versionOf(last[0]), namespaced: last[1] == "true",
			}
			if !fresh.serves(r.GroupKind) {
				fresh.all, fresh.byKind[r.GroupKind] = append(fresh.all, r), r
			}
		}
	}
	if !fresh.serves(podKind) {
		return errors.New("kubectl api-resources did not list the kinds of Kubernetes itself")
	}
	c.served = fresh
	return nil
}

func versionOf(apiVersion string) string { return apiVersion[strings.IndexByte(apiVersion, '/')+1:] }

func (s *served) serves(kind health.GroupKind) bool {
	_, found := s.byKind[kind]
	return found
}

// unanswered is true of a group that may well be served, but whose server is down.
func (s *served) unanswered(group string) bool { return strings.Contains(" "+s.failure, " "+group+"/") }

// find prefers Kubernetes' own kinds for a name without a group.
func (s *served) find(name kindname.Name) (resource, bool) {
	if core, found := s.byKind[health.GroupKind{Kind: name.Kind}]; found && !name.HasGroup {
		return core, true
	}
	if i := slices.IndexFunc(s.all, func(r resource) bool { return name.Matches(r.GroupKind) }); i >= 0 && name.Kind != "" {
		return s.all[i], true
	}
	return resource{}, false
}
