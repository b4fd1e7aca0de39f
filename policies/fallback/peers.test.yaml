name: the CRD has no status
want: {status: Unchecked, reason: NoHealth}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 2}
context:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1}]}
---
name: a status subresource alone proves nothing
want: {status: Unchecked, reason: NoSignal}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
context:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, subresources: {status: {}}}]}
---
name: the CRD prints a status that is not there yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
context:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      names: {kind: Widget}
      versions:
        - {name: v1, subresources: {status: {}}, additionalPrinterColumns: [{name: Status, jsonPath: .status.phase}]}
---
name: the CRD names the field
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {outcome: Rejected}
context:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      names: {kind: Widget}
      versions:
        - {name: v1, subresources: {status: {}}, additionalPrinterColumns: [{name: Status, jsonPath: .status.outcome}]}
---
name: the CRD names the condition
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Polished, status: "False"}]}
context:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      names: {kind: Widget}
      versions:
        - name: v1
          subresources: {status: {}}
          additionalPrinterColumns: [{name: Status, jsonPath: ".status.conditions[?(@.type=='Polished')].status"}]
---
name: without the subresource the generation always lags
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 3}
  status: {observedGeneration: 2, phase: Ready}
context:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1}]}
---
name: another object has a status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
context: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: b, namespace: other}, status: {phase: Ready}}]
---
name: another object has only an error
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
context: [{apiVersion: example.com/v1, kind: Widget, metadata: {name: b, namespace: other}, status: {error: bad rule}}]
---
name: another object has only a bad condition
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
context:
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: b, namespace: other}
    status: {conditions: [{type: SpecError, status: "True"}]}
---
name: another object has a good condition
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
context:
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: b, namespace: other}
    status: {conditions: [{type: Synced, status: "True"}]}
---
name: another object has a Ready condition
want: {status: Progressing, reason: ConditionAbsent}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Initialized, status: "True"}]}
context:
  - apiVersion: example.com/v1
    kind: Widget
    metadata: {name: b, namespace: other}
    status: {conditions: [{type: Ready, status: "True"}]}
