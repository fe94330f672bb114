<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="small-impact" title="5 cm impact" extends="suppression">
  <scatter-die area-length="5cm" area-width="5cm"/>
</rules>
