<?xml version="1.0" encoding="UTF-8"?>
<!-- Very short games, which either side can win. -->
<scenario version="1" title="Duel" rules="suppression" turns="2">
  <map width="300" height="200" metres-per-cm="10"/>
  <objective id="well" name="The well" at="150,100" radius="110" value="1"/>
  <side id="red" name="Red">
    <unit id="r1" name="Anvil" type="rifle" quality="6" at="50,80"/>
    <unit id="r2" name="Hammer" type="rifle" quality="6" at="50,120"/>
  </side>
  <side id="blue" name="Blue">
    <unit id="b1" name="Oak" type="rifle" quality="4" at="250,80"/>
    <unit id="b2" name="Ash" type="rifle" quality="4" at="250,120"/>
  </side>
</scenario>
