package report

import "github.com/condcheck/condcheck/internal/health"

type jsonResource struct {
	jsonRef
	Cluster         string               `json:"cluster,omitempty"`
	ID              string               `json:"id"`
	UID             string               `json:"uid"`
	Generation      int64                `json:"generation"`
	Owner           *jsonRef             `json:"owner"`
	Status          health.Status        `json:"status"`
	Reason          string               `json:"reason"`
	Message         string               `json:"message"`
	Since           *string              `json:"since"`
	Impact          health.Impact        `json:"impact,omitempty"`
	Gates           bool                 `json:"gates"`
	NotGatingReason *health.ExcuseReason `json:"notGatingReason"`
	NotGatingDetail string               `json:"notGatingDetail,omitempty"`
	Change          health.Change        `json:"change,omitempty"`
	SpecChanges     []string             `json:"specChanges,omitempty"`
	Source          jsonSource           `json:"source"`
	Manifest        *jsonSource          `json:"manifest,omitempty"`
	Findings        []jsonFinding        `json:"findings"`
	Notes           []jsonNote           `json:"notes"`
	Blame           *jsonNote            `json:"blame,omitempty"`
	RootCauses      []jsonCause          `json:"rootCauses"`
	MoreRootCauses  bool                 `json:"moreRootCauses,omitempty"`
	Policy          string               `json:"policy"`
	ByConvention    bool                 `json:"byConvention"`
	Fingerprint     string               `json:"fingerprint"`
	SpecHash        string               `json:"specHash,omitempty"`
}

func newJSONResource(r *health.Result) *jsonResource {
	resource := &jsonResource{
		jsonRef: jsonRef(r.Ref), Cluster: r.Cluster, ID: r.ReportID(), UID: r.UID, Generation: r.Generation, Owner: (*jsonRef)(r.Owner),
		Status: r.Status, Reason: r.Reason, Message: r.Message, Since: jsonTime(r.Since), Impact: r.Impact,
		Gates: r.Gates, NotGatingReason: orNull(r.Excuse.Reason), NotGatingDetail: r.Excuse.Detail, Change: r.Change,
		Source: newJSONSource(r.Source), Findings: each(r.Findings, newJSONFinding), Notes: each(r.Notes, newJSONNote),
		RootCauses: each(r.RootCauses, newJSONCause), Policy: r.Policy.Name, ByConvention: r.Policy.ByConvention,
		Fingerprint: r.Fingerprint, SpecHash: r.SpecHash, SpecChanges: r.SpecChanges, MoreRootCauses: r.MoreRootCauses,
	}
	if r.Manifest != nil {
		resource.Manifest = new(newJSONSource(*r.Manifest))
	}
	if r.Blame != nil {
		resource.Blame = new(newJSONNote(*r.Blame))
	}
	return resource
}

type jsonRef struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
}

type jsonSource struct {
	File   string `json:"file"`
	Member string `json:"member,omitempty"`
	Line   int    `json:"line"`
}

func newJSONSource(s health.Source) jsonSource { return jsonSource(s) }

type jsonFinding struct {
	Status   health.Status `json:"status"`
	Reason   string        `json:"reason"`
	Message  string        `json:"message"`
	Terminal bool          `json:"terminal"`
	Since    *string       `json:"since,omitempty"`
	Impact   health.Impact `json:"impact,omitempty"`
	Path     []string      `json:"path,omitempty"`
}

func newJSONFinding(f health.Finding) jsonFinding {
	return jsonFinding{
		Status: f.Status, Reason: f.Reason, Message: f.Message, Terminal: f.Terminal,
		Since: jsonTime(f.Since), Impact: f.Impact, Path: f.Path,
	}
}

type jsonNote struct {
	Reason  string   `json:"reason"`
	Message string   `json:"message"`
	Path    []string `json:"path,omitempty"`
}

func newJSONNote(n health.Note) jsonNote { return jsonNote(n) }

type jsonCause struct {
	ID string `json:"id"`
	jsonRef
	Status health.Status `json:"status"`
	Reason string        `json:"reason"`
}

func newJSONCause(r *health.Result) jsonCause {
	reason, _ := r.AsCause()
	return jsonCause{ID: r.ReportID(), jsonRef: jsonRef(r.Ref), Status: r.Status, Reason: reason}
}
