name: some images cannot be imported
want: {status: Healthy, note: cannot import ruby}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: samples.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster}
  status:
    conditions:
      - {type: SamplesExist, status: "True"}
      - {type: ImportImageErrorsExist, status: "True", reason: "ruby "}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: samples.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster}
---
name: the configuration is refused
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: samples.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster}
  status: {conditions: [{type: SamplesExist, status: "True"}, {type: ConfigurationValid, status: "False"}]}
---
name: removed
want: {status: Suspended}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: samples.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster}
  spec: {managementState: Removed}
  status: {conditions: [{type: SamplesExist, status: "False"}]}
