<?xml version="1.0" encoding="UTF-8"?>
<game version="2" computer="blue" temper="expert">
  <scenario version="2" title="Mounting, turning and climbing">
    <map width="500" height="500">
      <area terrain="house" storeys="2" points="200,200 240,200 240,240 200,240"/>
    </map>
    <marker id="w1" type="wreck" at="10,20"/>
    <marker id="w2" type="wreck" at="20,20"/>
    <marker id="w3" type="wreck" at="30,20"/>
    <marker id="w4" type="wreck" at="40,20"/>
    <side id="blue">
      <unit id="b1" type="rifle" at="100,100"/>
      <unit id="b2" type="lorry" at="120,100"/>
      <unit id="b3" type="rifle" at="220,220"/>
    </side>
    <side id="red">
      <fake id="f1" at="400,100"/>
      <fake id="f2" at="400,200"/>
      <fake id="f3" at="400,300"/>
      <fake id="f4" at="400,400"/>
    </side>
  </scenario>
  <rules version="2" name="bare">
    <mechanisms sequence="none"/>
    <selection stack="2cm" reveal-ties="true"/>
    <ground eye-height="2m" cover-reach="1cm" entry-depth="5cm"/>
    <victory per-objective-value="1" per-loss-value="0" margin="1"/>
    <unit-type id="rifle" name="Rifles"/>
    <unit-type id="lorry" name="Lorry" vehicle="true" carries="1"/>
    <terrain id="house" name="House" look="building"/>
  </rules>
  <mount unit="b1" carrier="b2" points-left="1" time="2027-01-01T12:00:01Z">
    <reveal counter="f1"/>
    <condition unit="b1" suppression="1"/>
    <track unit="b1" name="shock" value="1"/>
    <place>
      <marker id="m1" type="smoke" at="50,50"/>
    </place>
    <remove marker="w1"/>
    <ruling>Agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </mount>
  <face unit="b2" facing="180" points-left="1" time="2027-01-01T12:00:02Z">
    <reveal counter="f2"/>
    <condition unit="b1" suppression="2"/>
    <track unit="b1" name="shock" value="2"/>
    <place>
      <marker id="m2" type="smoke" at="50,50"/>
    </place>
    <remove marker="w2"/>
    <ruling>Agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </face>
  <dismount carrier="b2" unit="b1" points-left="1" time="2027-01-01T12:00:03Z">
    <reveal counter="f3"/>
    <condition unit="b1" suppression="3"/>
    <track unit="b1" name="shock" value="3"/>
    <place>
      <marker id="m3" type="smoke" at="50,50"/>
    </place>
    <remove marker="w3"/>
    <ruling>Agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </dismount>
  <climb counter="b3" storey="2" points-left="1" time="2027-01-01T12:00:04Z">
    <reveal counter="f4"/>
    <condition unit="b1" suppression="4"/>
    <track unit="b1" name="shock" value="4"/>
    <place>
      <marker id="m4" type="smoke" at="50,50"/>
    </place>
    <remove marker="w4"/>
    <ruling>Agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </climb>
</game>
