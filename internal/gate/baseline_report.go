package gate

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/condcheck/condcheck/internal/health"
)

// ErrNotReport says that a baseline is no JSON report, and may be a dump.
var ErrNotReport = errors.New("not a JSON report")

// newestSchemaVersion is the newest report format that this release reads.
const newestSchemaVersion = 1

// storedReport is the part of the JSON report that a baseline needs. Users keep these files, so every version stays readable.
type storedReport struct {
	SchemaVersion int
	CapturedAt    time.Time
	Resources     []struct {
		APIVersion, Kind, Namespace, Name string
		ID, Fingerprint, SpecHash         string
		Cluster, UID                      string
		Source                            struct{ File string }
		Generation                        int64
		Status                            health.Status
		Reason                            string
		Impact                            health.Impact
		NotGatingReason                   health.ExcuseReason
		Findings                          []struct {
			Status health.Status
			Reason string
		}
		RootCauses []struct{ ID string }
	}
}

// ReadBaseline reads a JSON report that an earlier run wrote. With ErrNotReport it has consumed nothing of the source.
func ReadBaseline(path string, source *bufio.Reader) (*Baselines, error) {
	decoded := func(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }
	raw, _ := source.Peek(source.Size())
	head, _ := io.ReadAll(decoded(bytes.NewReader(raw)))
	// clockSource stands near the top also after the keys have been sorted, as by `jq -S`.
	if !bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) || !gjson.GetBytes(head, "clockSource").Exists() {
		return nil, ErrNotReport
	}
	return decodeBaseline(path, decoded(source))
}

func decodeBaseline(path string, reader io.Reader) (*Baselines, error) {
	var stored storedReport
	if err := json.NewDecoder(reader).Decode(&stored); err != nil {
		return nil, fmt.Errorf("%s: the baseline report is damaged: %w", path, err)
	}
	if stored.SchemaVersion < 1 || stored.SchemaVersion > newestSchemaVersion {
		return nil, fmt.Errorf("%s: the baseline report has schemaVersion %d, and this release reads up to %d",
			path, stored.SchemaVersion, newestSchemaVersion)
	}
	// A report that names no clusters numbers objects of one name, and only the file tells whose each is.
	numbered := false
	for _, resource := range stored.Resources {
		numbered = numbered || resource.Cluster == "" && resource.UID != "" && strings.HasSuffix(resource.ID, "#2")
	}
	baselines, parts := &Baselines{Path: path}, map[[2]string]*part{}
	for _, resource := range stored.Resources {
		key := [2]string{resource.Cluster}
		localID := func(id string) string { return strings.TrimPrefix(id, resource.Cluster+":") }
		if numbered {
			key[1] = resource.Source.File
		}
		if parts[key] == nil {
			parts[key] = &part{cluster: resource.Cluster, guessed: resource.Cluster == "", numbered: numbered, file: key[1], capturedAt: stored.CapturedAt}
			baselines.parts = append(baselines.parts, parts[key])
		}
		verdict := health.Verdict{
			Ref:     health.Ref{APIVersion: resource.APIVersion, Kind: resource.Kind, Namespace: resource.Namespace, Name: resource.Name},
			Finding: health.Finding{Status: resource.Status, Reason: resource.Reason, Impact: resource.Impact},
			ID:      localID(resource.ID), UID: resource.UID, Fingerprint: resource.Fingerprint, SpecHash: resource.SpecHash, Generation: resource.Generation,
		}
		for _, finding := range resource.Findings {
			verdict.Findings = append(verdict.Findings, health.Finding{Status: finding.Status, Reason: finding.Reason})
		}
		r := recordOf(&verdict, resource.NotGatingReason == health.Superseded)
		for _, root := range resource.RootCauses {
			r.rootCauses = append(r.rootCauses, localID(root.ID))
		}
		parts[key].records = append(parts[key].records, r)
	}
	if baselines.parts == nil {
		baselines.parts = []*part{{guessed: true}}
	}
	return baselines, nil
}
