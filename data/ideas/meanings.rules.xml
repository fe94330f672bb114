<?xml version="1.0" encoding="UTF-8"?>
<!-- What the lab offers for a code in a table. Those with the code # need a number in the cell. -->
<rules version="2">
  <table id="meanings">
    <result code="#" name="The target gains that much suppression">
      <change track="target.suppression" by="amount"/>
    </result>
    <result code="#" name="The target loses that many figures">
      <change track="target.figures" by="-amount"/>
    </result>
    <result code="#" name="The target takes a morale check, with that added">
      <roll id="morale" name="Morale" dice="2D6" by="target">
        <modifier by="amount"/>
        <modifier name="Leader" by="-target.leader.rating"/>
      </roll>
      <inflict status="routed" when="morale &gt; target.quality + 3 and target.pinned"/>
      <inflict status="pinned" when="morale &gt; target.quality + 3"/>
    </result>
    <result code="-" name="The target takes a morale check">
      <roll id="morale" name="Morale" dice="2D6" by="target">
        <modifier name="Leader" by="-target.leader.rating"/>
      </roll>
      <inflict status="routed" when="morale &gt; target.quality + 3 and target.pinned"/>
      <inflict status="pinned" when="morale &gt; target.quality + 3"/>
    </result>
    <result code="-" name="The target is pinned">
      <inflict status="pinned"/>
    </result>
    <result code="-" name="The target is routed">
      <inflict status="routed"/>
    </result>
    <result code="-" name="The target is eliminated">
      <inflict status="eliminated"/>
    </result>
    <result code="-" name="The attacker is pinned">
      <inflict status="pinned" on="unit"/>
    </result>
    <result code="-" name="The attacker is routed">
      <inflict status="routed" on="unit"/>
    </result>
    <result code="-" name="The attacker is eliminated">
      <inflict status="eliminated" on="unit"/>
    </result>
    <result code="-" name="Both are eliminated">
      <inflict status="eliminated" on="unit"/>
      <inflict status="eliminated"/>
    </result>
  </table>
</rules>
