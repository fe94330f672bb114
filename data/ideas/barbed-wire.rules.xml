<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-barbed-wire" title="Barbed wire" extends="suppression">
  <description>A check for whoever enters a marker. Men get caught in wire, and vehicles crush it.</description>
  <check id="in-the-wire" name="In the wire" on="enters-marker" marker="wire">
    <remove marker="wire" at="unit" when="unit.vehicle"/>
    <stop when="unit.vehicle"/>
    <roll id="crossing" name="Crossing" dice="D6" needs="unit.quality-"/>
    <inflict status="pinned" on="unit" when="not crossing"/>
  </check>
</rules>
