name: conditions without timestamps
want: {status: Healthy}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {name: sign-in, namespace: identity, creationTimestamp: '2026-09-14T09:30:00Z', generation: 1}
  spec: {instances: 1, hostname: {hostname: id.example.com}}
  status:
    instances: 1
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
      - {type: HasErrors, status: "False", observedGeneration: 1}
      - {type: RollingUpdate, status: "False", observedGeneration: 1}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {name: a, namespace: shop}
---
name: starting
want: {status: Progressing}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False"}, {type: HasErrors, status: "False"}]}
---
name: rolling
want: {status: Progressing}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "True"}, {type: RollingUpdate, status: "True"}]}
---
name: an error beside an old Ready
want: {status: Degraded}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "True", message: no such Secret}]
---
name: imported
want: {status: Healthy}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakRealmImport
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Done, status: "True"}, {type: HasErrors, status: "False"}]}
---
name: a client without errors
want: {status: Healthy}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakOIDCClient
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: HasErrors, status: "False"}]}
---
name: an import waits on a failed server
want: {status: Degraded, rootCauses: [Keycloak/id]}
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakRealmImport
  metadata: {name: a, namespace: shop}
  spec: {keycloakCRName: id}
  status: {conditions: [{type: Done, status: "False"}]}
context:
  - apiVersion: k8s.keycloak.org/v2alpha1
    kind: Keycloak
    metadata: {name: id, namespace: shop}
    status: {conditions: [{type: HasErrors, status: "True"}]}
