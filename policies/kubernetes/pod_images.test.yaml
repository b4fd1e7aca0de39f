name: the pull secret is absent, by an Event
want: {status: Degraded, rootCauses: [Secret/login]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}], imagePullSecrets: [{name: login}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull and unpack image "example.com/web:1": 401 Unauthorized'
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e22, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedToRetrieveImagePullSecret
    message: Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a word in the image's name is no refusal
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/authenticator:1'}], imagePullSecrets: [{name: login}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull and unpack image "example.com/authenticator:1": no space left on device'
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e22, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedToRetrieveImagePullSecret
    message: Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a token server that does not answer has refused nothing
want: {status: Degraded, next: resolve and reach, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}], imagePullSecrets: [{name: login}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull and unpack image "example.com/web:1": failed to authorize: net/http: TLS handshake timeout'
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e22, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedToRetrieveImagePullSecret
    message: Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: the pull secret is absent from a bundle
want: {status: Degraded, missing: [Secret/login]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}], imagePullSecrets: [{name: login}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull and unpack image "example.com/web:1": 401 Unauthorized'
collected: [Secret]
---
name: its lack in a List proves nothing
want: {status: Degraded, missing: [], message: 'cannot pull image example.com/web:1: 401 Unauthorized'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}], imagePullSecrets: [{name: login}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull and unpack image "example.com/web:1": 401 Unauthorized'
---
name: an absent pull secret is not why a tag is absent
want: {status: Degraded, missing: [], next: name and tag}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}], imagePullSecrets: [{name: login}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state: {waiting: {reason: ErrImagePull, message: manifest unknown}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e22, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedToRetrieveImagePullSecret
    message: Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: no pull secret at all
want: {status: Degraded, message: the pod has no pull secret}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull and unpack image "example.com/web:1": 401 Unauthorized'
---
name: a registry that cannot be resolved
want: {status: Degraded, next: registry's host name}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state:
          waiting:
            reason: ErrImagePull
            message: 'failed to pull image "example.com/web:1": dial tcp: lookup example.com: no such host'
