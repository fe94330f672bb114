<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="chits" extends="suppression">
  <mechanisms sequence="bag"/>
  <bag each="side" copies="3"/>
</rules>
