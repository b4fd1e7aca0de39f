package snapshot

import (
	"strings"
	"testing"
)

func TestOriginsThatDisagreeAreDifferentClusters(t *testing.T) {
	tests := []struct {
		name            string
		sightings       []string
		together, apart []string
	}{
		{
			name:      "one cluster in several files",
			sightings: []string{"a:1 uid=1", "b:1 uid=2 name=db"},
			together:  []string{"a b", "a unheard-of"},
		},
		{
			name:      "two files, and a third that could be either",
			sightings: []string{"a:1 uid=1", "b:1 uid=2", "c:1 uid=3 name=db"},
			together:  []string{"a a", "a c", "b c"},
			apart:     []string{"a b"},
		},
		{
			name:      "two moments, between which one object was made again",
			sightings: []string{"before:1 uid=1", "before:2 uid=9 name=db", "after:1 uid=2", "after:2 uid=9 name=db"},
			together:  []string{"before after"},
		},
		{
			name: "a directory for each cluster",
			sightings: []string{
				"d/prod/web.yaml:1 uid=1", "d/prod/pods.yaml:1 uid=2 name=p",
				"d/test/web.yaml:1 uid=3", "d/test/more/pods.yaml:1 uid=4 name=q",
			},
			together: []string{"d/prod/web.yaml d/prod/pods.yaml", "d/test/web.yaml d/test/more/pods.yaml"},
			apart:    []string{"d/prod/web.yaml d/test/more/pods.yaml", "d/prod/pods.yaml d/test/more/pods.yaml"},
		},
		{
			name: "one directory's name begins the other's",
			sightings: []string{
				"prod/web:1 uid=1", "prod/pods:1 uid=2 name=p", "prod-eu/web:1 uid=3", "prod-eu/pods:1 uid=4 name=q",
			},
			together: []string{"prod/web prod/pods", "prod-eu/web prod-eu/pods"},
			apart:    []string{"prod/web prod-eu/pods", "prod-eu/web prod/pods"},
		},
		{
			name: "a prefix for each cluster",
			sightings: []string{
				"prod-web.yaml:1 uid=1", "prod-pods.yaml:1 uid=2 name=p", "test-web.yaml:1 uid=3", "test-pods.yaml:1 uid=4 name=q",
			},
			together: []string{"prod-web.yaml prod-pods.yaml"},
			apart:    []string{"prod-web.yaml test-pods.yaml"},
		},
		{
			name: "a directory for each kind, joined by owners",
			sightings: []string{
				"web/prod:1 uid=1", "web/test:1 uid=3", "pods/prod:1 uid=2 name=p owner=1", "pods/test:1 uid=4 name=q owner=3",
			},
			together: []string{"web/prod pods/prod", "web/test pods/test"},
			apart:    []string{"web/prod pods/test", "pods/prod pods/test"},
		},
		{
			name: "twin files within each cluster",
			sightings: []string{
				"a/all.json:1 uid=1", "a/web.yaml:1 uid=1", "a/web-pods.yaml:1 uid=5 name=p", "b/all.json:1 uid=2",
			},
			together: []string{"a/all.json a/web.yaml", "a/all.json a/web-pods.yaml"},
			apart:    []string{"a/web-pods.yaml b/all.json"},
		},
		{
			name:      "three clusters, two of them nested",
			sightings: []string{"eu/a/web:1 uid=1", "eu/b/web:1 uid=2", "us/web:1 uid=3", "eu/a/pods:1 uid=4 name=p"},
			together:  []string{"eu/a/pods eu/a/web"},
			apart:     []string{"eu/a/pods eu/b/web", "eu/a/pods us/web", "eu/b/web us/web"},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for seed := range uint64(8) {
				_, clusters := merge(inAnyFileOrder(test.sightings, seed))
				for want, pairs := range map[bool][]string{true: test.together, false: test.apart} {
					for _, pair := range pairs {
						a, b, _ := strings.Cut(pair, " ")
						if clusters.sees(a, b) != want || clusters.sees(b, a) != want {
							t.Fatalf("seed %d: sees(%s) is not %v both ways", seed, pair, want)
						}
					}
				}
			}
		})
	}
}
