package loader

import (
	"archive/tar"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"
)

type bundleCase struct {
	name  string
	files files
	want  []string
	// capturedAt is the bundle's own record; byArchive says that only its tar file has one.
	capturedAt time.Time
	byArchive  bool
}

// phantom is a live object in a place where objects must not be looked for.
var phantom = podYAML("phantom")

func pod(name string) string { return typed("v1 Pod", item(name)) }

func labelled(item, label string) string {
	return strings.Replace(item, `"metadata": {`, `"metadata": {"labels": {"`+label+`": "x"}, `, 1)
}

var bundleCases = []bundleCase{
	{
		name: "Troubleshoot",
		files: files{
			"version.yaml":                      "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nspec: {}\n",
			"cluster-info/cluster_version.json": `{"info": {"gitVersion": "v1.31.2+k3s1", "goVersion": "go1.22.8"}}`,

			"cluster-resources/resources.json":                      `[{"groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}]`,
			"cluster-resources/namespaces.json":                     item("shop"),
			"cluster-resources/nodes.json":                          "[" + item("n1") + "]",
			"cluster-resources/pods/shop.json":                      list("v1 Pod", pod("shop/web"), labelled(pod("shop/helper"), "troubleshoot-role")),
			"cluster-resources/pods/idle.json":                      `{"kind": "PodList", "apiVersion": "v1", "metadata": {}, "items": null}`,
			"cluster-resources/pods/locked.json":                    list("v1 Pod"),
			"cluster-resources/pods-errors.json":                    `{"locked": "pods is forbidden"}`,
			"cluster-resources/pvs.json":                            "[]",
			"cluster-resources/pvs-errors.json":                     `["timed out"]`,
			"cluster-resources/jobs/shop.json":                      "[]",
			"cluster-resources/deployments/shop.json":               "[" + item("shop/web") + "]",
			"cluster-resources/future-kinds/shop.json":              list("x.io/v1 Future", item("shop/f")),
			"cluster-resources/custom-resources/as.x.io/shop.json":  "[" + typed("x.io/v1 A", item("shop/a")) + "]",
			"cluster-resources/custom-resources/as.x.io/shop.yaml":  "- apiVersion: x.io/v1\n  kind: [broken\n",
			"cluster-resources/custom-resources/bs.x.io.yaml":       "- apiVersion: x.io/v1\n  kind: B\n  metadata:\n    name: b\n  spec:\n    ip: ***HIDDEN***\n",
			"cluster-resources/pods/logs/shop/web/app.log":          phantom[:25],
			"cluster-resources/pods/logs/shop/web/app-previous.log": "panic\n",

			"cluster-resources/pods/logs/shop/web/app-logs-errors.log":        "container not found",
			"cluster-resources/custom-resources/custom-resources-errors.json": `{"cs.x.io": "forbidden"}`,

			"collector-errors/etcd-error.json":       `{"collector": "etcd", "error": "not supported"}`,
			"secrets-errors/shop/db.json":            `["secrets \"db\" not found"]`,
			"helm/errors.json":                       `["release: not found"]`,
			"collectd/rrd/n1/error.txt":              "exit code 1",
			"collectd/rrd/n2/error.txt":              "exit code 1",
			"http.json":                              `{"response": {"body": ` + strconv.Quote(phantom) + `}}`,
			"cluster-resources/storage-classes.json": "",
			"cluster-resources/storage-errors.json":  `["forbidden"]`,

			"run/run.json":           item("shop/run"),
			"copy/node/etc/app.yaml": "apiVersion: v1\nkind: [broken\n",
			"copy/node/archive.tar":  files{"pod.yaml": phantom}.tar(0),
			"exec/output.txt":        phantom,
			"longhorn/pod.yaml":      phantom,
		},
		want: []string{
			"bundle Troubleshoot v1.31.2+k3s1",
			"Namespace shop", "Node n1", "Pod shop/web", "Deployment.apps shop/web", "Future.x.io shop/f", "A.x.io shop/a", "B.x.io b",
			"complete Node", "complete Pod shop", "complete Pod idle", "complete Job.batch shop", "complete Deployment.apps shop",
			"complete A.x.io shop", "complete B.x.io",
			"gap pods (locked): pods is forbidden", "gap pvs: timed out", "gap custom resources (cs.x.io): forbidden",
			"log shop/web app previous=false apiVersion: v1|kind: Pod", "log shop/web app previous=true panic",
			"gap etcd: not supported", `gap secrets: secrets "db" not found`, "gap helm: release: not found", "gap collectd: exit code 1 (2 times)",
			"gap web: container not found", "gap storage-classes: forbidden", "gap the file is empty (cluster-resources/storage-classes.json)",
			"notice is outside the folders", "notice has objects that do",
		},
	},
	{
		name: "must-gather",
		files: files{
			"timestamp":         "2024-05-06 07:00:00.1 +0200 CEST m=+0.1\n2024-05-06 07:08:09.5 +0200 CEST m=+489.5\n",
			"event-filter.html": "<html>" + phantom,
			"must-gather.logs":  phantom + "[must-gather-x] POD error: the server is away\n",

			"image/cluster-scoped-resources/core/nodes/n1.yaml":              typed("v1 Node", item("n1")),
			"image/namespaces/shop/shop.yaml":                                typed("v1 Namespace", item("shop")),
			"image/namespaces/shop/core/pods.yaml":                           list("v1 Pod", pod("shop/web")),
			"image/namespaces/shop/apps/deployments.yaml":                    list("apps/v1 Deployment"),
			"image/namespaces/shop/pods/web/web.yaml":                        podYAML("web"),
			"image/namespaces/shop/pods/web/app/app/logs/current.log":        "up\n",
			"image/namespaces/shop/pods/web/app/app/logs/previous.log":       "down\n",
			"image/namespaces/openshift-must-gather-x7k2p/pods/mg/mg.yaml":   pod("openshift-must-gather-x7k2p/mg"),
			"image/namespaces/openshift-must-gather-operator/pods/op/o.yaml": pod("openshift-must-gather-operator/op"),
			"image/namespaces/cart/core/pods.yaml":                           "",
			"image/namespaces/cart/pods/a/a.yaml":                            pod("cart/a"),
			"image/monitoring/alerts.stderr":                                 "",
			"image/monitoring/prometheus/rules.stderr":                       "no route",
			"image/audit_logs/kube-apiserver/audit.log.gz":                   gzipped(phantom),
		},
		want: []string{
			"bundle OpenShift must-gather", "Node n1", "Namespace shop", "Pod shop/web", "Pod shop/web", "Pod openshift-must-gather-operator/op",
			"complete Pod shop", "complete Deployment.apps shop", "Pod cart/a",
			"gap error: the server is away", "gap monitoring: no route", "gap the file is empty (namespaces/cart/core/pods.yaml)",
			"log shop/web app previous=false up", "log shop/web app previous=true down",
		},
		capturedAt: time.Date(2024, 5, 6, 5, 8, 9, 5e8, time.UTC),
	},
	{
		name: "cluster-info dump, with a file that the user added",
		files: files{
			"nodes.json":                        list("v1 Node", item("n1")),
			"shop/replication-controllers.json": list("v1 ReplicationController"),
			"shop/pods.json":                    list("v1 Pod", item("shop/web")),
			"shop/statefulsets.json":            list("apps/v1 StatefulSet", item("shop/db")),
			"shop/web/logs.txt": "==== START logs for container init of pod shop/web ====\ndone==== END logs for container init of pod shop/web ====\n" +
				"==== START logs for container app of pod shop/web ====\n" + pod("shop/x")[:19] + "\n==== END logs for container app of pod shop/web ====\n",
		},
		want: []string{
			"bundle kubectl cluster-info dump", "Node n1", "Pod shop/web", "StatefulSet.apps shop/db",
			"complete Node", "complete Pod shop", "complete ReplicationController shop",
			"log shop/web init previous=false done", `log shop/web app previous=false {"apiVersion": "v1"`,
		},
	},
	{
		name: "crust-gather",
		files: files{
			"collected.timestamp":                          "\"2026-01-02 03:04:05.678901234 UTC\"\x00",
			"api.json":                                     `{"kind": "APIGroupDiscoveryList", "apiVersion": "apidiscovery.k8s.io/v2", "items": [{"metadata": {"name": "x"}}]}`,
			"version.yaml":                                 "gitVersion: v1.33.1\ngoVersion: go1.24.2\n\x00",
			"cluster/v1/node/n1.yaml":                      typed("v1 Node", item("n1")) + "\x00",
			"namespaces/shop/v1/pod/web.yaml":              podYAML("web") + "\x00",
			"namespaces/shop/v1/pod/web.patch":             "[]\n",
			"namespaces/shop/v1/pod/n1.yaml":               podYAML("n1") + "spec:\n  nodeName: n1\n  volumes:\n  - name: host-root\n",
			"namespaces/shop/v1/pod/web/app/previous.log":  "down\n\x00",
			"namespaces/shop/apps-v1/deployment/web.yaml":  typed("apps/v1 Deployment", item("shop/web")),
			"namespaces/shop/v1/pod/web/app/unrelated.log": phantom,
		},
		want: []string{
			"bundle crust-gather v1.33.1", "Node n1", "Pod shop/web", "Deployment.apps shop/web", "log shop/web app previous=true down",
			"gap this is a recording: objects are judged in their first state, and later changes are not applied",
		},
		capturedAt: time.Date(2026, 1, 2, 3, 4, 5, 678901234, time.UTC),
	},
	{
		name: "Velero",
		files: files{
			"metadata/version":                                            "1.1.0\n",
			"resources/pods/namespaces/shop/web.json":                     pod("shop/web"),
			"resources/pods/v1-preferredversion/namespaces/shop/web.json": pod("shop/web"),
			"resources/backups.velero.io/namespaces/velero/b.json":        typed("velero.io/v1 Backup", strings.Replace(item("velero/b"), "Running", "InProgress", 1)),
			"resources/namespaces/cluster/shop.json":                      typed("v1 Namespace", item("shop")),
		},
		want:       []string{"bundle Velero backup", "Pod shop/web", "Pod shop/web", "Namespace shop"},
		capturedAt: archiveTime, byArchive: true,
	},
	{
		name: "support-bundle-kit",
		files: files{
			"metadata.yaml":               "bundleversion: 0.1.0\nkubernetesversion: v1.29.9+rke2r1\nbundlecreatedat: \"2025-02-03T04:05:06Z\"\n",
			"bundleGenerationError.log":   "failed to get leases: forbidden\n",
			"yamls/cluster/v1/nodes.yaml": list("v1 ", typed("v1 Node", item("n1")), typed("v1 Node", labelled(item("n2"), "rancher/supportbundle"))),
			"yamls/namespaced/shop/apps/v1/daemonsets.yaml": list("v1 ",
				typed("apps/v1 DaemonSet", labelled(item("shop/agent"), "rancher/supportbundle"))),
			"yamls/namespaced/shop/v1/secrets.yaml": list("v1 ", typed("v1 Secret", item("shop/plan"))),
			"logs/shop/web/app.log":                 "up\n",
			"nodes/n1.zip":                          files{"n1/static-pod.yaml": phantom}.zip(),
			"external/longhorn.zip":                 files{"yamls/pods.yaml": podYAML("longhorn")}.zip(),
		},
		want: []string{
			"bundle support-bundle-kit v1.29.9+rke2r1", "Node n1", "Node n2", "Pod shop/longhorn", "Secret shop/plan", "complete Node", "complete DaemonSet.apps shop",
			"gap failed to get leases: forbidden", "log shop/web app previous=false up",
		},
		capturedAt: time.Date(2025, 2, 3, 4, 5, 6, 0, time.UTC),
	},
	{
		name: "Cluster API artifacts",
		files: files{
			"clusters/bootstrap/resources/shop/Pod/web.yaml":                     podYAML("web"),
			"clusters/bootstrap/resources/shop/events.log":                       phantom,
			"clusters/bootstrap/logs/shop/manager/web/app.log":                   "up\n",
			"clusters/bootstrap/c1-cluster-template.yaml":                        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: phantom\n",
			"repository/docker/v1/cluster-template.yaml":                         "apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${PHANTOM}\n",
			"clusters/workload/resources/Node/n1.yaml":                           typed("v1 Node", item("n1")),
			"clusters-beforeClusterDelete/bootstrap/resources/shop/Pod/web.yaml": podYAML("web"),
		},
		want: []string{"bundle Cluster API artifacts", "Pod shop/web", "Pod shop/web", "Node n1", "log shop/web app previous=false up"},
	},
	{
		name: "clusterctl move",
		files: files{
			"Cluster_shop_a.yaml": typed("cluster.x-k8s.io/v1beta1 Cluster", item("shop/a")),
			"Machine_shop_m.yaml": typed("cluster.x-k8s.io/v1beta1 Machine", item("shop/m")),
		},
		want: []string{
			"bundle clusterctl move", "Cluster.cluster.x-k8s.io shop/a", "Machine.cluster.x-k8s.io shop/m", "notice clusterctl move pauses every",
		},
	},
	{
		name: "Cilium sysdump",
		files: files{
			"cilium-sysdump.log":                       "Collecting pods\nThe following tasks failed, the sysdump may be incomplete:\n! [11] Collecting policies: not found\n",
			"k8s-version-20250102-030405.txt":          "v1.30.0",
			"k8s-pods-20250102-030405.yaml":            list("v1 Pod", item("kube-system/cilium-x"), item("shop/cilium")),
			"k8s-metrics-20250102-030405.yaml":         "# HELP up\nup{job=\"a\"} 1\n",
			"cilium-helm-values-20250102-030405.yaml":  phantom,
			"ciliumnodes-20250102-030405.yaml":         list("cilium.io/v2 CiliumNode", item("n1")),
			"hubble-flows-cilium-x-20250102-0304.json": "{\"flow\": {\n",
			"cilium-bugtool-cilium-x-20250102.tar.gz":  gzipped(files{"pod.yaml": phantom}.tar(0)),

			"logs-cilium-x-cilium-agent-20250102-030405-prev.log": "down\n",
		},
		want: []string{
			"bundle Cilium sysdump v1.30.0", "Pod kube-system/cilium-x", "Pod shop/cilium", "CiliumNode.cilium.io n1", "complete Pod",
			"gap Collecting policies: not found", "log kube-system/cilium-x cilium-agent previous=true down",
		},
	},
	{
		name: "Istio bug-report",
		files: files{
			"versions":                         "The following Istio control plane revisions were found",
			"cluster/k8s-resources":            list("v1 ", pod("shop/web")),
			"cluster/crs":                      "",
			"cluster/nodes":                    list("v1 ", typed("v1 Node", item("n1"))),
			"cluster/events":                   "NAMESPACE   LAST SEEN   TYPE\n",
			"cluster/secrets":                  "NAMESPACE   NAME   TYPE\n",
			"cluster/kubectl-version":          "Client Version: v1.32.0\nServer Version: v1.30.4-eks-a737599\n",
			"proxies/shop/web/istio-proxy.log": "up\n",
			"istio/shop/istiod/debug/configz":  phantom,
		},
		want: []string{
			"bundle Istio bug-report v1.30.4-eks-a737599", "Pod shop/web", "Node n1", "log shop/web istio-proxy previous=false up",
			"gap the file is empty (cluster/crs)",
		},
		capturedAt: archiveTime, byArchive: true,
	},
	{
		name: "older Istio bug-report",
		files: files{
			"bug-report.log":        "12:00\tinfo\tno error\n12:01\terror\tcannot list nodes\n",
			"cluster/k8s-resources": list("v1 ", strings.Replace(pod("mesh/cni-x"), `"status"`, `"spec": {"containers": [{"name": "install"}]}, "status"`, 1)),
			"cluster/nodes":         "Name:   n1\nRoles:  none\n",
			"cluster/describe-pods": "Name:       a\nNamespace:  b\n",
			"cni/cni-x/cni.log":     "up\n",
		},
		want: []string{
			"bundle Istio bug-report", "Pod mesh/cni-x", "log mesh/cni-x install previous=false up", "gap error cannot list nodes",
			"gap the file is a table or a description from kubectl (cluster/describe-pods, cluster/nodes)",
		},
		capturedAt: archiveTime, byArchive: true,
	},
	{
		name: "Insights",
		files: files{
			"insights-operator/gathers.json":            `{"status_reports": [{"name": "nodes", "errors": null, "panic": null}, {"name": "pdbs", "errors": ["forbidden"]}]}`,
			"config/version.json":                       item("version"),
			"config/node/n1.json":                       item("n1"),
			"config/pod/shop/web.json":                  item("shop/web"),
			"config/pod/shop/logs/web/app_previous.log": "down\n",
			"config/machines/api/m.json":                typed("machine.openshift.io/v1beta1 Machine", item("api/m")),
			"config/running_containers.json":            `{"a": 1}`,
			"config/configmaps/shop/settings/pod.yaml":  phantom,
			"events/shop.json":                          `{"items": [{"namespace": "shop", "reason": "Failed"}]}`,
		},
		want: []string{
			"bundle OpenShift Insights archive", "ClusterVersion.config.openshift.io version", "Node n1", "Pod shop/web",
			"Machine.machine.openshift.io api/m", "log shop/web app previous=true down", "gap pdbs: forbidden",
		},
		capturedAt: archiveTime, byArchive: true,
	},
	{
		name: "sosreport",
		files: files{
			"sos_commands/kubernetes/cluster-info/kubectl_version":                                           "Client Version: v1.32.0\nServer Version: v1.30.4\n",
			"sos_commands/kubernetes/cluster-info/kubectl_get_-o_json_nodes":                                 list("v1 ", typed("v1 Node", item("n1"))),
			"sos_commands/kubernetes/cluster-info/kubectl_get_sc":                                            "NAME   PROVISIONER\n",
			"sos_commands/kubernetes/cluster-info/kubectl_get_--raw_.metrics":                                "up 1\n",
			"sos_commands/kubernetes/cluster-info/shop/kubectl_get_-o_json_--namespace_shop_pods":            list("v1 ", pod("shop/web")),
			"sos_commands/kubernetes/cluster-info/shop/podlogs/web/kubectl_--namespace_shop_logs_web_-c_app": "up\n",
			"sos_commands/kubernetes/pods/kubectl_--namespace_shop_logs_db":                                  `Error from server (BadRequest): container "db" waits`,
			"sos_commands/kubernetes/routes/kubectl_get_-o_json_--namespace_shop_routes":                     "error: the server has no routes\n",
			"sos_logs/kubernetes-plugin-errors.txt":                                                          "Traceback:\n  in setup\nKeyError: 'items'\n",
			"etc/kubernetes/manifests/etcd.yaml":                                                             "apiVersion: v1\nkind: Pod\nmetadata:\n  name: phantom\n",
			"etc/cni/broken.json":                                                                            "{",
		},
		want: []string{
			"bundle sosreport v1.30.4", "Node n1", "Pod shop/web", "complete Pod shop", "log shop/web app previous=false up",
			"gap kubernetes: KeyError: 'items'", "gap the file is a table or a description from kubectl (kubectl_get_sc)",
			"gap kubectl reported: error: the server has no routes (kubectl_get_-o_json_--namespace_shop_routes)",
			`gap a log could not be fetched: Error from server (BadRequest): container "db" waits (kubectl_--namespace_shop_logs_db)`,
		},
	},
	{
		name: "Sonobuoy",
		files: files{
			"serverversion.json":                   `{"major": "1", "gitVersion": "v1.29.2"}`,
			"meta/query-time.json":                 `[{"queryobj": "pods", "time": "1ms"}, {"queryobj": "jobs", "namespace": "shop", "error": {}}]`,
			"meta/run.log":                         `{"level": "info", "msg": "fine"}` + "\n" + `{"level": "error", "msg": "no host data"}` + "\n",
			"resources/cluster/core_v1_nodes.json": list("v1 Node", item("n1")),
			"resources/ns/shop/core_v1_pods.json":  list("v1 Pod", pod("shop/web"), labelled(pod("shop/e2e"), "sonobuoy-run")),
			"resources/ns/old/Deployments.json":    "[" + item("old/web") + "]",
			"podlogs/shop/web/logs/app.txt":        "up\n",
			"plugins/e2e/definition.json":          `{"spec": {}}`,
			"plugins/e2e/errors/global/error.json": `{"error": "timeout"}`,
			"hosts/n1/configz.json":                `{"kubeletconfig": {}}`,
		},
		want: []string{
			"bundle Sonobuoy v1.29.2", "Node n1", "Pod shop/web", "Deployment.apps old/web", "log shop/web app previous=false up",
			"gap jobs (shop): the query failed", "gap no host data", "gap e2e: timeout",
		},
	},
	{
		name: "Velero debug bundle",
		files: files{
			"kubecapture/core_v1/velero/pods-202211290815.5097.json": list("v1 Pod", pod("velero/v")),
			"kubecapture/core_v1/velero/v/velero/velero.log":         "up\n",
		},
		want: []string{"bundle Velero debug bundle", "Pod velero/v", "log velero/v velero previous=false up"},
	},
}

