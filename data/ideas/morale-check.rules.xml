<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-morale-check" title="Morale check" extends="suppression">
  <description>A unit that sees a friend fall rolls two dice against its quality, or is pinned.</description>
  <check id="nerve" name="Morale check" on="loss-nearby" within="10cm">
    <roll id="morale" name="Morale" dice="2D6">
      <modifier name="Leader" by="-unit.leader.rating"/>
    </roll>
    <inflict status="pinned" on="unit" when="morale &gt; unit.quality + 4"/>
  </check>
</rules>
