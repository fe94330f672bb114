<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-best-of-two" title="Keep the best die" extends="suppression">
  <description>A unit rallies by one die, or by the better of two if a leader is near.</description>
  <?chart unit.has-leader unit.status=pinned?>
  <procedure id="rally" name="Rally">
    <require that="unit.suppression &gt; 0 or not unit.fresh"/>
    <roll id="recovery" name="Recovery" dice="D6" keep="highest 1">
      <modifier name="Leader" times="2" when="unit.has-leader"/>
    </roll>
    <change track="unit.suppression" by="-recovery"/>
    <lift status="pinned" when="recovery &gt; 3"/>
    <lift status="routed" when="recovery &gt; 4"/>
  </procedure>
</rules>
