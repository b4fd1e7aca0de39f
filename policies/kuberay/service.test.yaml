name: ready
want: {status: Healthy}
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: running, without conditions
want: {status: Healthy}
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: a, namespace: default}
  status: {serviceStatus: Running}
---
name: upgrading
want: {status: Progressing}
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "True"}]}
---
name: timed out
want: {status: Degraded, terminal: true}
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: InitializingTimeout}]}
---
name: an application fails
want: {status: Degraded, reason: ApplicationFailed}
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: a, namespace: default}
  status: {pendingServiceStatus: {applicationStatuses: {app: {status: DEPLOY_FAILED}}}}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: a, namespace: default}
