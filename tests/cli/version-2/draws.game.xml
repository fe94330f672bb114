<?xml version="1.0" encoding="UTF-8"?>
<game version="2" computer="red" temper="careful">
  <scenario version="2" title="Cards, Chits and Overwatch">
    <map width="1000" height="800"/>
    <marker id="hulk" type="wreck" at="50,100"/>
    <side id="red">
      <formation id="first" name="1st Platoon"/>
      <unit id="r1" type="rifle" at="100,400" formation="first"/>
      <fake id="f1" at="100,500"/>
    </side>
    <side id="blue">
      <unit id="b1" type="rifle" at="500,400"/>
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
  <card side="red" formation="first" time="2026-03-14T19:05:00Z">
    <ruling>It fell out.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </card>
  <overwatch unit="r1" points-left="0" time="2026-03-14T19:05:00Z">
    <reveal counter="f1"/>
    <condition unit="r1" suppression="1"/>
    <track unit="r1" name="shock" value="1"/>
    <place>
      <marker id="m" type="smoke" at="50,50"/>
    </place>
    <remove marker="hulk"/>
    <ruling>Agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </overwatch>
  <card side="blue" counter="b1"/>
  <move counter="b1" path="300,400"/>
  <fire by="r1" target="b1" dice="2 3" reaction="true" at="400,400">
    <condition unit="b1" suppression="7" status="pinned" at="400,400"/>
  </fire>
  <card end-of-turn="true"/>
  <turn number="2"/>
  <chit side="red" formation="first" time="2026-03-14T19:05:00Z">
    <ruling>It fell out.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </chit>
  <chit side="blue" counter="b1"/>
  <chit end-of-turn="true"/>
</game>
