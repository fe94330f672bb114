<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="draws" extends="suppression">
  <mechanisms sequence="deck"/>
  <command-points from-the-start="true"/>
  <command-dice reaction-cost="2"/>
  <deck each="platoon" named="true" copies="2" end-cards="2" ends-after="2"/>
  <bag each="unit" named="false" copies="1" end-chits="1" ends-after="1"/>
  <reactions overwatch="1" free="1" for-points="false" along-path="true"/>
  <rout runs="true"/>
</rules>
