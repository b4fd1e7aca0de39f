package report

import (
	"cmp"
	"time"

	"github.com/condcheck/condcheck/internal/health"
)

var captured = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

var workloads = &health.Policy{
	Name: "kubernetes.workload", Title: "Workload", Description: "Every replica must be ready.", File: "policies/workload.rego",
	References: []string{"https://example.com/workload"},
	Advice: map[string]health.Advice{
		"ProgressDeadlineExceeded": {Meaning: "The rollout stopped making progress.", Next: "Look at the new pods."},
		"ImagePullBackOff":         {Meaning: "The image cannot be pulled.", Next: "Check the tag with `crane ls`."},
	},
}

// cluster builds a report for tests.
type cluster struct{ *health.Report }

func newCluster(exitCode int) cluster {
	return cluster{&health.Report{
		ToolVersion: "1.2.3", Inputs: []string{"dump.yaml"}, CapturedAt: captured, ClockSource: health.ClockInferred,
		ExitCode: exitCode, Details: details{},
	}}
}

func (c cluster) add(kind, namespace, name string, findings ...health.Finding) *health.Result {
	ref := health.Ref{APIVersion: cmp.Or(map[string]string{"Deployment": "apps/v1"}[kind], "v1"), Kind: kind, Namespace: namespace, Name: name}
	r := &health.Result{Gates: findings[0].Status.Unhealthy(), Verdict: &health.Verdict{
		Ref: ref, Finding: findings[0], Findings: findings, ID: kind + "/" + ref.QualifiedName(), Fingerprint: "fp-" + name,
		Source: health.Source{File: "dump.yaml", Line: 10 * (len(c.Results) + 1)}, Policy: workloads,
	}}
	c.Results = append(c.Results, r)
	return r
}

// incident takes the subject and its identical causes, if the fault is not its own.
func (c cluster) incident(subject *health.Result, causes ...*health.Result) *health.Incident {
	incident := &health.Incident{
		Fingerprint: subject.Fingerprint, Status: subject.Status, Impact: subject.Impact, Gates: subject.Gates, Excuse: subject.Excuse,
		Change: subject.Change, Since: subject.Since, Subject: subject, Resources: append([]*health.Result{subject}, causes...),
		RootCauses: []*health.Result{subject}, Tree: &health.Tree{Result: subject},
	}
	if len(causes) > 0 {
		subject.RootCauses, incident.RootCauses = causes, causes
		incident.Tree.Children = []*health.Tree{{Result: causes[0], Like: causes[1:]}}
	}
	c.Incidents = append(c.Incidents, incident)
	return incident
}

func finding(status health.Status, reason, message string) health.Finding {
	return health.Finding{Status: status, Reason: reason, Message: message, Since: captured.Add(-150 * time.Second)}
}

func excuse(r *health.Result, reason health.ExcuseReason, detail string) *health.Result {
	r.Gates, r.Excuse = false, health.Excuse{Reason: reason, Detail: detail}
	return r
}

// failing has one of everything that a report can show.
func failing() *health.Report {
	c := newCluster(health.ExitFailed)
	deadline := finding(health.Degraded, "ProgressDeadlineExceeded", "old version still serving, 3/3")
	deadline.Impact, deadline.Path = health.Partial, []string{"status", "conditions", "1"}
	payments := c.add("Deployment", "shop", "payments", deadline)
	payments.Manifest, payments.Change = &health.Source{File: "/repo/manifests/pay ments.yaml", Line: 3}, health.New
	payments.Generation, payments.SpecHash = 2, "abc"
	pull := finding(health.Degraded, "ImagePullBackOff",
		`Back-off pulling image "registry.example.com/payments:2.4.1-hotfx": failed to resolve reference: not found`)
	pod := c.add("Pod", "shop", "payments-1", pull, finding(health.Degraded, "OOMKilled", "sidecar passed its limit of 64Mi"))
	pod.Owner = &payments.Ref
	service := c.add("Service", "shop", "payments", finding(health.Degraded, health.ReasonBlocked, "no endpoint is ready"))
	incident := c.incident(payments, pod, c.add("Pod", "shop", "payments-2", pull))
	incident.Affected, incident.Resources = []*health.Result{service}, append(incident.Resources, service)

	terminal := finding(health.Degraded, "ACK.Terminal", "arn:aws:iam::1:role/x may not use {replicas} > 5")
	terminal.Terminal = true
	c.incident(c.add("ReplicationGroup", "data", "sessions", terminal))

	// The quota is outside the filters, and is not unhealthy itself.
	quota := newCluster(0).add("ResourceQuota", "ops", "compute", finding(health.Unchecked, health.ReasonNoHealth, ""))
	quota.Blame = &health.Note{Reason: "QuotaExceeded", Message: "2 of 2 CPUs are used"}
	widget := c.add("Widget", "ops", "resizer", finding(health.Progressing, "Creating", "0 of 1 ready"))
	widget.Policy = &health.Policy{Name: "fallback", ByConvention: true}
	c.incident(widget, quota).Resources = []*health.Result{widget}

	c.incident(excuse(c.add("Job", "ops", "report", finding(health.Degraded, "BackoffLimitExceeded", "3 tries")), health.Waived, "known, ticket 12"))
	old := excuse(c.add("Node", "", "node-3", finding(health.Unknown, "NodeStatusUnknown", "no heartbeat")), health.InBaseline, "")
	old.Change = health.Unchanged
	c.incident(old)
	excuse(c.add("Pod", "shop", "catalog-1", finding(health.Degraded, "Evicted", "low on disk")), health.Superseded, "replaced pod")
	c.addSound()
	c.Notices = []string{"the waiver for Job ops/old matches nothing"}
	c.Coverage.Unrecognised = []health.GroupKind{{Group: "example.com", Kind: "Gadget"}}
	c.Baseline = &health.Comparison{
		Path:        "before.json",
		Fixed:       []health.Former{{Ref: health.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "catalog"}, Status: health.Degraded, Reason: "Down"}},
		Disappeared: []health.Former{{Ref: health.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "wishlist"}, Status: health.Healthy}},
	}
	return c.Report
}

