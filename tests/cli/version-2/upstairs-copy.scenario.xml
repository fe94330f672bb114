<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="A flag upstairs" view="blue">
  <map width="500" height="500">
    <area terrain="building" storeys="3" points="400,90 440,90 440,130 400,130"/>
  </map>
  <side id="blue"/>
  <side id="red">
    <flag id="flag-1" storey="2" at="420,120"/>
  </side>
</scenario>
