<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="scenario.xsd"?>
<!-- An invented action. -->
<scenario version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="scenario.xsd" title="The Ford" place="Sainte-Hélène" date="At dawn" rules="house.rules.xml" turns="4" first="red" sets-up="blue">
  <briefing>Both want the ford &amp; its road.</briefing>
  <special-rules>Fog lifts on turn 2.</special-rules>
  <victory-conditions per-objective-value="2" per-loss-value="3" margin="4">Hold it.</victory-conditions>
  <map width="600" height="400" metres-per-cm="5" grid="hexes" angle="30" latitude="50.5" longitude="-5.25" credit="Drawn for this file">
    <underlay at="0,0" width="400" opacity="0.25">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</underlay>
    <area terrain="copse" height="12.5" points="380,230 560,230 560,380 380,380">
      <hole points="450,280 500,280 500,330"/>
    </area>
    <line terrain="road" width="6" points="0,200 300,205.25 600,200"/>
    <label at="300,150" size="large">Ford</label>
    <label at="100,50" size="medium">Down</label>
    <label at="500,50" size="small">Farm</label>
  </map>
  <objective id="ford" name="The ford" at="305,205" radius="40" value="2"/>
  <side id="red" name="Red" nation="usa" sniper-number="4">
    <briefing>Cross.</briefing>
    <special-rules>No smoke.</special-rules>
    <setup-zone points="0,0 290,0 290,400 0,400"/>
    <player id="left" name="Left wing"/>
    <formation id="first" name="1st Platoon" command-dice="2" player="left"/>
    <unit id="chief" name="Chief" type="leader" quality="5" rating="1" rank="2" formation="first" at="140,100"/>
    <unit id="able" type="rifle" formation="first" activation="5" phases="1 3" figures="8" at="280,200">
      <weapon type="flame"/>
    </unit>
    <unit id="guns" type="battery"/>
    <unit id="from-north" type="horse" arrives="1" edge="north"/>
    <unit id="from-east" type="horse" arrives="1" edge="east"/>
    <unit id="from-south" type="horse" arrives="1" edge="south"/>
    <unit id="from-west" type="horse" arrives="1" edge="west"/>
    <hip id="lair" number="1" player="left" at="200,300">
      <unit id="scout" type="observer"/>
    </hip>
    <fake id="decoy" player="left" at="100,300"/>
  </side>
  <side id="blue">
    <unit id="picket" type="rifle" at="296,200"/>
    <hip id="post" number="1" at="350,180">
      <unit id="boss" type="leader"/>
      <unit id="crew" type="machine-gun"/>
      <weapon type="anti-tank"/>
    </hip>
    <fake id="f1" at="410,100"/>
    <fake id="f2" at="420,100"/>
    <fake id="f3" at="430,100"/>
    <fake id="f4" at="440,100"/>
    <fake id="f5" at="450,100"/>
    <fake id="f6" at="460,100"/>
    <fake id="f7" at="470,100"/>
    <fake id="f8" at="480,100"/>
  </side>
</scenario>
