<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="condcheck" tests="8" failures="3" errors="0" time="0">
  <testsuite name="shop" tests="4" failures="1" errors="0" skipped="1" time="0">
    <testcase classname="shop.Deployment" name="Deployment shop/payments" time="0">
      <failure type="Degraded" message="Deployment shop/payments is Degraded: Pod payments-1: ImagePullBackOff: Back-off pulling image &#34;registry.example.com/payments:2.4.1-hotfx&#34;: failed to resolve reference: not found">Deployment shop/payments is Degraded: ProgressDeadlineExceeded: old version still serving, 3/3 (new, partly serving, for at least 2m30s)&#xA;└ Pod payments-1 and 1 more: ImagePullBackOff: Back-off pulling image &#34;registry.example.com/payments:2.4.1-hotfx&#34;: failed to resolve reference: not found&#xA;  OOMKilled: sidecar passed its limit of 64Mi&#xA;Also affects Service payments&#xA;Try next: Check the tag with `crane ls`.&#xA;Seen at dump.yaml:20&#xA;Defined at /repo/manifests/pay ments.yaml:3</failure>
    </testcase>
    <testcase classname="shop.Pod" name="Pod shop/catalog-1" time="0">
      <skipped type="Degraded" message="superseded: replaced pod: Degraded: Evicted: low on disk">superseded: replaced pod: Degraded: Evicted: low on disk</skipped>
    </testcase>
    <testcase classname="shop.Deployment" name="Deployment shop/catalog" time="0"><system-out>note: Restarted: restarted 4 times</system-out></testcase>
    <testcase classname="shop.Deployment" name="Deployment shop/cart" time="0"><system-out>Suspended: Paused: paused</system-out></testcase>
  </testsuite>
  <testsuite name="data" tests="1" failures="1" errors="0" skipped="0" time="0">
    <testcase classname="data.ReplicationGroup" name="ReplicationGroup data/sessions" time="0">
      <failure type="Degraded" message="ReplicationGroup data/sessions is Degraded: ACK.Terminal: arn:aws:iam::1:role/x may not use {replicas} &gt; 5">ReplicationGroup data/sessions is Degraded: ACK.Terminal: arn:aws:iam::1:role/x may not use {replicas} &gt; 5 (for at least 2m30s, terminal: waiting will not help)&#xA;Seen at dump.yaml:50</failure>
    </testcase>
  </testsuite>
  <testsuite name="ops" tests="2" failures="1" errors="0" skipped="1" time="0">
    <testcase classname="ops.Widget" name="Widget ops/resizer" time="0">
      <failure type="Progressing" message="Widget ops/resizer is Progressing: ResourceQuota compute: QuotaExceeded: 2 of 2 CPUs are used">Widget ops/resizer is Progressing: Creating: 0 of 1 ready (for at least 2m30s, judged by convention)&#xA;└ ResourceQuota compute: QuotaExceeded: 2 of 2 CPUs are used&#xA;Seen at dump.yaml:10</failure>
    </testcase>
    <testcase classname="ops.Job" name="Job ops/report" time="0">
      <skipped type="Degraded" message="waived: known, ticket 12: Job ops/report is Degraded: BackoffLimitExceeded: 3 tries">Job ops/report is Degraded: BackoffLimitExceeded: 3 tries (for at least 2m30s)&#xA;Ignored: waived: known, ticket 12&#xA;Seen at dump.yaml:70</skipped>
    </testcase>
  </testsuite>
  <testsuite name="(cluster)" tests="1" failures="0" errors="0" skipped="1" time="0">
    <testcase classname="(cluster).Node" name="Node node-3" time="0">
      <skipped type="Unknown" message="already in the baseline: Node node-3 is Unknown: NodeStatusUnknown: no heartbeat">Node node-3 is Unknown: NodeStatusUnknown: no heartbeat (for at least 2m30s)&#xA;Ignored: already in the baseline&#xA;Seen at dump.yaml:80</skipped>
    </testcase>
  </testsuite>
</testsuites>
