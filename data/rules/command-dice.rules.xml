<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="command-dice" title="Command Dice" revision="2" extends="suppression">
  <description>The round of Platoon+: command dice, ten combat phases and action points, with the suppression rules’ fire and morale.</description>
  <mechanisms sequence="command-dice"/>
</rules>