func (c cluster) addSound() {
	catalog := c.add("Deployment", "shop", "catalog", finding(health.Healthy, "Available", "3 of 3 ready"))
	catalog.Notes = []health.Note{{Reason: "Restarted", Message: "restarted 4 times"}}
	c.add("Deployment", "shop", "cart", finding(health.Suspended, "Paused", "paused"))
	c.add("ConfigMap", "shop", "settings", finding(health.Unchecked, health.ReasonNoHealth, ""))
	c.Coverage.Kinds = []health.KindCount{
		{GroupKind: health.GroupKind{Kind: "ConfigMap"}, Count: 1}, {GroupKind: health.GroupKind{Group: "apps", Kind: "Deployment"}, Count: 2},
	}
	c.Coverage.Lacks = []string{"Events"}
}

func passing() *health.Report {
	c := newCluster(health.ExitPass)
	c.addSound()
	c.ClockSource, c.Coverage.ClusterVersion = health.ClockBundle, "v1.34.3"
	c.Coverage.Bundles = []health.Bundle{{
		Layout: "Troubleshoot", Source: health.Source{File: "bundle.tar.gz"}, CapturedAt: captured, ClusterVersion: "v1.34.3",
		Gaps: []health.Gap{{Source: health.Source{File: "bundle.tar.gz", Member: "top/pods-errors.json"}, Message: "pods is forbidden"}},
	}}
	return c.Report
}

func unreadable() *health.Report {
	c := newCluster(health.ExitError)
	c.CapturedAt, c.ClockSource = time.Time{}, health.ClockNone
	c.Problems = []health.Problem{
		{Type: health.Incomplete, Source: health.Source{File: health.StdinName, Line: 2}, Message: "the list was cut short", Allowed: true},
		{Type: health.Unreadable, Source: health.Source{File: "broken.yaml", Line: 7}, Message: "did not find expected key"},
		{Type: health.Empty, Message: "nothing to judge"},
	}
	return c.Report
}

var samples = map[string]func() *health.Report{"failing": failing, "passing": passing, "unreadable": unreadable}

// details gives every object the same evidence, with text in each field if that is set.
type details struct{ text string }

func (d details) Evidence(r *health.Result) health.Evidence {
	or := func(text string) string { return cmp.Or(d.text, text) }
	evidence := health.Evidence{
		Conditions: []health.Condition{
			{Type: or("Available"), Status: or("True"), Polarity: health.GoodWhenTrue, Line: 8},
			{Type: "Stalled", Status: "True", Reason: or("Stuck"), Message: or("no progress"), Polarity: health.GoodWhenFalse, Since: r.Since, Line: 10},
		},
		Excerpt: []health.ExcerptLine{{Line: 9, Text: "status:"}, {Line: 10, Text: or("  phase: Stuck"), Deciding: true}},
	}
	if r.Kind == "Pod" || d.text != "" {
		evidence.Events = []health.Event{{Type: or("Warning"), Reason: or("Failed"), Message: or("not found"), Count: 3, Last: r.Since}}
		evidence.Logs = []health.Log{{
			Container: or("app"), Previous: true, Source: health.Source{File: or("app.log")}, Lines: []string{or("\x1b[31mpanic:\x1b[0m LOG-LINE")},
		}}
	}
	return evidence
}

func (d details) Timeline(results []*health.Result) []health.Moment {
	return each(results, func(r *health.Result) health.Moment {
		return health.Moment{At: r.Since, Result: r, Title: cmp.Or(d.text, "Ready=False"), Message: r.Message, Bad: true}
	})
}
