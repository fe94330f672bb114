<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-jams" title="Jammed guns" extends="suppression">
  <description>A status of your own. A machine gun may jam as it fires, and its crew tries to clear it each turn.</description>
  <status id="jammed" name="Jammed" forbids="fire" harm="0.2"/>
  <procedure id="fire" name="Fire">
    <call procedure="effect-table-fire"/>
    <roll id="jam" name="Jam" dice="D6" needs="1" when="unit.type = machine-gun"/>
    <inflict status="jammed" on="unit" when="jam"/>
  </procedure>
  <check id="clear-jam" name="Clear the jam" on="turn-start" when="unit.jammed">
    <roll id="repair" name="Repair" dice="D6" needs="unit.quality-"/>
    <lift status="jammed" when="repair"/>
  </check>
</rules>
