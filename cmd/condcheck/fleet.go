package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/check"
)

func fleetFlag() cli.Flag {
	return &cli.StringSliceFlag{Category: policyHeading, Name: "cluster", Usage: "check one of several clusters, as `NAME=PATH`; repeat it for each cluster"}
}

// clusters gathers the paths of each name.
func (v *values) clusters() []check.NamedCluster {
	var clusters []check.NamedCluster
	v.each("cluster", func(value string) error {
		name, path, _ := strings.Cut(value, "=")
		if strings.TrimSpace(name) == "" || path == "" {
			return fmt.Errorf("%q is not NAME=PATH, such as paris=dumps/eu-1.yaml", value)
		}
		i := slices.IndexFunc(clusters, func(cluster check.NamedCluster) bool { return cluster.Name == name })
		if i < 0 {
			i, clusters = len(clusters), append(clusters, check.NamedCluster{Name: name})
		}
		clusters[i].Paths = append(clusters[i].Paths, path)
		return nil
	})
	return clusters
}
