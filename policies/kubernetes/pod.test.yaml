name: running and ready
want: {status: Healthy, reason: Ready}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
---
name: a phase that Kubernetes does not define
want: {status: Unknown}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status: {phase: Unknown}
---
name: Ready is left over on a pod that has failed
want: {status: Degraded, reason: Failed}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status: {phase: Failed, conditions: [{type: Ready, status: "True"}]}
---
name: "succeeded, though its sidecar was killed"
want: {status: Healthy, reason: Succeeded}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}]}
  status:
    phase: Succeeded
    initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 255}}}]
    containerStatuses: [{name: web, state: {terminated: {exitCode: 0}}}]
---
name: a sidecar is killed before the phase is Succeeded
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}]}
  status:
    phase: Running
    initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 143}}}]
    containerStatuses: [{name: web, state: {terminated: {exitCode: 0}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: a sidecar crashes while the work goes on
want: {status: Degraded, reason: CrashLoopBackOff, message: container proxy exited with code 2}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}]}
  status:
    phase: Running
    initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 2}}}]
    containerStatuses: [{name: web, state: {running: {}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: "the failed container is named, and not the sidecar"
want: {status: Degraded, reason: ContainerFailed, message: container web exited with code 3, terminal: true}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}]}
  status:
    phase: Failed
    initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]
    containerStatuses: [{name: web, state: {terminated: {exitCode: 3}}}]
---
name: an init container crashes
want: {status: Degraded, reason: CrashLoopBackOff, message: container migrate exited with code 1}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Pending
    initContainerStatuses:
      - {name: migrate, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}
    containerStatuses: [{name: web, state: {waiting: {reason: PodInitializing}}}]
---
name: an init container may run for hours
want: {status: Progressing, message: init container restore is running}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status:
    phase: Pending
    initContainerStatuses: [{name: restore, state: {running: {}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T09:30:00Z"}]
---
name: an init container that succeeded on a later try
want: {status: Progressing, reason: Pending}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status:
    phase: Pending
    initContainerStatuses: [{name: migrate, state: {terminated: {exitCode: 0}}, restartCount: 4}]
    containerStatuses: [{name: web, state: {waiting: {reason: PodInitializing}}}]
---
name: out of memory
want: {status: Degraded, reason: OOMKilled, message: memory limit of 64Mi, terminal: false}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {containers: [{name: web, resources: {limits: {memory: "64Mi"}}}]}
  status:
    phase: Running
    containerStatuses:
      - name: web
        state: {waiting: {reason: CrashLoopBackOff}}
        lastState: {terminated: {exitCode: 137, reason: OOMKilled}}
        restartCount: 4
---
name: out of memory without a limit
want: {status: Degraded, reason: OOMKilled, message: no memory limit}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status: {phase: Running, containerStatuses: [{name: web, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]}
---
name: a server that keeps exiting with code 0
want: {status: Degraded, reason: CrashLoopBackOff}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Always}
  status: {phase: Running, containerStatuses: [{name: web, state: {terminated: {exitCode: 0}}, restartCount: 5}]}
---
name: one container has failed for good while another runs
want: {status: Degraded, reason: ContainerFailed}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never}
  status:
    phase: Running
    containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}, {name: proxy, state: {running: {}}}]
