package snapshot

import (
	"maps"
	"slices"
)

// OriginsByCluster sorts the objects' origins into clusters, each in order. It gives nil unless the UIDs show
// that there are several, and leave no doubt to which each origin belongs.
func OriginsByCluster(objects []*Object) [][]string {
	if !slices.ContainsFunc(objects, func(object *Object) bool { return object.Origin != objects[0].Origin }) {
		return nil
	}
	_, known := merge(objects)
	origins := slices.Sorted(maps.Keys(known.camps))
	// Each camp is compared with each other one.
	const mostCamps = 2000
	var leaders []string
	clusterOf := map[*camp]int{}
	var clusters [][]string
	for _, origin := range origins {
		cluster, placed := clusterOf[known.camps[origin]]
		if !placed {
			if cluster = slices.IndexFunc(clusters, func(members []string) bool { return known.sees(origin, members[0]) }); cluster < 0 {
				cluster, clusters = len(clusters), append(clusters, nil)
			}
			contradicts := func(other string) bool {
				return known.sees(origin, other) != (clusterOf[known.camps[other]] == cluster)
			}
			if len(leaders) == mostCamps || slices.ContainsFunc(leaders, contradicts) {
				return nil
			}
			leaders, clusterOf[known.camps[origin]] = append(leaders, origin), cluster
		}
		clusters[cluster] = append(clusters[cluster], origin)
	}
	if len(clusters) < 2 {
		return nil
	}
	return clusters
}
