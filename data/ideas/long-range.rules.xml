<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-long-range" title="Long range" extends="suppression">
  <description>Fire on the effect table is a column weaker beyond half range, and one stronger at point blank.</description>
  <procedure id="fire" name="Fire">
    <number id="shift" name="Range" value="0">
      <modifier name="Long range" by="-1" when="range &gt; reach / 2"/>
      <modifier name="Point blank" by="1" when="range at most 5cm"/>
    </number>
    <call procedure="effect-table-fire"/>
  </procedure>
</rules>
