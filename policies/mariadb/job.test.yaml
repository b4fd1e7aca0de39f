name: done
want: {status: Healthy}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Complete, status: 'True', reason: JobComplete}]}
---
name: complete, but failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Complete, status: 'True', reason: JobFailed}]}
---
name: running
want: {status: Progressing, gates: true}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Complete, status: 'False', reason: JobRunning}]}
---
name: its job is suspended
want: {status: Suspended}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Complete, status: 'False', reason: JobSuspended}]}
---
name: before its first run
want: {status: Healthy}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: SqlJob
  metadata: {name: a, namespace: data}
  spec: {schedule: {cron: '@daily'}}
  status: {conditions: [{type: Complete, status: 'False', reason: CronJobScheduled, message: Scheduled}]}
---
name: a scheduled run failed
want: {status: Degraded, reason: CronJobFailed}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: SqlJob
  metadata: {name: a, namespace: data}
  spec: {schedule: {cron: '@daily'}}
  status: {conditions: [{type: Complete, status: 'False', reason: CronJobScheduled, message: Failed}]}
---
name: a scheduled run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Backup
  metadata: {name: a, namespace: data}
  spec: {schedule: {cron: '@daily'}}
  status: {conditions: [{type: Complete, status: 'False', reason: CronJobRunning}]}
---
name: the next run may succeed
want: {status: Degraded, terminal: false}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: PhysicalBackup
  metadata: {name: a, namespace: data}
  spec: {schedule: {cron: '@daily'}}
  status: {conditions: [{type: Complete, status: 'True', reason: JobFailed}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Restore
  metadata: {name: a, namespace: data}
---
name: a physical backup has stopped
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: PhysicalBackup
  metadata: {name: a, namespace: app}
  spec: {schedule: {cron: 0 2 * * *}}
  status:
    lastScheduleTime: '2026-02-20T02:00:00Z'
    nextScheduleTime: '2026-02-21T02:00:00Z'
    conditions: [{type: Complete, status: "True", reason: JobComplete}]
---
name: a physical backup is due tonight
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: PhysicalBackup
  metadata: {name: a, namespace: app}
  spec: {schedule: {cron: 0 2 * * *}}
  status:
    lastScheduleTime: '2026-02-20T02:00:00Z'
    nextScheduleTime: '2026-03-03T02:00:00Z'
    conditions: [{type: Complete, status: "True", reason: JobComplete}]
---
name: its server does not exist
want:
  status: Degraded
  missing: [MariaDB/db]
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: Backup
  metadata: {name: a, namespace: shop}
  spec:
    mariaDbRef: {name: db}
  status:
    conditions:
      - {type: Complete, status: 'False', reason: Failed, message: MariaDB not found}
