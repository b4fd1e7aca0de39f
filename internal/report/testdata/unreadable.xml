<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="condcheck" tests="3" failures="0" errors="2" time="0">
  <testsuite name="(condcheck)" tests="3" failures="0" errors="2" skipped="1" time="0">
    <testcase classname="condcheck.input" name="Unreadable input: broken.yaml" time="0">
      <error type="unreadable" message="broken.yaml:7: did not find expected key">broken.yaml:7: did not find expected key</error>
    </testcase>
    <testcase classname="condcheck.input" name="Nothing to judge" time="0">
      <error type="empty" message="nothing to judge">nothing to judge</error>
    </testcase>
    <testcase classname="condcheck.input" name="Incomplete input: stdin" time="0">
      <skipped type="incomplete" message="stdin:2: the list was cut short (allowed)">stdin:2: the list was cut short (allowed)</skipped>
    </testcase>
  </testsuite>
</testsuites>