func TestEveryLayoutInEveryPacking(t *testing.T) {
	for _, test := range bundleCases {
		deep := test.files.under("some/where")
		for name, packed := range map[string]files{
			"directory":     deep,
			"tar":           {"x": test.files.tar(1)},
			"tar.gz":        {"x": gzipped(deep.tar(2))},
			"tar.zst":       {"x": zstded(deep.tar(3))},
			"tar.gz in zip": {"x": files{"artifact/b.tgz": gzipped(deep.tar(4))}.zip()},
			"zip":           {"x": deep.zip()},
		} {
			t.Run(test.name+"/"+name, func(t *testing.T) {
				packed.write(t)
				input := load(t, Options{Workers: 4}, ".")
				expect(t, input, test.want...)
				want := test.capturedAt
				if test.byArchive && !strings.HasPrefix(name, "tar") {
					want = time.Time{}
				}
				if len(input.Bundles) > 0 && !input.Bundles[0].CapturedAt.Equal(want) {
					t.Errorf("captured at %v, want %v", input.Bundles[0].CapturedAt, want)
				}
			})
		}
	}
}

func TestRepackedArchiveDatesNothing(t *testing.T) {
	backup := files{"metadata/version": "1", "resources/pods/namespaces/shop/web.json": pod("shop/web")}
	input := loadStdin(t, backup.tar(0, &tar.Header{Name: "resources/", Typeflag: tar.TypeDir}))
	if at := input.Bundles[0].CapturedAt; !at.IsZero() {
		t.Errorf("captured at %v", at)
	}
}

