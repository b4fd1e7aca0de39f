name: established
want: {status: Healthy}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  status: {conditions: [{type: NamesAccepted, status: "True"}, {type: Established, status: "True"}]}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
---
name: just created
want: {status: Progressing, reason: Installing}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  status:
    conditions: [{type: NamesAccepted, status: "True"}, {type: Established, status: "False", reason: Installing}]
---
name: its names are taken
want: {status: Degraded, reason: KindConflict, terminal: false}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  status:
    conditions:
      - {type: NamesAccepted, status: "False", reason: KindConflict}
      - {type: Established, status: "False", reason: NotAccepted}
---
name: its schema is not structural
want: {status: Degraded, reason: Violations}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  status:
    conditions:
      - {type: NamesAccepted, status: "True"}
      - {type: Established, status: "True"}
      - {type: NonStructuralSchema, status: "True", reason: Violations, message: spec has no type}
---
name: it dates from before structural schemas
want: {status: Healthy, note: spec has no type}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec: {preserveUnknownFields: true}
  status:
    conditions:
      - {type: NamesAccepted, status: "True"}
      - {type: Established, status: "True"}
      - {type: NonStructuralSchema, status: "True", reason: Violations, message: spec has no type}
---
name: terminating
want: {status: Progressing}
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  status:
    conditions:
      - {type: NamesAccepted, status: "True"}
      - {type: Established, status: "True"}
      - {type: Terminating, status: "True"}
---
name: its objects may take hours to go
want: {status: Progressing, reason: Deleting}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com, deletionTimestamp: "2026-03-02T09:30:00Z"}
  status: {conditions: [{type: NamesAccepted, status: "True"}, {type: Established, status: "True"}]}
