name: a sentence
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Cluster in healthy state}
---
name: upper case
want: {status: Degraded, message: no quota}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: CREATE_FAILED, message: no quota}
---
name: a negation
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {status: Not Ready}
---
name: a negated failure
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: NoErrors}
---
name: an activity that has ended
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: ProvisioningSucceeded}
---
name: waiting for a good thing
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: WaitingForReady}
---
name: an unlisted activity
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Polishing}
---
name: an unlisted activity beside Ready
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Polishing, conditions: [{type: Ready, status: "True"}]}
---
name: an unknown word
want: {status: Unchecked, reason: NoSignal}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Blue}
---
name: a colour
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Ready, health: red}
---
name: hibernated
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: Hibernated}
---
name: unknown
want: {status: Unknown}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Unknown}
---
name: a status that is only a word
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: Running
---
name: a map that names the state
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: {waiting: {}}}
---
name: a map that names a failure
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: {waiting: {reason: CrashLoopBackOff}}}
---
name: a word in place of a flag
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {compliant: NonCompliant}
---
name: a task as the phase
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Upgrade}
---
name: a service runs
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Running}
---
name: a task runs
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Running, startTime: "2026-01-01T00:00:00Z"}
---
name: a task with active workers
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {backoffLimit: 2}
  status: {active: 1}
---
name: a ready flag
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {ready: false}
---
name: a ready flag with a failure beside it
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {ready: false, message: unable to log in}
---
name: a healthy flag
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {healthy: "false"}
---
name: an error field
want: {status: Degraded, message: no route}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {ready: true, errors: [{message: no route}]}
---
name: a past error
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {ready: true, lastError: no route}
---
name: the only news is an error
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {lastError: no route}
---
name: the only news is a message
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {message: failed to connect}
---
name: a stage
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {stage: error}
---
name: the state under the name of the kind outweighs a waiting part
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {widgetStatus: active, cache: {phase: Pending}}
---
name: a failure in one run of capitals
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: DEPLOYFAILED}
---
name: a task that is running
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: MigrationRunning}
---
name: scheduled once
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Scheduled}
---
name: scheduled to recur
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {schedule: "@daily"}
  status: {phase: Scheduled}
---
name: powered off
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {state: PoweredOff}
---
name: a pause that is not yet in effect
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {paused: true}
  status: {phase: Pausing}
---
name: health is unknown while it is being created
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Creating, health: unknown}
---
name: a flag for an activity
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Ready, upgradeInProgress: true}
---
name: a flag for an activity that is over
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Ready, upgradeInProgress: false}
---
name: a false flag beside something not found
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {registered: false, message: no such account}
---
name: a list of problems
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {problems: [the output is not defined]}
