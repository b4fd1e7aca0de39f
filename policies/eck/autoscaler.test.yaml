name: at its limit
want: {status: Healthy, note: Limited}
object:
  apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  metadata: {name: a, namespace: data}
  status:
    conditions: [{type: Active, status: 'True'}, {type: Healthy, status: 'True'}, {type: Limited, status: 'True'}]
---
name: failing
want: {status: Degraded}
object:
  apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Active, status: 'True'}, {type: Healthy, status: 'False'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  metadata: {name: a, namespace: data}
