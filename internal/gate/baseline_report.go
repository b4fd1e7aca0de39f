package gate

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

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
	Resources     []struct {
		APIVersion, Kind, Namespace, Name string
		ID, Fingerprint, SpecHash         string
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
func ReadBaseline(path string, source *bufio.Reader) (*Baseline, error) {
	decoded := func(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }
	raw, _ := source.Peek(source.Size())
	head, _ := io.ReadAll(decoded(bytes.NewReader(raw)))
	// clockSource stands near the top also after the keys have been sorted, as by `jq -S`.
	if !bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) || !gjson.GetBytes(head, "clockSource").Exists() {
		return nil, ErrNotReport
	}
	return decodeBaseline(path, decoded(source))
}

func decodeBaseline(path string, reader io.Reader) (*Baseline, error) {
	var stored storedReport
	if err := json.NewDecoder(reader).Decode(&stored); err != nil {
		return nil, fmt.Errorf("%s: the baseline report is damaged: %w", path, err)
	}
	if stored.SchemaVersion < 1 || stored.SchemaVersion > newestSchemaVersion {
		return nil, fmt.Errorf("%s: the baseline report has schemaVersion %d, and this release reads up to %d",
			path, stored.SchemaVersion, newestSchemaVersion)
	}
	records := make([]*record, len(stored.Resources))
	for i, resource := range stored.Resources {
		verdict := health.Verdict{
			Ref:     health.Ref{APIVersion: resource.APIVersion, Kind: resource.Kind, Namespace: resource.Namespace, Name: resource.Name},
			Finding: health.Finding{Status: resource.Status, Reason: resource.Reason, Impact: resource.Impact},
			ID:      resource.ID, Fingerprint: resource.Fingerprint, SpecHash: resource.SpecHash, Generation: resource.Generation,
		}
		for _, finding := range resource.Findings {
			verdict.Findings = append(verdict.Findings, health.Finding{Status: finding.Status, Reason: finding.Reason})
		}
		records[i] = recordOf(&verdict, resource.NotGatingReason == health.Superseded)
		for _, root := range resource.RootCauses {
			records[i].rootCauses = append(records[i].rootCauses, root.ID)
		}
	}
	return newBaseline(path, records), nil
}
