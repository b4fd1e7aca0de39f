<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="condcheck" tests="2" failures="0" errors="0" time="0">
  <testsuite name="shop" tests="2" failures="0" errors="0" skipped="0" time="0">
    <testcase classname="shop.Deployment" name="Deployment shop/catalog" time="0"><system-out>note: Restarted: restarted 4 times</system-out></testcase>
    <testcase classname="shop.Deployment" name="Deployment shop/cart" time="0"><system-out>Suspended: Paused: paused</system-out></testcase>
  </testsuite>
</testsuites>
