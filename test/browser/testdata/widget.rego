# METADATA
# title: Widget
# description: Fails every Widget, as cheaply as a policy can.
# custom:
#   project: Tests
#   kinds:
#     example.com: [Widget]
package tests.widget

findings := [{"status": "Degraded", "reason": "Failed", "message": field.text("status.error")}]
