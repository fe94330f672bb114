<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="command-dice" title="Command Dice" revision="2" extends="suppression">
  <description>The round of Platoon+: command dice, ten combat phases and action points, with the suppression rules’ fire and morale.</description>
  <mechanisms sequence="command-dice"/>
  <check id="half-strength" name="Morale check" on="turn-start" when="unit.figures at most unit.full-figures / 2 and unit.figures-last-turn > unit.full-figures / 2">
    <roll id="die" name="Morale check" dice="D6"/>
    <inflict status="pinned" on="unit" when="die > unit.quality"/>
  </check>
</rules>
