<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="hex-artillery" title="Hex Artillery" revision="2" extends="suppression">
  <description>The suppression rules with Robert Delwood’s artillery accuracy for Advanced Squad Leader.</description>
  <mechanisms artillery="hex-accuracy"/>
</rules>
