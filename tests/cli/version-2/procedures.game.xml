<?xml version="1.0" encoding="UTF-8"?>
<game version="2" computer="red" temper="random">
  <scenario version="2" title="Orders, Checks and Named Rolls">
    <map width="1000" height="800"/>
    <marker id="hulk-1" type="wreck" at="50,100"/>
    <marker id="hulk-2" type="wreck" at="100,100"/>
    <side id="red">
      <unit id="r1" type="rifle" at="100,400"/>
      <unit id="r2" type="rifle" at="100,420"/>
      <fake id="f1" at="100,500"/>
      <fake id="f2" at="100,600"/>
    </side>
    <side id="blue">
      <unit id="b1" type="rifle" at="500,400"/>
      <unit id="b2" type="rifle" at="500,400"/>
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
  <turn number="1"/>
  <spot by="r1" target="b1" dice="4">
    <roll name="Look" count="1" seen-by="umpire"/>
  </spot>
  <fire by="r1" with="r2" target="b1" dice="5 6 2">
    <roll name="Hit" count="2" seen-by="all"/>
    <roll name="Save" count="1" by="target" seen-by="roller"/>
  </fire>
  <melee attacker="r1" defender="b1" dice="3 3">
    <roll name="Blows" count="2"/>
  </melee>
  <rally unit="r1" dice="6">
    <roll name="Nerve" count="1"/>
  </rally>
  <order action="snipe" by="r1" target="b1" dice="7" faces="8" points-left="2" time="2026-03-14T19:05:00Z">
    <roll name="Aim" count="1"/>
    <select among="b1 b2" dice="6 1"/>
    <reveal counter="f1"/>
    <condition unit="b1" suppression="1"/>
    <track unit="b1" name="shock" value="1"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk-1"/>
    <ruling>Agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </order>
  <order action="bombard" by="r2" aim="500,400">
    <attack target="b2" dice="2 5">
      <roll name="Blast" count="2"/>
    </attack>
  </order>
  <check name="nerves" unit="b1" dice="9" faces="10" time="2026-03-14T19:06:00Z">
    <roll name="Nerve" count="1"/>
    <reveal counter="f2"/>
    <condition unit="b1" suppression="2"/>
    <track unit="b1" name="shock" value="2"/>
    <place>
      <marker id="m" type="smoke" at="60,50"/>
    </place>
    <remove marker="hulk-2"/>
    <ruling>Rolled again, as it was cocked.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </check>
</game>
