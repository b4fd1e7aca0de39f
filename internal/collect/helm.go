package collect

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// releaseTemplate asks Helm 3 and 4 alike for just what is needed. `helm status` would add the release's values,
// and in Helm 4 read every one of its objects.
const releaseTemplate = `{{with .Release}}{{printf "%d %q %d %q %q %q" .Version .Info.Status .Info.LastDeployed.Unix ` +
	`.Info.Description .Chart.Metadata.Name .Manifest}}` +
	`{{range .Hooks}}{{printf " %q %q %q" .Path .LastRun.Phase .Manifest}}{{end}}{{end}}`

// release is the newest revision of a Helm release.
type release struct {
	Revision     int       `json:"revision"`
	Phase        string    `json:"phase"`
	Description  string    `json:"description"`
	Chart        string    `json:"chart"`
	LastDeployed time.Time `json:"lastDeployed"`
	Resources    []member  `json:"resources"`

	manifests []*snapshot.Object
}

// member is an object of a release, in the form that a policy can look up.
type member struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
}

func (r *release) pending() bool { return r.Phase != "deployed" && r.Phase != "failed" }

func (c *Collector) readRelease(ctx context.Context) (*release, error) {
	c.Progress("reading Helm release " + c.HelmRelease)
	printed, err := c.output(ctx, slices.Concat([]string{"helm", "get", "all", "--template=" + releaseTemplate},
		flag("namespace", c.cluster.namespace), flag("kube-context", c.cluster.context), flag("kubeconfig", c.Kubeconfig),
		[]string{"--", c.HelmRelease}))
	if err != nil {
		err = fmt.Errorf("cannot read Helm release %s in namespace %s: %w", c.HelmRelease, c.cluster.namespace, err)
		if strings.Contains(err.Error(), " is forbidden: ") {
			err = Mistake{err}
		}
		return nil, err
	}
	r, rendered, err := parseRelease(printed)
	if err != nil {
		return nil, Mistake{fmt.Errorf("helm did not describe release %s as Helm 3 and 4 do: %w", c.HelmRelease, err)}
	}
	// A chart may render nothing, or only definitions, which Helm does not record.
	if strings.Contains(rendered, "kind") {
		if r.manifests, err = c.loadText(ctx, "helm get manifest "+c.HelmRelease, rendered); err != nil {
			return nil, err
		}
	}
	for _, object := range r.manifests {
		r.Resources = append(r.Resources, member{object.APIVersion, object.Kind, cmp.Or(object.Namespace, c.cluster.namespace), object.Name})
	}
	return r, nil
}

// parseRelease also gives the release's manifests as text, with those of the hooks that this revision has run.
// What an earlier revision's hook left behind is not part of this deploy.
func parseRelease(printed string) (r *release, rendered string, err error) {
	r = &release{}
	fields := strings.NewReader(strings.TrimSpace(printed))
	var deployed int64
	if _, err := fmt.Fscanf(fields, "%d %q %d %q %q %q", &r.Revision, &r.Phase, &deployed, &r.Description, &r.Chart, &rendered); err != nil {
		return nil, "", err
	}
	r.LastDeployed = time.Unix(deployed, 0).UTC()
	// Helm quotes the API server, which may quote a Secret.
	r.Description = errline.Quote(r.Description)
	for fields.Len() > 0 {
		var template, phase, hook string
		if _, err := fmt.Fscanf(fields, " %q %q %q", &template, &phase, &hook); err != nil {
			return nil, "", err
		}
		if phase != "" {
			rendered += "\n---\n# Source: " + template + "\n" + hook
		}
	}
	return r, rendered, nil
}

// object gives the release the form of a Kubernetes object, so that a policy judges it. A revision never changes,
// which its generation says.
func (r *release) object(namespace, name string) (*snapshot.Object, error) {
	type metadata struct {
		Name       string `json:"name"`
		Namespace  string `json:"namespace"`
		Generation int    `json:"generation"`
	}
	text, err := json.Marshal(struct {
		APIVersion string   `json:"apiVersion"`
		Kind       string   `json:"kind"`
		Metadata   metadata `json:"metadata"`
		Status     *release `json:"status,omitempty"`
	}{"helm.sh/v3", "Release", metadata{name, namespace, 1}, r})
	if err != nil {
		return nil, err
	}
	return snapshot.NewObject(document.Document{JSON: string(text)}, health.Source{})
}
