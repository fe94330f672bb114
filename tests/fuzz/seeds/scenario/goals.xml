<scenario version="2" turns="2" extra-turns="1" extra-turn-on="3" first="a">
  <map width="600" height="300"/>
  <objective id="o" at="300,150"/>
  <marker id="s" type="smoke" at="200,60"/>
  <side id="a">
    <goal kind="exit" edge="east" units="a1 a2" count="1" turn="2" wins="true"/>
    <goal kind="destroy" units="b1" value="4" secret="true"/>
    <unit id="a1" type="tank" at="50,150"/>
    <unit id="a2" type="mortar" at="50,200"/>
  </side>
  <side id="b">
    <goal kind="hold" objective="o" from="1" turn="2" value="3"/>
    <goal kind="break" percent="50" wins="true"/>
    <hip id="h" number="1" at="320,150"><unit id="b1" type="rifle"/></hip>
    <marker id="f" type="foxhole" hidden="true" at="320,150"/>
    <marker id="m" type="mines" hidden="true" points="150,0 190,0 190,300 150,300"/>
    <marker id="w" type="wire" points="240,50 250,150 240,250"/>
    <marker id="r" type="roadblock" points="450,100 450,200"/>
  </side>
</scenario>
