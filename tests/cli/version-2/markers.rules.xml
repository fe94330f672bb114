<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="markers" extends="suppression">
  <marker-type id="gas" name="Gas" like="smoke" cost="2" vehicle-cost="impassable" cover="1" blocks-sight="true" sight-depth="1cm" stops="true" lasts="3" comes-from="guns" radius="6cm" without="cover"/>
  <marker-type id="blaze" name="Blaze" comes-from="vehicles"/>
  <marker-type id="wreck" removed="true"/>
</rules>
