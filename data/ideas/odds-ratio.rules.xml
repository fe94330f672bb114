<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-odds-ratio" title="Odds-ratio table" extends="suppression">
  <description>Melee as in a board game: compare the strengths, find the column and roll one die.</description>
  <table id="combat-results" name="Combat results" columns="1:2 1:1 2:1 3:1">
    <row heading="1" cells="AE AE AR DR"/>
    <row heading="2" cells="AE AR DR DR"/>
    <row heading="3" cells="AR AR DR EX"/>
    <row heading="4" cells="AR DR EX DE"/>
    <row heading="5" cells="AR EX DE DE"/>
    <row heading="6" cells="DR DE DE DE"/>
    <result code="AE">
      <inflict status="eliminated" on="unit"/>
    </result>
    <result code="AR">
      <inflict status="routed" on="unit"/>
    </result>
    <result code="DR">
      <inflict status="routed"/>
    </result>
    <result code="DE">
      <inflict status="eliminated"/>
    </result>
    <result code="EX">
      <inflict status="eliminated" on="unit"/>
      <inflict status="eliminated"/>
    </result>
  </table>
  <procedure id="melee" name="Melee">
    <require that="2 * unit.melee-power at least max(target.melee-power, 1)"/>
    <roll id="die" name="Combat" dice="D6" public="true"/>
    <lookup table="combat-results" row="die" column="unit.melee-power / max(target.melee-power, 1)">
      <modifier name="Cover" by="-1" when="target.cover &gt; 1"/>
    </lookup>
  </procedure>
</rules>
