# METADATA
# title: Azure Service Operator resource
# description: >-
#   Ready must be True at the current generation. Severity Error is terminal. Warning is a failure that is retried,
#   unless the resource is waiting for its owner, a reference or another operation. Info is Progressing.
# related_resources:
#   - ref: https://github.com/Azure/azure-service-operator/blob/main/docs/hugo/content/guide/conditions.md
#   - ref: https://github.com/Azure/azure-service-operator/blob/main/v2/pkg/genruntime/conditions/ready_condition_builder.go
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
#   reasons:
#     WaitingForOwner:
#       meaning: The resource in spec.owner is absent or not ready.
#       next: Look at the owner, which is often the ResourceGroup.
#     AzureResourceNotFound:
#       meaning: The reconcile policy forbids creating the resource, and Azure does not have it.
#       next: Check spec.azureName and the owner, or change the reconcile-policy annotation.
package azure.resource

import data.lib.conditions
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_judged(c) | c := condition.get("Ready")})

edges contains edge.blocks(_owner) if condition.get("Ready").reason == "WaitingForOwner"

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
