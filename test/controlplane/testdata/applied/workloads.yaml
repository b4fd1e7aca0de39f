# Each manifest is written as people and charts write them, and not as the API server stores it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  creationTimestamp: null
  labels: {app: web}
  annotations: {deployment.kubernetes.io/revision: "7"}
spec:
  replicas: 2
  paused: false
  minReadySeconds: 0
  strategy: {}
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      creationTimestamp: null
      labels: {app: web}
      annotations: {}
    spec:
      hostNetwork: false
      dnsPolicy: ""
      schedulerName: ""
      nodeSelector: {}
      imagePullSecrets: []
      affinity: {podAffinity: null, nodeAffinity: {}}
      securityContext: {fsGroup: 0, sysctls: [], supplementalGroups: []}
      tolerations:
        - {key: a, operator: Exists, value: "", effect: ""}
        - {key: a, operator: Equal, value: b, effect: NoExecute, tolerationSeconds: 0}
        - {operator: Exists}
      initContainers:
        - {name: prepare, image: "example.com/app:running", command: [sh, -c, "echo ${HOME} <&> é"]}
      containers:
        - name: web
          image: example.com/app:running
          imagePullPolicy: ""
          args: [serve, ""]
          env:
            - {name: LEVEL, value: info}
            - {name: EMPTY, value: ""}
            - {name: UNSET, value: null}
            - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}
          envFrom: [{configMapRef: {name: settings}, prefix: ""}]
          ports:
            - {containerPort: 53, protocol: UDP, hostPort: 0}
            - {containerPort: 53}
            - {name: http, containerPort: 8080, protocol: ""}
          resources:
            limits: {cpu: 1.5, memory: 1.1Gi, ephemeral-storage: 1e9}
            requests: {cpu: "0.0001", memory: 134217728}
          readinessProbe: {httpGet: {port: http, path: "", scheme: ""}, initialDelaySeconds: 0, periodSeconds: 0, timeoutSeconds: 0}
          volumeMounts:
            - {name: files, mountPath: /a, subPath: a, readOnly: false}
            - {name: files, mountPath: /b, subPath: ""}
      volumes:
        - {name: files, secret: {secretName: login, defaultMode: 0440}}
        - {name: scratch, emptyDir: {medium: "", sizeLimit: 0.5Gi}}
        - {name: plain}
        - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}, {configMap: {name: settings}}]}}
status: {}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  podManagementPolicy: ""
  updateStrategy: {type: RollingUpdate, rollingUpdate: {}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: "example.com/app:running"}]}
  volumeClaimTemplates:
    - metadata: {name: data, creationTimestamp: null}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2048Mi}}}
      status: {}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy: {rollingUpdate: {maxUnavailable: 10%}}
  selector: {matchExpressions: [{key: app, operator: In, values: [agent]}]}
  template:
    metadata: {labels: {app: agent}}
    spec:
      hostNetwork: true
      containers: [{name: agent, image: "example.com/app:running", ports: [{containerPort: 9100, hostPort: 0}]}]
      volumes: [{name: root, hostPath: {path: /, type: ""}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  backoffLimit: 0
  template:
    metadata: {name: migrate}
    spec: {restartPolicy: Never, containers: [{name: migrate, image: "example.com/app:completing"}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: "0 3 * * *"
  suspend: false
  concurrencyPolicy: ""
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: OnFailure, containers: [{name: report, image: "example.com/app:completing"}]}
---
# The LimitRange, and the admission plugins for accounts and tolerations, add to this one.
apiVersion: v1
kind: Pod
metadata: {name: shell}
spec:
  tolerations: [{key: a, operator: Exists}]
  containers:
    - {name: shell, image: "example.com/app:running", resources: {limits: {cpu: 2}}, volumeMounts: [{name: a, mountPath: /a}]}
  volumes: [{name: a, emptyDir: {}}]
