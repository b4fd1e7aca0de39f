// Package fleet keeps several clusters apart: it splits an input into clusters, and joins their reports into one.
// Between the two, each cluster is judged as if it were alone, by its own clock.
package fleet

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Cluster is one cluster's part of the input.
type Cluster struct {
	// Name is empty for a lone cluster that nobody has named.
	Name string
	// Guessed is set if the name is only that of its file or folder.
	Guessed bool
	Input   *snapshot.Input
}

// Split finds the clusters in an input, by the names that collected snapshots record and by the objects' UIDs.
func Split(input *snapshot.Input) []Cluster {
	recorded := capture.ClusterNames(input)
	groups := snapshot.OriginsByCluster(input.Objects)
	names := slices.Compact(slices.Sorted(maps.Values(recorded)))
	if groups == nil && len(names) > 1 {
		groups = byRecord(input, recorded, names)
	}
	if groups == nil {
		return []Cluster{{Name: cmp.Or(names...), Input: input}}
	}
	clusters := make([]Cluster, len(groups))
	for i, origins := range groups {
		for _, origin := range origins {
			clusters[i].Name = cmp.Or(clusters[i].Name, recorded[origin])
		}
		if clusters[i].Name == "" {
			clusters[i].Name, clusters[i].Guessed = guessName(groups, i), true
		}
		clusters[i].Input = partOf(input, groups, i)
	}
	return clusters
}

// byRecord serves clusters that have no name in common, so that no UID tells them apart.
func byRecord(input *snapshot.Input, recorded map[string]string, names []string) [][]string {
	groups, seen := make([][]string, len(names)+1), map[string]bool{}
	for _, object := range input.Objects {
		if !seen[object.Origin] {
			i := slices.Index(names, recorded[object.Origin]) + 1
			groups[i], seen[object.Origin] = append(groups[i], object.Origin), true
		}
	}
	return slices.DeleteFunc(groups, func(origins []string) bool { return origins == nil })
}

// guessName is what the cluster's paths share with one another, and not with those of the others.
func guessName(groups [][]string, own int) string {
	shared := commonPrefix(slices.Concat(groups...))
	shared = shared[:strings.LastIndexAny(shared, `/\`)+1]
	name := filepath.ToSlash(commonPrefix(groups[own])[len(shared):])
	// A folder that holds no other cluster is name enough, as with eu/dump.yaml and us/dump.yaml.
	folder, _, nested := strings.Cut(name, "/")
	within := func(origin string) bool { return strings.HasPrefix(filepath.ToSlash(origin[len(shared):]), folder+"/") }
	if nested && folder != "" && folder != ".." && !slices.ContainsFunc(slices.Concat(slices.Concat(groups[:own]...), slices.Concat(groups[own+1:]...)), within) {
		name = folder + "/"
	}
	if len(groups[own]) > 1 || strings.HasSuffix(name, "/") {
		name = name[:max(strings.LastIndexAny(name, "/-_."), 0)]
	}
	name, _, _ = strings.Cut(cmp.Or(name, groups[own][0][len(shared):])+"/", "!/")
	name = strings.TrimSuffix(name, "/")
	for slices.Contains([]string{".gz", ".tgz", ".xz", ".zst", ".bz2", ".zip", ".tar", ".json", ".yaml", ".yml"}, path.Ext(name)) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return cmp.Or(strings.Trim(name, "/"), "cluster")
}

func commonPrefix(texts []string) string {
	prefix := texts[0]
	for _, text := range texts {
		for !strings.HasPrefix(text, prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return prefix
}

// partOf leaves out what belongs to another cluster. What belongs to none, such as an unreadable file, concerns all.
func partOf(input *snapshot.Input, groups [][]string, own int) *snapshot.Input {
	owner := map[string]int{}
	for i, origins := range groups {
		for _, origin := range origins {
			owner[origin] = i
		}
	}
	foreign := func(origin string) bool {
		i, owned := owner[origin]
		return owned && i != own
	}
	foreignPlace := func(source health.Source) bool {
		within := func(origin string) bool {
			return strings.HasPrefix(origin, source.Path()) || strings.HasPrefix(source.Path(), origin)
		}
		return source.File != "" && !slices.ContainsFunc(groups[own], within) && slices.ContainsFunc(slices.Concat(groups...), within)
	}
	part := *input
	part.Objects = without(input.Objects, func(o *snapshot.Object) bool { return foreign(o.Origin) })
	part.Logs = without(input.Logs, func(l snapshot.PodLog) bool { return foreign(l.Origin) })
	part.Collected = without(input.Collected, func(c snapshot.Collection) bool { return foreign(c.Origin) })
	part.Bundles = without(input.Bundles, func(b health.Bundle) bool { return foreignPlace(b.Source) })
	part.Problems = without(input.Problems, func(p health.Problem) bool { return foreignPlace(p.Source) })
	return &part
}

func without[T any](items []T, drop func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if !drop(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// NameApart numbers the clusters that have one name, as those of kubeadm's default kubeconfig do.
func NameApart(clusters []Cluster) {
	taken := map[string]bool{}
	for i := range clusters {
		name := clusters[i].Name
		if name == "" && len(clusters) > 1 {
			name, clusters[i].Guessed = "unnamed", true
		}
		clusters[i].Name = name
		for n := 2; taken[clusters[i].Name]; n++ {
			clusters[i].Name, clusters[i].Guessed = name+"#"+strconv.Itoa(n), true
		}
		taken[clusters[i].Name] = true
	}
}
