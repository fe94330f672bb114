<?xml version="1.0" encoding="UTF-8"?>
<!-- Nobody can reach anybody. Red holds the tower, and Blue lands on the reef in half of the games. So
     Red wins half and the rest are drawn, but it is even once the reef is worth more than the tower. -->
<scenario version="2" title="Landing" rules="suppression" turns="1">
  <map width="1500" height="40" metres-per-cm="10">
    <area terrain="water" points="40,-10 1460,-10 1460,50 40,50"/>
  </map>
  <objective id="tower" name="The tower" at="20,20" radius="60" value="2"/>
  <objective id="reef" name="The reef" at="1480,20" radius="60" value="2"/>
  <side id="red" name="Red">
    <unit id="r" type="rifle" at="20,20"/>
  </side>
  <side id="blue" name="Blue">
    <unit id="b" type="rifle" arrives="1" arrival-roll="4" enters="1500,20"/>
  </side>
</scenario>
