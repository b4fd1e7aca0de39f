# METADATA
# description: Tells from a condition's type which of its statuses is the good one.
package lib.polarity

of(name) := "negative" if {
	regex.match(`(Degraded|Failed|Failure|Stalled|Errors?|Pressure|Unavailable|Terminal|Recoverable)$`, name)
} else := "neutral" if {
	regex.match(`(Progressing|Reconciling|Updating|Creating|Deleting|Paused|Suspended)$`, name)
} else := "positive"
