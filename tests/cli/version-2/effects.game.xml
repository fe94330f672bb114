<?xml version="1.0" encoding="UTF-8"?>
<game version="2">
  <scenario version="2" title="Effects on Every Step">
    <map width="1000" height="800"/>
    <marker id="hulk-0" type="wreck" at="50,100"/>
    <marker id="hulk-1" type="wreck" at="100,100"/>
    <marker id="hulk-2" type="wreck" at="150,100"/>
    <marker id="hulk-3" type="wreck" at="200,100"/>
    <marker id="hulk-4" type="wreck" at="250,100"/>
    <marker id="hulk-5" type="wreck" at="300,100"/>
    <marker id="hulk-6" type="wreck" at="350,100"/>
    <marker id="hulk-7" type="wreck" at="400,100"/>
    <marker id="hulk-8" type="wreck" at="450,100"/>
    <marker id="hulk-9" type="wreck" at="500,100"/>
    <side id="red">
      <unit id="r1" type="rifle" at="100,400"/>
      <unit id="r3" type="rifle" arrives="1"/>
      <fake id="f1" at="100,500"/>
      <fake id="f2" at="100,600"/>
    </side>
    <side id="blue">
      <unit id="b1" type="rifle" at="800,400"/>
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
  <command side="red" dice="7" faces="8"/>
  <leader-roll side="red" dice="7" faces="8"/>
  <turn number="1">
    <track unit="r1" name="shock" value="0"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-0"/>
  </turn>
  <enter counter="r3" at="5,5">
    <track unit="r1" name="shock" value="1"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-1"/>
  </enter>
  <move counter="r1" path="110,400">
    <track unit="r1" name="shock" value="2"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-2"/>
  </move>
  <spot by="r1" target="b1" dice="8" faces="8">
    <track unit="r1" name="shock" value="3"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-3"/>
  </spot>
  <fire by="r1" target="b1" dice="12" faces="12">
    <track unit="r1" name="shock" value="4"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-4"/>
  </fire>
  <melee attacker="r1" defender="b1" dice="9 2" faces="10">
    <track unit="r1" name="shock" value="5"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-5"/>
  </melee>
  <rally unit="r1" dice="20" faces="20">
    <track unit="r1" name="shock" value="6"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-6"/>
  </rally>
  <sniper side="red" target="b1" dice="7" faces="8">
    <track unit="r1" name="shock" value="7"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-7"/>
  </sniper>
  <artillery by="r1" mission="effect" aim="800,400" dice="7" faces="8" impact="810,400">
    <attack target="b1" dice="10" faces="10"/>
    <track unit="r1" name="shock" value="8"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-8"/>
  </artillery>
  <exit counter="r3">
    <reveal counter="f1"/>
    <condition unit="r1" status="pinned"/>
    <ruling>Off the edge.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
    <track unit="r1" name="shock" value="9"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-9"/>
  </exit>
  <action name="Unmasked">
    <reveal counter="f2"/>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </action>
</game>
