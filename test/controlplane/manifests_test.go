//go:build controlplane && unix

package controlplane

import "fmt"

func podTemplate(app string, f fate, restartPolicy string) string {
	return fmt.Sprintf("{metadata: {labels: {app: %s}}, spec: {restartPolicy: %s, containers: [{name: app, image: %q}]}}",
		app, restartPolicy, imagePrefix+f)
}

func deployment(f fate, deadlineSeconds int) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  progressDeadlineSeconds: %d
  selector: {matchLabels: {app: web}}
  template: %s
`, deadlineSeconds, podTemplate("web", f, "Always"))
}

// workload is a StatefulSet or a DaemonSet.
func workload(kind, name string, f fate) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: %s
metadata: {name: %s}
spec:
  selector: {matchLabels: {app: %[2]s}}
  template: %s
`, kind, name, podTemplate(name, f, "Always"))
}

func job(f fate) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  backoffLimit: 0
  template: %s
`, podTemplate("migrate", f, "Never"))
}

const service = `apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{port: 80}]
`

const configMap = `apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {colour: blue}
`

const secret = `apiVersion: v1
kind: Secret
metadata: {name: database}
stringData: {password: correct-horse}
`

// definition serves a kind of an ACK controller's group, with a status that the test writes in the controller's place.
func definition(group, kind, plural string) string {
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[3]s.%[1]s}
spec:
  group: %[1]s
  scope: Namespaced
  names: {kind: %[2]s, plural: %[3]s}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`, group, kind, plural)
}

func cache(nodeType string) string {
	return fmt.Sprintf(`apiVersion: elasticache.services.k8s.aws/v1alpha1
kind: ReplicationGroup
metadata: {name: sessions}
spec: {replicationGroupID: sessions, description: sessions, cacheNodeType: %s}
`, nodeType)
}

const queue = `apiVersion: sqs.services.k8s.aws/v1alpha1
kind: Queue
metadata: {name: orders}
spec: {queueName: orders}
`

func ackTerminal() object {
	return object{"status": object{"conditions": []object{
		{"type": "ACK.Terminal", "status": "True", "message": "InvalidParameterValue: Invalid Cache Node Type"},
		{"type": "ACK.ResourceSynced", "status": "False", "lastTransitionTime": now()},
	}}}
}

func ackSynced() object {
	return object{"status": object{"status": "available", "conditions": []object{
		{"type": "ACK.ResourceSynced", "status": "True", "lastTransitionTime": now()},
	}}}
}

func cronJob(f fate) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: "0 0 29 2 *"
  jobTemplate: {spec: {backoffLimit: 0, template: %s}}
`, podTemplate("nightly", f, "Never"))
}
