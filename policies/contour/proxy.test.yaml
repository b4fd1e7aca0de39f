name: valid, with a warning
want: {status: Healthy, note: field ignored}
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Valid, status: "True", warnings: [{reason: IgnoredField, message: field ignored}]}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop}
---
name: the error inside the condition
want: {status: Degraded, reason: SecretNotValid}
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Valid
        status: "False"
        reason: ErrorPresent
        errors: [{reason: SecretNotValid, message: no such Secret}]
---
name: an old error does not fail the fix
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - type: Valid
        status: "False"
        observedGeneration: 1
        errors: [{reason: SecretNotValid, message: no such Secret}]
---
name: only the summary word
want: {status: Degraded}
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop}
  status: {currentStatus: orphaned}
