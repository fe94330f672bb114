<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <map width="100" height="100" grid="inches"/>
  <rules version="1" extends="base.rules.xml">
    <mechanisms sequence="command-dice"/>
  </rules>
</scenario>
