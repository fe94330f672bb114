<?xml version="1.0" encoding="UTF-8"?>
<game version="2" view="blue">
  <scenario version="2" title="Goals" turns="1" extra-turns="2" extra-turn-on="3" first="blue">
    <map width="1000" height="1000"/>
    <objective id="mill" at="100,100"/>
    <side id="blue">
      <goal kind="hold" objective="mill" from="1" turn="2" wins="true"/>
      <goal kind="exit" edge="east" units="b1" count="1" value="3" secret="true"/>
      <goal kind="destroy" types="rifle" value="4"/>
      <goal kind="break" percent="75" value="6"/>
      <unit id="b1" type="rifle" at="100,100"/>
    </side>
    <side id="red">
      <flag id="flag-1" at="900,900"/>
    </side>
  </scenario>
  <rules version="2" name="bare">
    <mechanisms sequence="none"/>
    <selection stack="2cm" reveal-ties="true"/>
    <ground eye-height="2m" cover-reach="1cm" entry-depth="5cm"/>
    <victory per-objective-value="1" per-loss-value="0" margin="1"/>
    <unit-type id="rifle" name="Rifles"/>
    <terrain id="open" name="Open"/>
  </rules>
  <turn number="1" side="blue"/>
  <extra-turn dice="3" faces="6" success="true" time="2027-01-01T19:05:00Z">
    <ruling>Rolled early.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </extra-turn>
  <turn number="2" side="blue"/>
  <artillery side="red" mission="smoke" aim="100,100" impact="120,100"/>
  <end winner="blue">
    <score side="blue" points="3" objectives="mill" goals="1"/>
    <score side="red" points="0"/>
  </end>
</game>
