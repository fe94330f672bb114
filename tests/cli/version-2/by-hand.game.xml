<?xml version="1.0" encoding="UTF-8"?>
<game version="2">
  <scenario version="2" title="By Hand" rules="none">
    <map width="1000" height="800"/>
    <marker id="hulk" type="wreck" name="Burnt-out lorry" at="500,400"/>
    <side id="red" name="Red">
      <unit id="r1" name="Section" type="rifle" at="100,400"/>
      <unit id="r2" name="Mortar" type="mortar" at="100,600"/>
      <unit id="r3" name="Reserve" type="rifle" arrives="1"/>
      <marker id="r-wire" type="wire" points="200,300 200,500"/>
    </side>
    <side id="blue" name="Blue">
      <unit id="b1" name="Picket" type="rifle" at="800,400"/>
      <marker id="b-mines" type="mines" hidden="true" points="600,380 660,380 660,420 600,420"/>
    </side>
  </scenario>
  <turn number="1" name="Dawn"/>
  <phase name="Shooting"/>
  <initiative dice="9 3" faces="10" winner="red"/>
  <action name="Stonk" by="r2" target="b1" aim="800,400" impact="820,390" dice="17 2 99" faces="20 4 100" time="2026-03-14T19:05:00Z">
    <condition unit="b1" status="pinned"/>
    <score side="red" points="2"/>
    <ruling>Agreed at the table.</ruling>
  </action>
  <note at="820,390" umpire="true">Far too accurate.</note>
  <action name="Splits" side="red" secret="true">
    <place side="red" from="r1">
      <unit id="r1b" name="Gun group" type="machine-gun" at="110,420"/>
    </place>
  </action>
  <action name="Joins up">
    <remove unit="r1b" into="r1"/>
  </action>
  <exit counter="r3" points-left="0" time="2026-03-14T19:06:00Z"/>
</game>