---
name: a crash loop caught while running
want: {status: Degraded, reason: CrashLoopBackOff}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: false
        restartCount: 6
        state: {running: {startedAt: "2026-03-02T11:59:56Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-02T11:57:06Z", finishedAt: "2026-03-02T11:57:16Z"}}
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: a liveness probe kills it after minutes
want: {status: Degraded, reason: CrashLoopBackOff}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: false
        restartCount: 6
        state: {running: {startedAt: "2026-03-02T11:57:30Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-02T11:49:10Z", finishedAt: "2026-03-02T11:52:30Z"}}
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: a crash loop caught while ready
want: {status: Progressing, reason: Restarting, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: true
        restartCount: 6
        state: {running: {startedAt: "2026-03-02T11:59:56Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-02T11:57:06Z", finishedAt: "2026-03-02T11:57:16Z"}}
    conditions: [{type: Ready, status: "True"}]
---
name: a sidecar's crash loop caught while ready
want: {status: Progressing, reason: Restarting, message: container proxy}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  spec: {initContainers: [{name: proxy, restartPolicy: Always}]}
  status:
    phase: Running
    containerStatuses: [{name: web, ready: true, restartCount: 0, state: {running: {}}}]
    initContainerStatuses:
      - name: proxy
        ready: true
        restartCount: 40
        state: {running: {startedAt: "2026-03-02T11:59:56Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-02T11:54:46Z", finishedAt: "2026-03-02T11:54:56Z"}}
    conditions: [{type: Ready, status: "True"}]
---
name: it has outlasted its crash loop
want: {status: Healthy, note: "6 restarts"}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: true
        restartCount: 6
        state: {running: {startedAt: "2026-03-02T11:58:00Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-02T11:55:10Z", finishedAt: "2026-03-02T11:55:20Z"}}
    conditions: [{type: Ready, status: "True"}]
---
name: ready again after its node restarted
want: {status: Healthy}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: true
        restartCount: 6
        state: {running: {startedAt: "2026-03-02T11:59:56Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-01T11:58:26Z", finishedAt: "2026-03-02T11:58:26Z"}}
    conditions: [{type: Ready, status: "True"}]
---
name: starting again after its node restarted
want: {status: Progressing, reason: NotReady}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: false
        restartCount: 6
        state: {running: {startedAt: "2026-03-02T11:59:56Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-01T11:58:26Z", finishedAt: "2026-03-02T11:58:26Z"}}
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: one restart is no crash loop
want: {status: Healthy}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses:
      - name: web
        ready: true
        restartCount: 1
        state: {running: {startedAt: "2026-03-02T11:59:56Z"}}
        lastState: {terminated: {exitCode: 1, startedAt: "2026-03-02T11:59:16Z", finishedAt: "2026-03-02T11:59:26Z"}}
    conditions: [{type: Ready, status: "True"}]
---
name: the image does not exist
want: {status: Degraded, reason: ImagePullBackOff, message: "image example.com/web:9 not found"}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {containers: [{name: web, image: "example.com/web:9"}]}
  status:
    phase: Pending
    containerStatuses:
      - {name: web, state: {waiting: {reason: ErrImagePull, message: "rpc error: code = NotFound desc = no such tag"}}}
---
name: "the registry's answer is only in an Event"
want: {status: Degraded, message: "401 Unauthorized"}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {containers: [{name: web, image: "example.com/web:9"}]}
  status:
    phase: Pending
    containerStatuses:
      - {name: web, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "example.com/web:9"'}}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failed-20, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: Failed
    message: 'Failed to pull image "example.com/web:9": 401 Unauthorized'
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: an image name that cannot be parsed
want: {status: Degraded, reason: InvalidImageName}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: InvalidImageName}}}]}
---
name: a ConfigMap for its environment is absent
want: {status: Degraded, reason: CreateContainerConfigError, rootCauses: [ConfigMap/settings]}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Pending
    containerStatuses:
      - {name: web, state: {waiting: {reason: CreateContainerConfigError, message: 'configmap "settings" not found'}}}
---
name: a Secret lacks the key
want: {status: Degraded, rootCauses: [Secret/login], missing: []}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Pending
    containerStatuses:
      - name: web
        state: {waiting: {reason: CreateContainerConfigError, message: "couldn't find key token in Secret app/login"}}
context:
  - {apiVersion: v1, kind: Secret, metadata: {name: login, namespace: app}}
