<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="bogging" title="Bogging" extends="suppression">
  <description>A vehicle may stick in soft ground, until its crew digs it out.</description>
  <status id="bogged" name="Bogged" forbids="move" harm="0.3"/>
  <table id="going" name="Going" columns="field rough woods other">
    <row cells="2 2 3 0"/>
  </table>
  <check id="bog" name="Bog check" on="moved" when="unit.vehicle">
    <lookup id="risk" name="Risk" table="going" column="unit.terrain"/>
    <roll id="sticks" name="Sticking" dice="D6" needs="risk-" public="true" when="risk over 0"/>
    <inflict status="bogged" on="unit" when="sticks"/>
  </check>
  <action id="dig-out" name="Dig out" when="unit.bogged">
    <roll id="digging" name="Digging" dice="3D6" keep="highest 2"/>
    <lift status="bogged" when="digging at least 8"/>
  </action>
</rules>
