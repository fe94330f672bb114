<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" extends="base.rules.xml">
  <mechanisms sequence="leader-roll" artillery="hex-accuracy"/>
  <command-dice without="schedule">
    <schedule activation="1" phases="1 2"/>
  </command-dice>
  <spotting without="band">
    <band from="0mm" to="100yd" roll="5"/>
    <band from="100yd" to="1km" roll="1"/>
  </spotting>
  <sniper-result roll="2" removed="true"/>
  <sniper-result roll="3" single="pinned" squad="fresh"/>
  <effect-table>
    <row roll="12" cells="- - - - - - - 1 4"/>
  </effect-table>
  <scatter-die without="band">
    <band from="0m" die="6"/>
  </scatter-die>
  <hex-accuracy>
    <nation id="britain" removed="true"/>
  </hex-accuracy>
  <unit-type id="horse" name="Horse" like="rifle" symbol="cavalry" move="1ft"/>
  <unit-type id="sapper" name="Sappers" like="rifle" symbol="engineer"/>
  <unit-type id="cart" name="Cart" like="scout-car" symbol="plain" without="road-move"/>
  <unit-type id="howitzer" removed="true"/>
  <weapon-type id="flame" name="Flame-thrower" like="grenades" without="hits-on"/>
  <weapon-type id="mortar" removed="true"/>
  <terrain id="copse" name="Copse" like="woods" without="sight-depth"/>
  <terrain id="orchard" removed="true"/>
</rules>
