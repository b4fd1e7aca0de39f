# One application, as a cluster holds it. cluster.go gives each copy its own words for those that begin with "zz",
# and its own times for those of the year 2001.
kubernetes:
- apiVersion: apps/v1
  kind: Deployment
  metadata: &meta {name: zzapp, namespace: zzteam, uid: zzuid-01, resourceVersion: "999999999", generation: 4, creationTimestamp: "2001-01-01T00:00:00Z", labels: {app: zzapp, team: zzteam}}
  spec: &workload
    replicas: 3
    selector: {matchLabels: {app: zzapp}}
    template:
      metadata: {labels: {app: zzapp}}
      spec: &podSpec
        restartPolicy: Always
        containers:
        - name: zzapp
          image: registry.example.com/zzteam/zzapp:zzhash
          env: [{name: RELEASE, value: zzhash}, {name: QUEUE, value: zzapp-jobs}, {name: BUCKET, value: zzapp-files}, {name: TEAM, value: zzteam}]
          ports: [{name: web, containerPort: 8080}]
          resources: {limits: {memory: 512Mi}}
  status:
    observedGeneration: 4
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: Available, status: "True", reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: "2001-01-02T00:00:00Z"}
    - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, message: ReplicaSet "zzapp-zzhash" has successfully progressed., lastTransitionTime: "2001-01-03T00:00:00Z"}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: &setMeta
    <<: *meta
    name: zzapp-zzhash
    uid: zzuid-02
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: zzapp, uid: zzuid-01, controller: true}]
  spec: *workload
  status: {observedGeneration: 4, replicas: 3, readyReplicas: 3, availableReplicas: 3}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {<<: *setMeta, name: zzapp-0zzhash, uid: zzuid-03}
  spec: {<<: *workload, replicas: 0}
  status: {observedGeneration: 4, replicas: 0}
- &pod
  apiVersion: v1
  kind: Pod
  metadata: &podMeta
    <<: *meta
    name: zzapp-zzhash-1
    uid: zzuid-04
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: zzapp-zzhash, uid: zzuid-02, controller: true}]
  spec: {<<: *podSpec, nodeName: zznode}
  status: &running
    phase: Running
    podIP: zzip.1
    startTime: "2001-01-02T00:00:00Z"
    conditions:
    - {type: Initialized, status: "True", lastTransitionTime: "2001-01-02T00:00:00Z"}
    - {type: Ready, status: "True", lastTransitionTime: "2001-01-03T00:00:00Z"}
    - {type: ContainersReady, status: "True", lastTransitionTime: "2001-01-03T00:00:00Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2001-01-02T00:00:00Z"}
    containerStatuses:
    - {name: zzapp, image: "zzapp:zzhash", containerID: "containerd://zzuid", ready: true, started: true, restartCount: 0, state: {running: {startedAt: "2001-01-02T00:00:00Z"}}}
- {<<: *pod, metadata: {<<: *podMeta, name: zzapp-zzhash-2, uid: zzuid-05}, status: {<<: *running, podIP: zzip.2}}
- apiVersion: v1
  kind: Service
  metadata: {<<: *meta, uid: zzuid-07}
  spec: {type: ClusterIP, clusterIP: zzip.9, selector: {app: zzapp}, ports: [{port: 80, targetPort: web}]}
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    <<: *meta
    name: zzapp-x1
    uid: zzuid-08
    labels: {app: zzapp, kubernetes.io/service-name: zzapp}
    ownerReferences: [{apiVersion: v1, kind: Service, name: zzapp, uid: zzuid-07, controller: true}]
  addressType: IPv4
  ports: [{port: 8080}]
  endpoints:
  - {addresses: [zzip.1], conditions: {ready: true}}
  - {addresses: [zzip.2], conditions: {ready: true}}
  - {addresses: [zzip.3], conditions: {ready: true}}
- apiVersion: v1
  kind: ConfigMap
  metadata: {<<: *meta, uid: zzuid-09}
  data: {app.conf: "name = zzapp\nteam = zzteam\nrelease = zzhash\nqueue = zzapp-jobs\nbucket = zzapp-files\nlisten = 8080\n"}
