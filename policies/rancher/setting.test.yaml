name: applied
want: {status: Healthy}
object: {apiVersion: harvesterhci.io/v1beta1, kind: Setting, metadata: {name: a}, status: {conditions: [{type: configured, status: "True"}]}}
---
name: no status
want: {status: Unchecked}
object: {apiVersion: harvesterhci.io/v1beta1, kind: Setting, metadata: {name: a}}
---
name: back at its default
want: {status: Unchecked}
object: {apiVersion: harvesterhci.io/v1beta1, kind: Setting, metadata: {name: a}, status: {conditions: [{type: configured, status: "False"}]}}
---
name: being applied
want: {status: Progressing}
object:
  apiVersion: harvesterhci.io/v1beta1
  kind: Setting
  metadata: {name: storage-network}
  status: {conditions: [{type: configured, status: "False", reason: In Progress, message: waiting for volumes}]}
---
name: refused
want: {status: Degraded, message: no such bucket}
object:
  apiVersion: harvesterhci.io/v1beta1
  kind: Setting
  metadata: {name: backup-target}
  status: {conditions: [{type: configured, status: "False", message: no such bucket}]}
