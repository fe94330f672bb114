<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="leader-roll" title="Leader Roll" revision="2" extends="suppression">
  <description>The suppression rules, but a side goes on acting only while it rolls its commander’s quality or less.</description>
  <mechanisms sequence="leader-roll"/>
</rules>
