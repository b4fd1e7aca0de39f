apiVersion: v1
kind: LimitRange
metadata: {name: sizes}
spec: {limits: [{type: Container, max: {cpu: 4000m}, default: {memory: 2048Mi}, defaultRequest: {cpu: 0.01, memory: 1Mi}}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: counts}
spec: {hard: {configmaps: 1000, requests.storage: 1024Gi}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web, annotations: {example.com/role: reader}}
automountServiceAccountToken: false
secrets: []
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  mode: mode-one
  empty: ""
  page.html: |
    <p>é &	"a" \n

  folded: >-
    one
    two
binaryData: {logo: AAEC/w==}
---
apiVersion: v1
kind: Secret
metadata: {name: login}
data:
  user: |
    YWRt
    aW4=
stringData: {password: first-horse}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  type: NodePort
  clusterIP: ""
  externalIPs: []
  sessionAffinity: ""
  selector: {app: web}
  ports:
    - {name: http, port: 80, targetPort: http, nodePort: 0}
    - {name: dns, port: 53, protocol: UDP, targetPort: 0, nodePort: null}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: files}
spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 1.5Gi}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {example.com/timeout: "30"}}
spec:
  tls: [{hosts: [shop.example.com]}]
  rules:
    - host: shop.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
          - {path: /api, pathType: Exact, backend: {service: {name: web, port: {name: http}}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec:
  podSelector: {}
  ingress: [{}]
  egress: [{to: [{namespaceSelector: {}}], ports: [{port: 53}]}, {to: []}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: db}
spec:
  maxReplicas: 3
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}
  behavior: {scaleDown: {stabilizationWindowSeconds: 0}}
  metrics: [{type: Pods, pods: {metric: {name: queue}, target: {type: AverageValue, averageValue: 0.5}}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: web}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list, get], resourceNames: []}
  - {apiGroups: ["", apps], resources: ["*"], verbs: [watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web}
roleRef: {apiGroup: "", kind: Role, name: web}
subjects: [{kind: ServiceAccount, name: web, apiGroup: ""}, {kind: User, name: web}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gathered}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}}]}
rules: []
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 1e+06
globalDefault: false
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: slow}
provisioner: example.com/disk
parameters: {}
allowVolumeExpansion: false
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: a}
spec: {size: 2, parts: [{name: b}, {name: a, weight: 1.0}], colour: null}
