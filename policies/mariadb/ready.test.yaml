name: running
want: {status: Healthy}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'True', reason: StatefulSetReady}]}
---
name: scaling out
want: {status: Progressing}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: ScalingOut}]}
---
name: scaling out failed
want: {status: Degraded}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: ScaleOutError}]}
---
name: cordoned
want: {status: Suspended}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: Cordoned}]}
---
name: an update is about to start
want: {status: Progressing}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'True', reason: PendingUpdate}]}
---
name: an update is left to a person
want: {status: Healthy}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
  spec: {updateStrategy: {type: OnDelete}}
  status: {conditions: [{type: Ready, status: 'True', reason: PendingUpdate}]}
---
name: a connection check fails
want: {status: Degraded}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Connection
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: Healthy, message: 'failed to connect: access denied'}]}
---
name: waiting for its server
want: {status: Progressing}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Connection
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: MariaDB not ready}]}
---
name: waiting for a server that failed
want: {status: Degraded, rootCauses: [MariaDB/db]}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Connection
  metadata: {name: a, namespace: data}
  spec: {mariaDbRef: {name: db}}
  status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: MariaDB not ready}]}
context:
  - apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: db, namespace: data}
    status: {conditions: [{type: Ready, status: 'False', reason: InitError}]}
---
name: the older group
want: {status: Degraded}
object:
  apiVersion: mariadb.mmontes.io/v1alpha1
  kind: Grant
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: Error creating a}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: a, namespace: data}
---
name: its server does not exist
want:
  status: Degraded
  missing: [MariaDB/db]
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Database
  metadata: {name: a, namespace: shop}
  spec:
    mariaDbRef: {name: db}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: Failed, message: MariaDB not found}
---
name: its server exists, and is not ready
want:
  status: Progressing
  missing: []
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Database
  metadata: {name: a, namespace: shop}
  spec:
    mariaDbRef: {name: db}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: Failed, message: MariaDB not ready}