---
name: "a Secret to mount is absent, by an Event"
want: {status: Degraded, rootCauses: [Secret/tls]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedmount-20, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedMount
    message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: "the same, by a series of the newer Event API"
want: {status: Degraded, rootCauses: [Secret/tls]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - apiVersion: events.k8s.io/v1
    kind: Event
    metadata: {name: failedmount-20, namespace: app}
    regarding: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedMount
    note: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
    eventTime: "2026-03-02T11:09:40Z"
    series: {count: 9, lastObservedTime: "2026-03-02T11:59:40Z"}
---
name: a later timeout does not hide the cause
want: {status: Degraded, message: not found, rootCauses: [Secret/tls]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedmount-60, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedMount
    message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
    lastTimestamp: "2026-03-02T11:59:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: failedmount-5, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedMount
    message: "Unable to attach or mount volumes: timed out"
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: an Event of an hour ago is stale
want: {status: Progressing, reason: Pending, missing: []}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedmount-3600, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedMount
    message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
    lastTimestamp: "2026-03-02T11:00:00Z"
---
name: the mount has since succeeded
want: {status: Progressing, message: pulling image, missing: []}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedmount-60, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedMount
    message: 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'
    lastTimestamp: "2026-03-02T11:59:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: pulling-5, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Normal
    reason: Pulling
    message: 'Pulling image "web"'
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: the volume has since been attached
want: {status: Progressing, reason: Pending}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedattachvolume-60, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: FailedAttachVolume
    message: Multi-Attach error
    lastTimestamp: "2026-03-02T11:59:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: successfulattachvolume-5, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Normal
    reason: SuccessfulAttachVolume
    message: attached
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: the lack of a Secret in a List proves nothing
want: {status: Progressing, missing: []}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
context:
  - {apiVersion: v1, kind: Secret, metadata: {name: unrelated, namespace: app}}
---
name: the lack of a Secret in a bundle does
want: {status: Degraded, missing: [Secret/tls]}
collected: [Secret]
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{name: tls, secret: {secretName: tls}}]}
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}
---
name: an optional Secret may be absent
want: {status: Progressing, missing: []}
collected: [Secret]
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1, volumes: [{secret: {secretName: tls, optional: true}}]}
  status: {phase: Pending}
---
name: containers that are not created in half an hour
want: {status: Degraded, message: stuck for over 30m}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status:
    phase: Pending
    containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:28:20Z"}]
---
name: no scheduler takes it up
want: {status: Degraded, message: not scheduled yet}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: "2026-03-02T11:48:20Z"}
  status: {phase: Pending}
---
name: unschedulable for a minute
want: {status: Progressing, reason: Unschedulable}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        reason: Unschedulable
        message: "0/3 nodes are available: 3 Insufficient cpu."
        lastTransitionTime: "2026-03-02T11:59:00Z"