func TestOrigins(t *testing.T) {
	files{
		"a.yaml": podYAML("a"),
		"b.tar":  files{"top/cluster-resources/pods/shop.json": list("v1 Pod", item("shop/b")), "c.yaml": podYAML("c")}.tar(0),
		"capi.tar": files{
			"clusters/one/resources/shop/Pod/d.yaml":                       podYAML("d"),
			"clusters-afterDeletionTimedOut/one/resources/shop/Pod/e.yaml": podYAML("e"),
			"clusters/two/resources/shop/Pod/f.yaml":                       podYAML("f"),
		}.tar(0),
	}.write(t)
	want := map[string]string{
		"a": "a.yaml", "b": "b.tar!/top", "c": "b.tar!/c.yaml",
		"d": "capi.tar!/clusters/one", "e": "capi.tar!/clusters/one", "f": "capi.tar!/clusters/two",
	}
	objects := load(t, Options{}, ".").Objects
	if len(objects) != len(want) {
		t.Fatalf("%d objects, want %d", len(objects), len(want))
	}
	for _, object := range objects {
		if object.Origin != want[object.Name] {
			t.Errorf("%s has origin %q, want %q", object.Name, object.Origin, want[object.Name])
		}
	}
}

func TestPartOfABundleKeepsItsTypes(t *testing.T) {
	files{"b/cluster-resources/pods/shop.json": "[" + item("shop/web") + "]"}.write(t)
	expect(t, load(t, Options{}, "b/cluster-resources/pods/shop.json"), "Pod shop/web")
	expect(t, load(t, Options{}, "b/cluster-resources/pods"), "Pod shop/web", "bundle Troubleshoot", "complete Pod shop")
}