- apiVersion: v1
  kind: Event
  metadata: {<<: *meta, name: zzapp.zzhash, uid: zzuid-10}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: zzteam, name: zzapp-zzhash-1, uid: zzuid-04}
  type: Normal
  reason: Started
  message: Started container zzapp
  count: 1
  lastTimestamp: "2001-01-02T00:00:00Z"
running:
- {<<: *pod, metadata: &thirdMeta {<<: *podMeta, name: zzapp-zzhash-3, uid: zzuid-06}, status: {<<: *running, podIP: zzip.3}}
crashing:
- <<: *pod
  metadata: *thirdMeta
  status:
    <<: *running
    podIP: zzip.3
    conditions:
    - {type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2001-01-03T00:00:00Z"}
    - {type: PodScheduled, status: "True", lastTransitionTime: "2001-01-02T00:00:00Z"}
    containerStatuses:
    - name: zzapp
      ready: false
      restartCount: 12
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=zzapp}}
      lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: "2001-01-04T00:00:00Z"}}
operators:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {<<: *meta, uid: zzuid-11}
  spec: {secretName: zzapp-tls, dnsNames: [zzapp.example.com], issuerRef: {kind: ClusterIssuer, name: public}}
  status:
    notBefore: "2001-01-01T00:00:00Z"
    notAfter: "2001-01-05T00:00:00Z"
    conditions:
    - {type: Ready, status: "True", reason: Ready, message: Certificate is up to date and has not expired, observedGeneration: 4, lastTransitionTime: "2001-01-02T00:00:00Z"}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {<<: *meta, uid: zzuid-12}
  spec: {project: zzteam}
  status:
    health: {status: Healthy}
    sync: {status: Synced, revision: zzuid}
    reconciledAt: "2001-01-04T00:00:00Z"
    operationState: {phase: Succeeded, message: successfully synced (all tasks run), finishedAt: "2001-01-02T00:00:00Z"}
    resources:
    - {kind: Deployment, name: zzapp, namespace: zzteam, status: Synced}
    - {kind: Service, name: zzapp, namespace: zzteam, status: Synced}
    - {kind: ConfigMap, name: zzapp, namespace: zzteam, status: Synced}
    - {kind: Certificate, name: zzapp, namespace: zzteam, status: Synced}
    - {kind: ExternalSecret, name: zzapp, namespace: zzteam, status: Synced}
    - {kind: Topic, name: zzapp, namespace: zzteam, status: Synced}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {<<: *meta, uid: zzuid-13}
  spec: {refreshInterval: 1h}
  status:
    refreshTime: "2001-01-04T00:00:00Z"
    conditions: [{type: Ready, status: "True", reason: SecretSynced, message: secret synced, lastTransitionTime: "2001-01-02T00:00:00Z"}]
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {<<: *meta, uid: zzuid-14}
  spec: {interval: 10m}
  status:
    observedGeneration: 4
    conditions:
    - &released {type: Ready, status: "True", reason: UpgradeSucceeded, message: Helm upgrade succeeded for release zzteam/zzapp.v4, lastTransitionTime: "2001-01-03T00:00:00Z"}
    - {<<: *released, type: Released}
unknown:
- &unknown
  apiVersion: platform.example.com/v1
  kind: Topic
  metadata: {<<: *meta, uid: zzuid-15}
  spec: {plan: zzhash}
  status:
    observedGeneration: 4
    phase: Ready
    conditions:
    - {type: Ready, status: "True", reason: Provisioned, message: "zzapp is in service since 2001-01-02T00:00:00Z", lastTransitionTime: "2001-01-02T00:00:00Z"}
    - {type: Synced, status: "True", reason: InSync, message: at revision zzhash, lastTransitionTime: "2001-01-03T00:00:00Z"}
- {<<: *unknown, kind: Archive, metadata: {<<: *meta, uid: zzuid-16}}