---
name: unschedulable for too long
want: {status: Degraded, reason: Unschedulable, message: Insufficient cpu (stuck}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        reason: Unschedulable
        message: "3 Insufficient cpu. preemption: not helpful."
        lastTransitionTime: "2026-03-02T11:48:20Z"
---
name: a scheduling gate may hold it for any time
want: {status: Progressing, reason: SchedulingGated}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Pending
    conditions:
      - {type: PodScheduled, status: "False", reason: SchedulingGated, lastTransitionTime: "2026-03-02T09:30:00Z"}
---
name: its claim is absent
want: {status: Degraded, rootCauses: [PersistentVolumeClaim/data]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        reason: Unschedulable
        message: 'persistentvolumeclaim "data" not found'
        lastTransitionTime: "2026-03-02T11:59:00Z"
---
name: its claim cannot be provisioned
want: {status: Degraded, rootCauses: [PersistentVolumeClaim/data]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        reason: Unschedulable
        message: pod has unbound immediate PersistentVolumeClaims
        lastTransitionTime: "2026-03-02T11:59:00Z"
context:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: app}
    spec: {storageClassName: fast}
    status: {phase: Pending}
  - apiVersion: v1
    kind: Event
    metadata: {name: provisioningfailed-20, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Warning
    reason: ProvisioningFailed
    message: out of capacity
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: a late-binding claim is not why it fits nowhere
want: {status: Progressing, rootCauses: []}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        reason: Unschedulable
        message: "3 Insufficient cpu."
        lastTransitionTime: "2026-03-02T11:59:00Z"
context:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: app}
    spec: {storageClassName: fast}
    status: {phase: Pending}
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, volumeBindingMode: WaitForFirstConsumer}
---
name: its readiness probe fails
want: {status: Progressing, reason: NotReady, message: statuscode 503}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses: [{name: web, state: {running: {}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: unhealthy-20, namespace: app}
    involvedObject: {kind: Pod, namespace: app, name: web-1}
    type: Warning
    reason: Unhealthy
    message: "Readiness probe failed: statuscode 503"
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: not ready for too long
want: {status: Degraded, reason: NotReady}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses: [{name: web, state: {running: {}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:48:20Z"}]
---
name: a startup probe sets its own bound
want: {status: Progressing, reason: Starting}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  status:
    phase: Running
    containerStatuses: [{name: web, state: {running: {}}, started: false}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:45:00Z"}]
---
name: "a Job's pod works on after one container has finished"
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never}
  status:
    phase: Running
    containerStatuses: [{name: web, state: {terminated: {exitCode: 0}}}, {name: upload, state: {running: {}}}]
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T09:30:00Z"}]
---
name: its node is dead
want: {status: Degraded, rootCauses: [Node/n1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}
---
name: a static pod on a dead node
want: {status: Degraded, rootCauses: [Node/n1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, ownerReferences: [{apiVersion: v1, kind: Node, name: n1, controller: true}]}
  spec: {nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}
---
name: a failed static pod gates though its node is well
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: load-1, namespace: app, ownerReferences: [{apiVersion: v1, kind: Node, name: n1, controller: true}]}
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {conditions: [{type: Ready, status: "True"}]}}
---
name: a one-off pod has yet to finish
want: {status: Progressing, reason: Running}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never}
  status: {phase: Running, startTime: "2026-03-02T11:59:30Z", conditions: [{type: Ready, status: "True"}]}
---
name: a bare pod that has run for hours
want: {status: Healthy}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never}
  status: {phase: Running, startTime: "2026-03-02T09:30:00Z", conditions: [{type: Ready, status: "True"}]}
---
name: a bare pod with a readiness probe is a server
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {restartPolicy: Never, containers: [{name: web, readinessProbe: {}}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: a Job speaks for its running pod
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
context:
  - {apiVersion: batch/v1, kind: Job, metadata: {name: load, namespace: app}, status: {active: 1}}
---
name: a migration is under way, and its Job is not in the dump
want: {status: Progressing, reason: Running, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: migrate, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: a CronJob's run is under way, and its Job is not in the dump
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: backup-29540880, controller: true}]
  spec: {restartPolicy: OnFailure}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: nobody replaces a bare evicted pod
want: {status: Degraded, reason: Evicted, terminal: true, gates: true, rootCauses: [Node/n1]}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True"}, {type: MemoryPressure, status: "True"}]}
---
name: turned away by a node under pressure
want: {status: Degraded, reason: Evicted, rootCauses: [Node/n1]}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status: {phase: Failed, reason: Evicted, message: "Pod was rejected: The node had condition: [MemoryPressure]. "}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True"}, {type: MemoryPressure, status: "True"}]}
---
name: evicted for its own use of storage
want: {status: Degraded, reason: Evicted, rootCauses: []}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {nodeName: n1}
  status: {phase: Failed, reason: Evicted, message: "Pod ephemeral local storage usage exceeds the total limit of containers 1Gi. "}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True"}, {type: MemoryPressure, status: "True"}]}
---
name: evicted and replaced
want: {status: Degraded, terminal: false, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-a, namespace: app, generation: 1}
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 1, availableReplicas: 1}
---
name: evicted and not replaced
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-a, namespace: app, generation: 1}
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 0, availableReplicas: 0}
---
name: "stopped by a node shutdown, and a sibling runs"
want: {status: Degraded, reason: Terminated, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Failed, reason: Terminated}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-2
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: "evicted, and a pod of another revision runs"
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    labels: {pod-template-hash: a}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  spec: {containers: [{name: web}]}
  status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-2
      namespace: app
      labels: {pod-template-hash: b}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-b, controller: true}]
    spec: {containers: [{name: web}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: "evicted, and only another Deployment's pod runs"
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    labels: {pod-template-hash: a}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  spec: {containers: [{name: web}]}
  status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: shop-2
      namespace: app
      labels: {pod-template-hash: b}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: shop-b, controller: true}]
    spec: {containers: [{name: web}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: a failed try of a Job that completed
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: load, namespace: app}
    status: {conditions: [{type: Complete, status: "True"}]}
---
name: a failed try of a Job that is retrying
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - {apiVersion: batch/v1, kind: Job, metadata: {name: load, namespace: app}, status: {active: 1, failed: 1}}
---
name: a failed try of a Job that gave up
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: load, namespace: app}
    status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
