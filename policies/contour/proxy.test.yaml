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
---
name: a Service does not exist
want:
  status: Degraded
  missing: [Service/web]
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - type: Valid
        status: 'False'
        reason: ErrorPresent
        message: At least one error present
        observedGeneration: 2
        errors:
          - {reason: ServiceUnresolvedReference, message: 'Spec.Routes unresolved service reference: service "shop/web"
              not found'}
---
name: an included proxy does not exist
want:
  status: Degraded
  missing: [HTTPProxy/blog]
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - type: Valid
        status: 'False'
        reason: ErrorPresent
        message: At least one error present
        observedGeneration: 2
        errors:
          - {reason: IncludeNotFound, message: include shop/blog not found}
---
name: it was edited after its Service was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - type: Valid
        status: 'False'
        reason: ErrorPresent
        message: At least one error present
        observedGeneration: 1
        errors:
          - {reason: ServiceUnresolvedReference, message: 'Spec.Routes unresolved service reference: service "shop/web"
              not found'}
