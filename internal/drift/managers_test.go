package drift

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestWhoWroteAField(t *testing.T) {
	const live = `{"spec":{"replicas":2,"paused":true,"tolerations":[{"key":"a"}],"ports":[{"port":53,"protocol":"TCP"},{"port":53,"protocol":"UDP","name":"b"}]}}`
	managers := Managers(gjson.Parse(`[
		{"manager": "our-deployer", "time": "1", "fieldsV1": {"f:spec": {"f:tolerations": {}, "f:a": {}, "f:b": {}, "f:c": {}, "f:replicas": {},
			"f:ports": {"k:{\"port\":53,\"protocol\":\"TCP\"}": {".": {}, "f:port": {}}}}}},
		{"manager": "scaler", "time": "2", "subresource": "scale", "fieldsV1": {"f:spec": {"f:replicas": {}}}},
		{"manager": "kubectl-edit", "time": "3", "fieldsV1": {"f:spec": {"f:ports": {"k:{\"port\":53,\"protocol\":\"UDP\"}": {"f:name": {}}}}}}
	]`).Array())
	for path, want := range map[string]struct {
		name       string
		controller bool
	}{
		"spec.replicas":          {"scaler", true},
		"spec.tolerations.0.key": {"our-deployer", false},
		"spec.ports.0.port":      {"our-deployer", false},
		"spec.ports.1.name":      {"kubectl-edit", false},
		"spec.ports":             {},
		"spec.paused":            {},
	} {
		if got := managers.Of(live, strings.Split(path, ".")); got != want.name || managers.IsController(got) != want.controller {
			t.Errorf("%s: %q, a controller: %v", path, got, managers.IsController(got))
		}
	}
}
