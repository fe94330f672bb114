<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="dawn" title="Dawn" extends="suppression">
  <description>The game starts in the dark. Fire reaches farther each turn, and is wild until it is light.</description>
  <table id="light" name="Light" columns="1 2 3 4">
    <row cells="1 2 4 20"/>
  </table>
  <procedure id="fire" name="Fire">
    <lookup id="light" name="Light" table="light" column="turn"/>
    <require that="range at most light * 10cm" otherwise="It is too dark for {unit} to see {target}."/>
    <roll id="wild" name="Wild shooting" dice="D6" needs="5+" public="true" when="turn under 4"/>
    <stop when="wild"/>
    <call procedure="effect-table-fire"/>
  </procedure>
</rules>
