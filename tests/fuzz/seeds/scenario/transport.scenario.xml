<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="Transport, storeys and banks">
  <map width="500" height="500">
    <line terrain="road" height="2" points="0,250 500,250"/>
    <line terrain="track" height="-1.5" points="250,0 250,240"/>
    <line terrain="fence" points="20,300 200,300"/>
    <area terrain="ruin" points="300,300 330,300 330,320 300,320"/>
    <area terrain="building" storeys="3" points="400,90 440,90 440,130 400,130"/>
  </map>
  <side id="blue">
    <unit id="b1" type="truck" facing="90" cost="25" note="Low on fuel" at="100,250"/>
    <unit id="b2" type="rifle" aboard="b1">
      <weapon type="machine-gun" name="BAR"/>
    </unit>
    <unit id="b3" type="tank" armament="76 mm gun" at="60,250">
      <stats range="120cm" firepower="4" armour-firepower="40" hits-on="4 5 6" move="10in" road-move="14in" barrage="0" melee-power="4" value="5" armoured="true" carries="1" tows="0" traits="radio"/>
    </unit>
  </side>
  <side id="red">
    <unit id="r1" type="sniper" storey="3" at="410,100"/>
    <hip id="h1" number="1" storey="2" at="430,100">
      <unit id="r2" type="observer"/>
    </hip>
    <fake id="f1" storey="2" at="420,120"/>
  </side>
  <rules version="2" extends="suppression">
    <trait id="radio" name="Radio"/>
    <unit-type id="lorry" name="Lorry" symbol="truck" move="8in" vehicle="true" carries="3" tows="1"/>
    <unit-type id="carrier" name="Carrier" like="lorry" symbol="half-track"/>
    <terrain id="rails" name="Post and rail" look="fence"/>
    <terrain id="rubble" name="Rubble" look="ruin"/>
  </rules>
</scenario>
