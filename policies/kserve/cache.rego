# METADATA
# title: KServe model cache
# description: Every node must have downloaded every model.
# related_resources:
#   - ref: https://github.com/kserve/kserve/blob/aaac4e294dae2c7b1aa1886447793f3aa1c30912/pkg/apis/serving/v1alpha1/local_model_cache_status.go
#   - ref: https://github.com/kserve/kserve/blob/aaac4e294dae2c7b1aa1886447793f3aa1c30912/pkg/apis/serving/v1alpha1/local_model_node_status.go
# custom:
#   project: KServe
#   kinds:
#     serving.kserve.io: [LocalModelCache, LocalModelNamespaceCache, LocalModelNode]
package kserve.cache

import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle(_downloads | _empty)

_downloads contains object.union(f, {"message": $"{name} is {field.text(path)}"}) if {
	some key in ["nodeStatus", "modelStatus"]
	some name, _ in field.map(["status", key])
	path := ["status", key, name]
	f := phases.judge({
		"field": path,
		"healthy": ["*Downloaded"],
		"progressing": ["*DownloadPending", "*Downloading", "NodeNotReady"],
		"degraded": ["*DownloadError"],
	})
}

_empty contains finding.unchecked("NoModels", "no model is assigned to this node") if {
	input.kind == "LocalModelNode"
	field.list("spec.localModels") == []
}
