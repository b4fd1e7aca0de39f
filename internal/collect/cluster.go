package collect

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/tidwall/gjson"
)

// cluster is where the calls go.
type cluster struct {
	// context is named in every call, so that helm agrees with kubectl, and `kubectl config use-context` changes nothing.
	context, name, namespace, version string
}

func (c *Collector) readKubeconfig(ctx context.Context) error {
	// `kubectl config` takes a file that is not there for an empty one.
	if _, err := os.Stat(c.Kubeconfig); c.Kubeconfig != "" && err != nil {
		return fmt.Errorf("--kubeconfig: %w", err)
	}
	c.cluster.context = c.Context
	config, err := c.output(ctx, c.kubectl("config", "view", "--minify", "--output=json"))
	if err != nil && strings.Contains(err.Error(), "current-context must exist") {
		// In a pod, kubectl needs no kubeconfig. Anywhere else, its first call to the cluster says what is wrong.
		c.cluster = cluster{name: "in-cluster", namespace: c.Namespace}
		return nil
	}
	current := gjson.Get(config, "contexts.0")
	c.cluster = cluster{
		context: current.Get("name").Str, name: cmp.Or(current.Get("context.cluster").Str, "in-cluster"),
		namespace: cmp.Or(c.Namespace, current.Get("context.namespace").Str, "default"),
	}
	return err
}

// greet makes the first calls to the cluster.
func (c *Collector) greet(ctx context.Context) error {
	if c.reached {
		return nil
	}
	c.Progress("connecting to cluster " + c.cluster.name)
	version, err := c.output(ctx, c.kubectl("version", "--output=json"))
	if said := saidBy(err); len(said) == 1 && strings.HasPrefix(said[0], "Error from server (Forbidden)") {
		// The cluster has answered, and its version is only for the reader.
		err = nil
	}
	if err != nil && c.cluster.context == "" {
		return fmt.Errorf("kubectl has no current context, so name one with --context or --kubeconfig (%w)", err)
	}
	if err == nil && c.cluster.namespace == "" {
		c.cluster.namespace, err = c.output(ctx, c.kubectl("get", "serviceaccount/default", "--output=jsonpath={.metadata.namespace}"))
	}
	c.cluster.version, c.reached = gjson.Get(version, "serverVersion.gitVersion").Str, err == nil
	return err
}
