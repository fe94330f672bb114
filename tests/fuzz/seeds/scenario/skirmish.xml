<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Skirmish" place="A ford" date="Dawn" turns="3">
  <briefing>Both want the ford.</briefing>
  <victory-conditions margin="2">Hold it.</victory-conditions>
  <map width="600" height="400" grid="hexes" angle="30">
    <area terrain="hill" points="20,20 150,20 150,120 20,120"/>
    <area terrain="woods" points="380,230 560,230 560,380 380,380">
      <hole points="450,280 500,280 500,330"/>
    </area>
    <area terrain="marsh" points="270,300 330,300 330,380"/>
    <area terrain="orchard" points="400,20 480,20 480,80"/>
    <area terrain="field" points="60,260 200,260 200,360"/>
    <area terrain="building" points="340,170 365,170 365,190 340,190"/>
    <line terrain="stream" points="300,0 310,200 300,400"/>
    <line terrain="road" points="0,200 300,205 600,200"/>
    <line terrain="hedge" points="60,250 200,250"/>
    <line terrain="railway" points="580,0 580,400"/>
    <label at="300,150" size="large">Ford</label>
  </map>
  <objective id="ford" at="305,205" value="2"/>
  <side id="west" nation="usa" sniper-number="7">
    <setup-zone points="0,0 290,0 290,400 0,400"/>
    <formation id="first" command-dice="2"/>
    <unit id="chief" type="leader" rating="1" formation="first" at="140,100"/>
    <unit id="able" type="rifle" figures="8" formation="first" at="280,200">
      <weapon type="grenades"/>
    </unit>
    <unit id="guns" type="battery"/>
    <unit id="car" type="scout-car" arrives="2" edge="west"/>
    <fake id="decoy" at="100,300"/>
  </side>
  <side id="east" nation="germany" sniper-number="6">
    <player id="host"/>
    <unit id="picket" type="rifle" quality="3" activation="5" at="296,200"/>
    <unit id="tube" type="mortar" at="500,150"/>
    <hip id="post" number="1" at="350,180">
      <unit id="boss" type="leader" quality="5"/>
      <unit id="crew" type="machine-gun">
        <weapon type="anti-tank"/>
      </unit>
    </hip>
  </side>
</scenario>
