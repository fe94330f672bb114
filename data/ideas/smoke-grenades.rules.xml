<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-smoke-grenades" title="Smoke grenades" extends="suppression">
  <description>A new order that places a marker. Good troops manage it more often.</description>
  <action id="throw-smoke" name="Throw smoke" target="point" when="unit.type = rifle" range="5cm">
    <roll id="throw" name="Throw" dice="D6" needs="unit.quality-"/>
    <place marker="smoke" radius="2cm" when="throw"/>
  </action>
</rules>
