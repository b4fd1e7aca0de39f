apiVersion: example.com/v1
kind: Widget
metadata: {name: sound, namespace: lab}
status:
  conditions:
    - {type: Ready, status: "False", reason: Failed, lastTransitionTime: "2026-03-01T08:00:00Z"}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: gone, namespace: lab}
status:
  conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-03-01T08:00:00Z"}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: <img src=x onerror=window.hacked=1>, namespace: lab}
status:
  conditions:
    - {type: Ready, status: "False", reason: Failed, lastTransitionTime: "2026-03-01T08:00:00Z"}
