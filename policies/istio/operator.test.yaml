name: installed
want: {status: Healthy}
object:
  apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: a, namespace: shop}
  status: {status: HEALTHY}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: a, namespace: shop}
---
name: reconciling
want: {status: Progressing}
object:
  apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: a, namespace: shop}
  status: {status: RECONCILING}
---
name: the status as a number
want: {status: Degraded}
object:
  apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: a, namespace: shop}
  status: {status: 5}
---
name: a component failed
want: {status: Degraded, reason: ComponentError, message: 'Cni: no such image'}
object:
  apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: a, namespace: shop}
  status: {status: ERROR, componentStatus: {Cni: {status: ERROR, error: no such image}}}
---
name: the record that istioctl leaves
want: {status: Unchecked}
object:
  apiVersion: install.istio.io/v1alpha1
  kind: IstioOperator
  metadata: {name: a, namespace: shop, annotations: {install.istio.io/ignoreReconcile: 'true'}}
