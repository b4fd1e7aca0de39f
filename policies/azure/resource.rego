# METADATA
# title: Azure Service Operator resource
# description: >-
#   Ready must be True at the current generation. Severity Error is terminal. Warning is a failure that is retried,
#   unless the resource is waiting for its owner, a reference or another operation. Info is Progressing.
#   A failed state in Azure is a failure even beside Ready True.
# related_resources:
#   - ref: https://github.com/Azure/azure-service-operator/blob/06b73a2911eb3c164f74d223d56ae8a525e70bc2/docs/hugo/content/guide/conditions.md
#   - ref: https://github.com/Azure/azure-service-operator/blob/bd9b096e1d1b9c75dc28c7de5c93658e7648c2ae/v2/pkg/genruntime/conditions/ready_condition_builder.go
#   - ref: https://github.com/Azure/azure-service-operator/blob/07d6026bfee38670e3b8dab9f01deb8ff9275fd7/v2/pkg/genruntime/core/errors.go
# custom:
#   project: Azure Service Operator
#   source_note: The list of API groups was checked only in part against the operator. Others go to the fallback.
#   kinds:
#     alertsmanagement.azure.com: ["*"]
#     apimanagement.azure.com: ["*"]
#     app.azure.com: ["*"]
#     appconfiguration.azure.com: ["*"]
#     authorization.azure.com: ["*"]
#     batch.azure.com: ["*"]
#     cache.azure.com: ["*"]
#     cdn.azure.com: ["*"]
#     cognitiveservices.azure.com: ["*"]
#     compute.azure.com: ["*"]
#     containerinstance.azure.com: ["*"]
#     containerregistry.azure.com: ["*"]
#     containerservice.azure.com: ["*"]
#     datafactory.azure.com: ["*"]
#     dataprotection.azure.com: ["*"]
#     dbformariadb.azure.com: ["*"]
#     dbformysql.azure.com: ["*"]
#     dbforpostgresql.azure.com: ["*"]
#     devices.azure.com: ["*"]
#     documentdb.azure.com: ["*"]
#     entra.azure.com: ["*"]
#     eventgrid.azure.com: ["*"]
#     eventhub.azure.com: ["*"]
#     insights.azure.com: ["*"]
#     keyvault.azure.com: ["*"]
#     kubernetesconfiguration.azure.com: ["*"]
#     kusto.azure.com: ["*"]
#     machinelearningservices.azure.com: ["*"]
#     managedidentity.azure.com: ["*"]
#     monitor.azure.com: ["*"]
#     network.azure.com: ["*"]
#     network.frontdoor.azure.com: ["*"]
#     notificationhubs.azure.com: ["*"]
#     operationalinsights.azure.com: ["*"]
#     quota.azure.com: ["*"]
#     redhatopenshift.azure.com: ["*"]
#     resources.azure.com: ["*"]
#     search.azure.com: ["*"]
#     servicebus.azure.com: ["*"]
#     signalrservice.azure.com: ["*"]
#     sql.azure.com: ["*"]
#     storage.azure.com: ["*"]
#     subscription.azure.com: ["*"]
#     synapse.azure.com: ["*"]
#     web.azure.com: ["*"]
#   context: [ResourceGroup.resources.azure.com]
#   reasons:
#     WaitingForOwner:
#       meaning: The resource in spec.owner is absent or not ready.
#       next: Look at the owner, which is often the ResourceGroup.
#     AzureResourceNotFound:
#       meaning: The reconcile policy forbids creating the resource, and Azure does not have it.
#       next: Check spec.azureName and the owner, or change the reconcile-policy annotation.
package azure.resource

import data.lib.cloud
import data.lib.conditions
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_judged(c) | c := condition.get("Ready")} | _in_the_cloud)

# Where the object has been created since, the wait goes on until the operator tries again.
requires contains object.union(target, {"message": c.message, "path": c.path}) if {
	c := condition.get("Ready")
	not c.stale
	not lifecycle.deleting
	some match in regex.find_all_string_submatch_n(_not_found, c.message, 1)
	target := {"namespace": match[1], "name": match[2], "kind": match[3], "group": match[4]}
}

edges contains edge.blocks(_owner) if condition.get("Ready").reason == "WaitingForOwner"

_not_found := `([\w-]+)/(\S+) does not exist \(([A-Z]\w+)\.?(\S*) "[^"]+" not found`

# Ready says that Azure accepted the last request, and not that the resource works.
_in_the_cloud contains f if {
	condition.is("Ready", "True")
	not condition.get("Ready").stale
	some path in ["status", "status.properties"]
	some f in cloud.objections(path)
}

# spec.owner gives no kind, and the owner reference is set only once the owner is found.
_owner := found if {
	found := snapshot.owner(input)
} else := {"group": "resources.azure.com", "kind": "ResourceGroup", "name": name} if {
	name := field.text("spec.owner.name")
	name != ""
}

_judged(c) := lifecycle.behind(c.observedGeneration, c.path) if {
	c.stale
} else := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.live(finding.terminal(finding.from("Degraded", c))) if {
	c.severity == "Error"
} else := finding.live(finding.from("Degraded", c)) if {
	c.severity == "Warning"
	not _waiting(c.reason)
} else := finding.from("Progressing", c)

_waiting(reason) if {
	reason != "AzureResourceNotFound"
	conditions.matches(reason, ["Waiting*", "*NotFound", "*InProgress", "Conflict", "*Blocked", "*Postponed"])
}
