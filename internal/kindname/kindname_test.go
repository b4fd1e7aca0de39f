package kindname

import (
	"testing"

	"github.com/condcheck/condcheck/internal/health"
)

func TestMatches(t *testing.T) {
	for _, test := range []struct {
		text, kind, group string
		want              bool
	}{
		{"deployment", "Deployment", "apps", true},
		{"deploy.apps", "Deployment", "apps", true},
		{"Deployment.v1.apps", "Deployment", "apps", true},
		{"Cluster.v1beta2.cluster.x-k8s.io", "Cluster", "cluster.x-k8s.io", true},
		{"Cluster.postgresql.cnpg.io", "Cluster", "cluster.x-k8s.io", false},
		{"Service", "Service", "serving.knative.dev", true},
		{"Service.core", "Service", "serving.knative.dev", false},
		{"svc.core", "Service", "", true},
		{"Pod.v1", "Pod", "", true},
		{"ingresses", "Ingress", "networking.k8s.io", true},
		{"networkpolicies", "NetworkPolicy", "networking.k8s.io", true},
		{"gateways", "Gateway", "gateway.networking.k8s.io", true},
		{"endpoints", "Endpoints", "", true},
		{"meshes", "Mesh", "kuma.io", true},
		{"prometheuses", "Prometheus", "monitoring.coreos.com", true},
		{"aliases", "Alias", "lambda.services.k8s.aws", true},
		{"Keycloak.v1.edp.epam.com", "Keycloak", "v1.edp.epam.com", true},
		{"Keycloak.v1.v1.edp.epam.com", "Keycloak", "v1.edp.epam.com", true},
		{"Pod", "PodTemplate", "", false},
		{"", "Pod", "", true},
	} {
		if got := Parse(test.text).Matches(health.GroupKind{Group: test.group, Kind: test.kind}); got != test.want {
			t.Errorf("%q matches %s.%s: %t", test.text, test.kind, test.group, got)
		}
	}
}
