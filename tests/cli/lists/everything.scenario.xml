<scenario version="2">
  <map width="1800" height="1200"/>
  <side id="Us" name="Total" nation="USA" sniper-number="4">
    <briefing>Hold.</briefing>
    <setup-zone id="West" name="West; wood" points="0,0 400,0 400,1200 0,1200"/>
    <setup-zone points="500,0 600,0 600,100"/>
    <supply hips="5" fakes="2" budget="100"/>
    <player id="ann" name="Left"/>
    <player id="bob" name="Left"/>
    <formation id="one" name="None" command-dice="3" player="bob"/>
    <formation id="two" name="None"/>
    <formation id="three"/>
    <unit id="lead" name="3 x Lucky" type="leader" quality="5" rating="1" rank="2" formation="one" activation="6" phases="1 3" figures="2" armament="-" cost="30" note="Waits in ambush,&#10;as ordered" storey="2" at="10.125,20">
      <!-- A comment stays. -->
      <stats range="120cm"/>
      <weapon type="machine-gun" name="MG 42 (late), + spare"/>
    </unit>
    <unit id="truck" type="truck" formation="two" facing="90" at="80,90"/>
    <unit id="rider" name="1st Platoon" type="rifle" formation="three" aboard="truck"/>
    <unit id="late" type="rifle" arrives="2" arrival-roll="4" enters="1800,100 1800,200"/>
    <unit id="later" type="rifle" arrives="3" enters-in="West"/>
    <unit id="last" type="rifle" arrives="4" edge="north"/>
    <unit id="extra" type="mortar" support="offered" deploys="West" cost="40"/>
    <hip id="nest" number="2" storey="2" player="bob" at="600,300">
      <unit id="gun" type="machine-gun"/>
      <unit id="guard" type="rifle"/>
      <weapon type="grenades"/>
    </hip>
    <hip id="den" number="3" at="50,60">
      <unit id="lone" type="sniper"/>
    </hip>
    <hip id="free" number="4" deploys="West">
      <unit id="scout" type="observer"/>
    </hip>
    <fake id="ghost" player="ann" activation="5" storey="2" at="70,500"/>
    <fake id="shade" deploys="West"/>
  </side>
  <side id="them">
    <unit id="foe" name="Tank 3" type="tank" cost="200" note="none" at="1400,600">
      <stats move="20cm" road-move="30cm" firepower="4" armour-firepower="6" melee-power="2" value="7" armoured="false" carries="1" traits="armour=9 penetration=4"/>
      <picture>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</picture>
    </unit>
  </side>
</scenario>