---
name: "a failed try, and without the Job a later one succeeded"
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-2
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    status: {phase: Succeeded}
---
name: restarted in place by a Job that is retrying
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
context:
  - {apiVersion: batch/v1, kind: Job, metadata: {name: load, namespace: app}, status: {active: 1}}
---
name: "restarted in place, and no Job in the dump speaks for it"
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: an image that cannot be pulled is no retry
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ErrImagePull}}}]}
context:
  - {apiVersion: batch/v1, kind: Job, metadata: {name: load, namespace: app}, status: {active: 1}}
---
name: "its index succeeded later, in a Job that failed"
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    labels: {batch.kubernetes.io/job-completion-index: "1"}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-2
      namespace: app
      labels: {batch.kubernetes.io/job-completion-index: "1"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    status: {phase: Succeeded}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: load, namespace: app}
    status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
---
name: only another index succeeded
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    labels: {batch.kubernetes.io/job-completion-index: "1"}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-2
      namespace: app
      labels: {batch.kubernetes.io/job-completion-index: "2"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    status: {phase: Succeeded}
---
name: "without Jobs, a later run of its CronJob succeeded"
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load-29540000, controller: true}]
  spec: {containers: [{name: load}]}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-2
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load-29540060, controller: true}]
    spec: {containers: [{name: load}]}
    status: {phase: Succeeded}
---
name: "without Jobs, only an earlier run succeeded"
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load-29540060, controller: true}]
  spec: {containers: [{name: load}]}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-2
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load-29540000, controller: true}]
    spec: {containers: [{name: load}]}
    status: {phase: Succeeded}
---
name: a failed step of a healthy owner
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: example.com/v1, kind: Pipeline, name: nightly, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: example.com/v1
    kind: Pipeline
    metadata: {name: nightly, namespace: app}
    status: {conditions: [{type: Ready, status: "True"}]}
---
name: a failed step of a failed owner
want: {status: Degraded, gates: true}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: load-1
    namespace: app
    ownerReferences: [{apiVersion: example.com/v1, kind: Pipeline, name: nightly, controller: true}]
  spec: {restartPolicy: Never}
  status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
context:
  - apiVersion: example.com/v1
    kind: Pipeline
    metadata: {name: nightly, namespace: app}
    status: {conditions: [{type: Ready, status: "False", reason: Failed}]}
---
name: terminating
want: {status: Progressing, reason: Deleting, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, deletionTimestamp: "2026-03-02T11:59:30Z"}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: held by a finalizer for too long
want: {status: Degraded, reason: Deleting, message: example.com/drain}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, deletionTimestamp: "2026-03-02T11:48:20Z", finalizers: [example.com/drain]}
  status: {phase: Succeeded}
---
name: "a bare pod has stopped, and a finalizer holds it"
want: {status: Progressing, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, deletionTimestamp: "2026-03-02T11:59:30Z", finalizers: [example.com/drain]}
  status: {phase: Succeeded}
---
name: "terminating after a rollout, however long"
want: {status: Degraded, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    deletionTimestamp: "2026-03-02T11:48:20Z"
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Running}
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-a, namespace: app, generation: 1}
    spec: {replicas: 0}
    status: {observedGeneration: 1, replicas: 0, availableReplicas: 0}
---
name: terminating after scaling down
want: {status: Progressing, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    deletionTimestamp: "2026-03-02T11:59:30Z"
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Running}
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-a, namespace: app, generation: 1}
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 1, availableReplicas: 1}
---
name: stuck terminating in a current ReplicaSet
want: {status: Degraded, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    deletionTimestamp: "2026-03-02T11:48:20Z"
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
  status: {phase: Running}
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-a, namespace: app, generation: 1}
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 1, availableReplicas: 1}
---
name: terminating under a healthy owner
want: {status: Progressing, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    deletionTimestamp: "2026-03-02T11:59:30Z"
    ownerReferences: [{apiVersion: example.com/v1, kind: Pipeline, name: nightly, controller: true}]
  status: {phase: Running}
context:
  - apiVersion: example.com/v1
    kind: Pipeline
    metadata: {name: nightly, namespace: app}
    status: {conditions: [{type: Ready, status: "True"}]}
