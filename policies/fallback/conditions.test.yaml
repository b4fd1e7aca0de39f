name: waiting
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: WaitingForVolume}]}
---
name: a dependency is not ready
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: DatabaseNotReady}]}
---
name: a failure only in the message
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: Reconcile, message: unable to log in}]}
---
name: something is missing
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: SecretNotFound}]}
---
name: something is missing and being made
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: SecretNotFound}, {type: Creating, status: "True"}]}
---
name: severity Info
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: ProbeFailed, severity: Info}]}
---
name: severity Error on a lesser condition
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions: [{type: Ready, status: "True"}, {type: DiskReady, status: "False", reason: Detached, severity: Error}]
---
name: it does not know
want: {status: Unknown}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: Unknown, reason: StatusUnknown}]}
---
name: a negative type
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "True"}, {type: DiskPressure, status: "True"}]}
---
name: a negative type that is False
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "False"}]}
---
name: a negated negative type
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: NoErrors, status: "True"}
      - {type: NoDiskPressure, status: "True"}
---
name: a negated summary
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}
---
name: a failure that was found
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: ConflictsFound, status: "True"}]}
---
name: the last word leads
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ErrorPagesReady, status: "True"}]}
---
name: stalled
want: {status: Degraded, terminal: true}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Stalled, status: "True"}]}
---
name: an activity
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "True"}]}
---
name: Progressing after a rollout
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: RolloutComplete}]
---
name: a missed deadline
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: DeadlineExceeded}]
---
name: the spec is not in effect
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}
---
name: an unused feature
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: TLSReady, status: "False", reason: Disabled}
      - {type: Active, status: "False"}
      - {type: Upgradeable, status: "False", reason: VersionUnsupported}
---
name: a lesser condition with no summary
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: NetworkReady, status: "True"}, {type: StorageReady, status: "False"}]}
---
name: a warning is a note
want: {status: Healthy, note: old field}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: Warning, status: "True", message: old field}]}
---
name: finished, and so no longer running
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Running, status: "False"}, {type: Succeeded, status: "True"}]}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False"}, {type: ReconciliationPaused, status: "True"}]}
---
name: a paused task hides nothing
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False"}, {type: BackupSuspended, status: "True"}]}
---
name: finished, but badly
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Completed, status: "True", reason: Failed}]}
---
name: a stopped container is no pause
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: ContainerStopped}]}
---
name: what cannot be done is no failure
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions: [{type: Synced, status: "True"}, {type: EvictionAllowed, status: "False", reason: InsufficientMembers}]
---
name: switched off
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: Disabled}]}
---
name: a summary is never an unused feature
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Accepted, status: "False", reason: ClassNotSpecified}]}
---
name: a feature named after an activity
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: AutoScalingEnabled, status: "True"}]}
---
name: available, but not all ready
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "True"}, {type: MembersReady, status: "False"}]}
---
name: only the reconcile is running
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Running, status: "True", reason: Running, message: Running reconciliation}]}
---
name: an activity that failed
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Syncing, status: "False", reason: SyncError}]}
---
name: out of something
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: OutOfSpace, status: "True"}]}
---
name: a word that says cannot
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Deployed, status: "True"}, {type: Unroutable, status: "True"}]}
---
name: no verdict while the reconcile runs
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Running, status: "True", reason: Running, message: Reconciling}
      - {type: Successful, status: "False"}
---
name: an unknown reason
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: QuorumGap}]}
---
name: an unknown reason during bring-up
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Creating, conditions: [{type: Ready, status: "False", reason: QuorumGap}]}
---
name: an unknown type that is True is no failure
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Noticed, status: "True", reason: AlreadyExists}]}
---
name: an unknown type with a good reason
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Polished, status: "True", reason: Success}]}
---
name: a stale summary
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 2}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
---
name: a stale lesser condition
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 2}
  status:
    conditions:
      - {type: Ready, status: "True", observedGeneration: 2}
      - {type: Initialized, status: "True", observedGeneration: 1}
---
name: a history that ends well
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Creating, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: Failed, status: "True", lastTransitionTime: "2026-01-02T00:00:00Z"}
      - {type: Running, status: "True", lastTransitionTime: "2026-01-03T00:00:00Z"}
---
name: a history that ends badly
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: Failed, status: "True", lastTransitionTime: "2026-01-02T00:00:00Z"}
---
name: a repeated type
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: "2026-01-02T00:00:00Z"}
      - {type: Ready, status: "False", reason: Failed, lastTransitionTime: "2026-01-01T00:00:00Z"}
---
name: a word as the status
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Database, status: Error}]}
---
name: a map of conditions
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: {ready: {status: false, reason: DiskFailed}}}
---
name: conditions without a type
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{phase: Pending}, {phase: Succeeded}]}
---
name: a condition without a status
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: SyncError, message: no such path}]}
---
name: the only condition names a wait
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Allocated, status: "False", reason: Pending}
---
name: the only condition names something absent
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Active, status: "False", reason: PoolNotFound}
---
name: an idle feature beside good news
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Configured, status: "True"}
      - {type: Allocated, status: "False", reason: Pending}
---
name: the only condition is switched off
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Active, status: "False", reason: Stopped}
---
name: syncing is paused
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Synced, status: "False", reason: ReconcilePaused}
---
name: a rollout is paused
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Progressing, status: "True", reason: Paused}
---
name: not available, and nothing under way
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Available, status: "False"}
      - {type: Progressing, status: "False"}
---
name: a message in unknown words, with no reason
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", message: the vault is sealed}
---
name: a reason that says what could not be done
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", reason: CouldNotReadKey}
---
name: a condition that raises something missing
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: LicenceMissing, status: "True"}
---
name: an achievement
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Imported, status: "True"}
---
name: an achievement that is absent
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Imported, status: "False"}
---
name: created and started, but not finished
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    startTime: "2026-01-01T00:00:00Z"
    conditions:
      - {type: Created, status: "True"}
---
name: stalled for want of another object, which may yet come
want: {status: Degraded, terminal: false}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Stalled, status: "True", message: secret "db" not found}]}
