# METADATA
# title: Kiali and OSSMConsole
# description: >-
#   These are run by the Ansible operator. Failure stays True until a run succeeds, and Running stays True between
#   runs, with the reason Successful.
# related_resources:
#   - ref: https://github.com/kiali/kiali-operator/blob/f64e75ebeb2e1ccb6520f1319daa2702aa75e1cf/watches-k8s.yaml
#   - ref: https://github.com/operator-framework/ansible-operator-plugins/blob/292a56a4877c8093037c0533f3ef3c7a6bbd78e2/internal/ansible/controller/reconcile.go
# custom:
#   project: Kiali
#   kinds:
#     kiali.io: [Kiali, OSSMConsole]
package kiali.kiali

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": ["Failure"], "good": ["Successful"], "waiting": ["*"]}, _run)

_run contains finding.from("Healthy", c) if {
	c := condition.get("Running")
	c.status == "True"
	c.reason == "Successful"
}

_run contains finding.headline(finding.from("Progressing", c)) if {
	c := condition.get("Running")
	c.status == "True"
	c.reason != "Successful"
}
