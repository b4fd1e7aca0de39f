package wait

import (
	"fmt"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// gating gives the nodes that keep the gate from passing.
func gating(outcome *check.Outcome) []*diagnose.Node {
	return slices.DeleteFunc(slices.Clone(outcome.Diagnosis.Nodes), func(node *diagnose.Node) bool { return !outcome.Results[node.Index].Gates })
}

// specOf is the same from look to look until the object is changed or replaced.
func specOf(node *diagnose.Node) string {
	return fmt.Sprintf("%s %s %d", node.ID, node.UID, node.Generation)
}

func nameOf(outcome *check.Outcome, node *diagnose.Node) string {
	return wording.Object(outcome.Results[node.Index])
}

func terminalFindings(outcome *check.Outcome) []terminal {
	var found []terminal
	for _, node := range gating(outcome) {
		spec, status := writeTimes(node)
		if status < spec && node.Undelivered() {
			continue // It is about an earlier spec, and the controller still has time to say more.
		}
		for _, finding := range node.Findings {
			if finding.Terminal {
				found = append(found, terminal{
					key:     specOf(node) + " " + finding.Reason,
					label:   fmt.Sprintf("%s (%s)", nameOf(outcome, node), wording.Name(finding.Reason)),
					current: (finding.Current || status > spec && !node.Undelivered()) && ownersNeverChanged(node),
				})
			}
		}
	}
	return found
}

// writeTimes are in UTC, so they sort as text. Both are empty unless collection noted them.
func writeTimes(node *diagnose.Node) (spec, status string) {
	if node.Object == nil {
		return "", ""
	}
	annotations := node.Object.Get("metadata", "annotations")
	return annotations.Get(capture.SpecWritten).Text(), annotations.Get(capture.StatusWritten).Text()
}

// ownersNeverChanged is false of an object that may be about to be replaced: a failed pod is current by its
// own generation, also in the moment after its Deployment was fixed.
func ownersNeverChanged(node *diagnose.Node) bool {
	for ; node.Owner != nil; node = node.Parent {
		if node.Parent == nil || node.Parent.Generation != 1 {
			return false
		}
	}
	return true
}

// workloadOf gives the object that stays while its pods come and go: the topmost owner, or below that the nearest
// that a controller did not name. An operator's database and its application are two workloads.
func workloadOf(node *diagnose.Node) *diagnose.Node {
	for node.Parent != nil && (node.Generated || node.Kind == "Pod" || node.Kind == "ReplicaSet") {
		node = node.Parent
	}
	return node
}

// failuresAndHelpers gives the causes of what has failed, and the things that are on their way and may yet fix those.
func failuresAndHelpers(outcome *check.Outcome) (failures []failure, helpers []helper) {
	for _, node := range gating(outcome) {
		roots := node.Roots
		if len(roots) == 0 {
			roots = []*diagnose.Node{node}
		}
		for _, root := range roots {
			workload := workloadOf(root)
			switch {
			case node.Status.Failed():
				if !root.Status.Failed() {
					// It is the object's own failure that lasts, whatever it waits for.
					root, workload = node, workloadOf(node)
				}
				failures = append(failures, failure{
					key: specOf(workload), label: fmt.Sprintf("%s (%s)", nameOf(outcome, workload), wording.Name(root.Reason)),
					beforeStart: strings.Contains(root.Reason, "Image"),
				})
			case root.Status == health.Progressing && mayHelp(root):
				helpers = append(helpers, helper{
					key: specOf(workload), name: nameOf(outcome, workload), onlyRuns: !kindname.IsCustom(root.GroupKind()),
				})
			}
		}
	}
	return failures, helpers
}

// mayHelp is false of what is not on its way, and of what only leads to a workload or watches over one.
func mayHelp(node *diagnose.Node) bool {
	kind := node.GroupKind()
	return node.Reason != health.ReasonNotApplied && (node.Object == nil || !node.Object.Deleting) && kind != (health.GroupKind{Kind: "Service"}) &&
		!slices.Contains([]string{"networking.k8s.io", "gateway.networking.k8s.io", "route.openshift.io", "autoscaling", "policy"}, kind.Group)
}

// specs holds specOf for the objects that were Healthy in the last pass.
type specs map[string]bool

func specsOf(outcome *check.Outcome) specs {
	healthy := specs{}
	for _, node := range outcome.Diagnosis.Nodes {
		if node.Status == health.Healthy && node.Generation > 0 && kindname.IsCustom(node.GroupKind()) {
			healthy[specOf(node)] = true
		}
	}
	return healthy
}

// onlyResyncing is true if all that gates is operators going over objects that were Healthy and have not changed,
// as Flux does at every interval. Kubernetes' own controllers never report that, and a workload that loses a pod is no resync.
func (s specs) onlyResyncing(outcome *check.Outcome) bool {
	return !slices.ContainsFunc(gating(outcome), func(node *diagnose.Node) bool {
		return node.Status != health.Progressing || !s[specOf(node)] || node.Impact != "" || node.Object.Deleting || node.Undelivered()
	})
}