func TestNullStringsAreDroppedOnlyFromSupportBundleKit(t *testing.T) {
	text := strings.Replace(podYAML("web"), "  uid:", "  generateName: \"null\"\n  uid:", 1)
	for path, want := range map[string]string{"yamls/namespaced/shop/v1/pods.yaml": "", "pods.yaml": "null"} {
		if got := loadStdin(t, files{path: text}.tar(0)).Objects[0].GenerateName; got != want {
			t.Errorf("%s: generateName is %q, want %q", path, got, want)
		}
	}
}

func TestOnlyAWholeListInItsPlaceProvesCollection(t *testing.T) {
	whole := list("v1 Pod", item("shop/a"), item("shop/b"))
	for name, text := range map[string]string{
		"cut short":         whole[:len(whole)-20],
		"continued":         strings.Replace(whole, `"metadata": {},`, `"metadata": {"continue": "x"},`, 1),
		"another namespace": list("v1 Pod", item("other/a")),
		"one object":        pod("shop/a"),
		"empty file":        "",
		"null":              "null",
	} {
		if got := loadStdin(t, files{"cluster-resources/pods/shop.json": text}.tar(0)).Collected; len(got) > 0 {
			t.Errorf("%s: proves %v", name, got)
		}
	}
}

// A full disk may empty any file, and a failed command may leave its error there.
func TestAFileOfObjectsIsNeverLostInSilence(t *testing.T) {
	for _, test := range bundleCases {
		sources := map[string]bool{}
		for _, object := range loadStdin(t, test.files.tar(0)).Objects {
			sources[object.Source.Member] = true
		}
		for name := range test.files {
			for _, text := range []string{"", "\x00\x00", "sudo: a password is required\n", `{"message": "Unauthorized"}`} {
				if !sources[name] {
					continue
				}
				damaged := maps.Clone(test.files)
				damaged[name] = text
				input := loadStdin(t, damaged.tar(0))
				if said := fmt.Sprint(input.Problems, input.Bundles); !strings.Contains(said, strings.TrimPrefix(name, "image/")) {
					t.Errorf("%s: %q in %s gives %s", test.name, text, name, said)
				}
			}
		}
	}
}

