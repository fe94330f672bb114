<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="The Meadow" turns="5">
  <map width="600" height="600">
    <area terrain="field" points="0,0 600,0 600,600 0,600"/>
  </map>
  <objective id="well" name="The well" at="300,200" value="3"/>
  <side id="red" name="Red">
    <unit id="r1" name="Able" type="rifle" at="260,440"/>
    <unit id="r2" name="Baker" type="rifle" at="340,440"/>
    <unit id="tank" name="Hector" type="tank" at="300,560"/>
    <unit id="rl" name="Captain" type="leader" at="300,470"/>
  </side>
  <side id="blue" name="Blue">
    <unit id="b1" name="Fox" type="rifle" at="260,200"/>
    <unit id="b2" name="George" type="rifle" at="340,200"/>
    <unit id="bl" name="Major" type="leader" at="300,120"/>
  </side>
</scenario>
