<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable">
    <file>schemas/scenario.xsd</file>
    <file>schemas/rules.xsd</file>
    <file>schemas/game.xsd</file>
    <file>forces/platoons.xml</file>
    <file>ground/tags.csv</file>
    <file>rules/none.rules.xml</file>
    <file>rules/suppression.rules.xml</file>
    <file>rules/leader-roll.rules.xml</file>
    <file>rules/hex-artillery.rules.xml</file>
    <file>rules/command-dice.rules.xml</file>
    <file>rules/morschauser.rules.xml</file>
    <file>rules/morschauser-original.rules.xml</file>
    <file>examples/mill.scenario.xml</file>
    <file>examples/mill.game.xml</file>
    <file>examples/brook.game.xml</file>
    <file>examples/ford.scenario.xml</file>
    <file>examples/ford.game.xml</file>
    <file>examples/ridge.scenario.xml</file>
    <file>examples/ridge.game.xml</file>
    <file>examples/village.scenario.xml</file>
    <file>examples/village.game.xml</file>
    <file>examples/bridges.scenario.xml</file>
    <file>examples/bridges.game.xml</file>
  </gresource>
</gresources>
