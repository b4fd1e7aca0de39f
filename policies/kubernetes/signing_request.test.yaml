name: issued
want: {status: Healthy}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status: {certificate: Y2VydA==, conditions: [{type: Approved, status: "True"}]}
---
name: no status
want: {status: Progressing, reason: AwaitingApproval}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
---
name: approved
want: {status: Progressing, reason: AwaitingSigner}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status: {conditions: [{type: Approved, status: "True"}]}
---
name: "denied, in the form without a status"
want: {status: Degraded, reason: Denied, terminal: true}
object:
  apiVersion: certificates.k8s.io/v1beta1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status: {conditions: [{type: Denied, reason: Denied}]}
---
name: "approved, and the signer failed"
want: {status: Degraded, reason: SignerValidationFailure}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status:
    conditions: [{type: Approved, status: "True"}, {type: Failed, status: "True", reason: SignerValidationFailure}]
---
name: a kubelet's new request
want: {status: Progressing, gates: true}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: b, creationTimestamp: '2026-03-02T11:58:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
  status: {}
---
name: a kubelet has asked in vain for an hour
want: {status: Degraded, reason: AwaitingApproval, gates: true}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: b, creationTimestamp: '2026-03-02T11:58:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
  status: {}
context:
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: a, creationTimestamp: '2026-03-02T11:00:00Z'}
    spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
    status: {}
---
name: it was served in between
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: c, creationTimestamp: '2026-03-02T11:58:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
  status: {}
context:
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: a, creationTimestamp: '2026-03-02T11:00:00Z'}
    spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
    status: {}
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: b, creationTimestamp: '2026-03-02T11:15:00Z'}
    spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
    status: {certificate: eA==}
---
name: a newer request replaced it
want: {status: Degraded, gates: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
  status: {}
context:
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: b, creationTimestamp: '2026-03-02T11:15:00Z'}
    spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
    status: {certificate: eA==}
---
name: the newer request is another node's
want: {status: Degraded, gates: true}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
  status: {}
context:
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: b, creationTimestamp: '2026-03-02T11:15:00Z'}
    spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:b'}
    status: {certificate: eA==}
---
name: the kubelet no longer asks
want: {status: Degraded, gates: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T06:00:00Z'}
  spec: {signerName: kubernetes.io/kubelet-serving, username: 'system:node:a'}
  status: {}
---
name: a joining node was served since
want: {status: Degraded, gates: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    username: system:bootstrap:abc
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHWE1Fc0NBUUF3R0RFV01CUUdBMVVFQXd3TmMzbHpkR1Z0T201dlpHVTZZVEFxTUFVR0F5dGxjQU1oQURRTgpyMnRTZGgyMFFKUnNiZ3FReVVZbnFsUGFmZjNGcU5SMm9CVlp2ZFlNb0FBd0JRWURLMlZ3QTBFQVdHS0huU1lECkJyQ0ZhQVRFeU9RYi9OWXhhdXZISGRMZnJQL05MRWRiTHZLcnJiQ2lTWS9uWUVCR0cydW9hWWVzZTFWcDhXaXgKK3lGODRHa2hxUkgxQUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
  status: {}
context:
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: b, creationTimestamp: '2026-03-02T11:15:00Z'}
    spec:
      signerName: kubernetes.io/kube-apiserver-client-kubelet
      username: system:bootstrap:abc
      request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHWE1Fc0NBUUF3R0RFV01CUUdBMVVFQXd3TmMzbHpkR1Z0T201dlpHVTZZVEFxTUFVR0F5dGxjQU1oQURRTgpyMnRTZGgyMFFKUnNiZ3FReVVZbnFsUGFmZjNGcU5SMm9CVlp2ZFlNb0FBd0JRWURLMlZ3QTBFQVdHS0huU1lECkJyQ0ZhQVRFeU9RYi9OWXhhdXZISGRMZnJQL05MRWRiTHZLcnJiQ2lTWS9uWUVCR0cydW9hWWVzZTFWcDhXaXgKK3lGODRHa2hxUkgxQUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
    status: {certificate: eA==}
---
name: another joining node was served since
want: {status: Degraded, gates: true}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    username: system:bootstrap:abc
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHWE1Fc0NBUUF3R0RFV01CUUdBMVVFQXd3TmMzbHpkR1Z0T201dlpHVTZZVEFxTUFVR0F5dGxjQU1oQURRTgpyMnRTZGgyMFFKUnNiZ3FReVVZbnFsUGFmZjNGcU5SMm9CVlp2ZFlNb0FBd0JRWURLMlZ3QTBFQVdHS0huU1lECkJyQ0ZhQVRFeU9RYi9OWXhhdXZISGRMZnJQL05MRWRiTHZLcnJiQ2lTWS9uWUVCR0cydW9hWWVzZTFWcDhXaXgKK3lGODRHa2hxUkgxQUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
  status: {}
context:
  - apiVersion: certificates.k8s.io/v1
    kind: CertificateSigningRequest
    metadata: {name: b, creationTimestamp: '2026-03-02T11:15:00Z'}
    spec:
      signerName: kubernetes.io/kube-apiserver-client-kubelet
      username: system:bootstrap:abc
      request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHWE1Fc0NBUUF3R0RFV01CUUdBMVVFQXd3TmMzbHpkR1Z0T201dlpHVTZZakFxTUFVR0F5dGxjQU1oQUJDdQpUV2JqYVQ4dzQyeXdJVzg3QnZLU1Urd1lMQW5VOGZUaFg4elh6ajVsb0FBd0JRWURLMlZ3QTBFQUQ0Q0FXcHZMCkMrdWZpMkVGNmlJNnpEcXFxNHJoQ2h4RWt6VGd3OWoyWmdKVGh6c0ZKMkFuS0habnBXT1BPbG5wRElYL2pyUGQKNVZIRkZ3cU1CdnN0QUE9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
    status: {certificate: eA==}
---
name: a person's request may wait
want: {status: Progressing, gates: true}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T06:00:00Z'}
  spec: {signerName: example.com/ca, username: admin}
  status: {}
---
name: nobody signs for its signer
want: {status: Degraded, message: example.com/ca}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: a, creationTimestamp: '2026-03-02T06:00:00Z'}
  spec: {signerName: example.com/ca, username: admin}
  status: {conditions: [{type: Approved, status: "True", lastTransitionTime: '2026-03-02T06:01:00Z'}]}
