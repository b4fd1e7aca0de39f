name: up to date
want: {status: Healthy}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataImportCron
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: UpToDate, status: "True"}]}
---
name: importing
want: {status: Progressing, gates: true}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataImportCron
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: UpToDate, status: "False", reason: ImportProgressing}]}
---
name: a placeholder
want: {status: Progressing, gates: false}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataSource
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: NotFound}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataSource
  metadata: {name: a, namespace: default}