func TestAnEmptiedListIsAProblemUnlessTheCollectorAccountsForIt(t *testing.T) {
	for _, name := range []string{"cluster-resources/pods/shop.json", "namespaces/shop/core/pods.yaml", "cluster/k8s-resources"} {
		if problems := loadStdin(t, files{name: ""}.tar(0)).Problems; len(problems) != 1 || !isIncomplete(problems[0]) {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestTheCollectorsOwnPodIsLeftOutWhereverItIsKept(t *testing.T) {
	input := loadStdin(t, files{"namespaces/shop/core/pods.yaml": podYAML("web"), "nodes/debug": pod("openshift-must-gather-x7k2p/mg")}.tar(0))
	expect(t, input, "bundle OpenShift must-gather", "Pod shop/web")
	if len(input.Skipped) != 1 || input.Skipped[0].Source.Member != "nodes/debug" {
		t.Errorf("skipped %v", input.Skipped)
	}
}

func TestInterruptedClusterInfoDumpIsIncomplete(t *testing.T) {
	files{"nodes.json": list("v1 Node"), "shop/replication-controllers.json": "[]", "shop/pods.json": ""}.write(t)
	expect(t, load(t, Options{}, "."), "bundle kubectl cluster-info dump", "complete Node", "problem incomplete shop/pods.json")
}

func TestADumpBesideFoldersLikeClusterAPIsIsRead(t *testing.T) {
	files{"clusters/prod/resources/Pod/a.yaml": podYAML("a"), "dumps/pods.yaml": podYAML("b")}.write(t)
	expect(t, load(t, Options{}, "."), "bundle Cluster API artifacts", "Pod shop/a", "Pod shop/b")
}

func TestFolderNamesAloneMakeNoBundle(t *testing.T) {
	files{
		"namespaces/shop/apps/web.yaml": podYAML("a"),
		"cluster-resources/argocd.yaml": podYAML("b"),
		"metadata.yaml":                 podYAML("c"),
		"version.yaml":                  podYAML("d"),
		"k8s-metrics-server.yaml":       podYAML("e"),
		"shop/pods.json":                list("v1 Pod", item("shop/f")),
		"nodes.json":                    list("v1 Node"),
	}.write(t)
	expect(t, load(t, Options{}, "."), "Pod shop/a", "Pod shop/b", "Pod shop/c", "Pod shop/d", "Pod shop/e", "Pod shop/f")
}
