<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="morschauser-original" title="Morschauser (Original)" revision="1" extends="morschauser">
  <description>Joseph Morschauser’s modern rules as first published: even numbers hit, and a melee is won by rolling low.</description>
  <mechanisms melee="roll-under"/>
  <to-hit hits-on="4 6"/>
  <unit-type id="machine-gun" hits-on="2 4 6"/>
  <weapon-type id="machine-gun" hits-on="2 4 6"/>
</rules>
