# METADATA
# description: Tells the runs of a CronJob that a deploy has replaced.
package kubernetes.cron_runs

# A run that was made from an earlier template says nothing about the deploy that replaces it, and the next run may be
# hours away. Where the CronJob is not part of a deploy, its last run counts whatever the template.
replaced(job, cronjob) if {
	snapshot.manifest(cronjob)
	other.number(cronjob, "metadata.generation", 1) > 1
	_work(other.map(job, "spec.template.spec")) != _work(other.map(cronjob, "spec.jobTemplate.spec.template.spec"))
}

# What a run does. Admission may add to a Job where and how it is scheduled.
_work(pod) := object.filter(pod, ["containers", "initContainers", "volumes", "serviceAccountName", "imagePullSecrets"])
