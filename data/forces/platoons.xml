<?xml version="1.0" encoding="UTF-8"?>
<!-- The editor's ready-made platoons, in the scenario format. Each side is a heading in the menu. -->
<scenario version="2">
  <map width="1" height="1"/>
  <side id="any" name="Any Army">
    <formation id="any-rifle" name="Rifle platoon"/>
    <unit id="any-rifle-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="any-rifle"/>
    <unit id="any-rifle-2" type="rifle" formation="any-rifle"/>
    <unit id="any-rifle-3" type="rifle" formation="any-rifle"/>
    <unit id="any-rifle-4" type="rifle" formation="any-rifle"/>
    <formation id="any-weapons" name="Weapons platoon"/>
    <unit id="any-weapons-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="any-weapons"/>
    <unit id="any-weapons-2" type="machine-gun" formation="any-weapons"/>
    <unit id="any-weapons-3" type="machine-gun" formation="any-weapons"/>
    <unit id="any-weapons-4" type="mortar" formation="any-weapons"/>
    <unit id="any-weapons-5" type="mortar" formation="any-weapons"/>
    <formation id="any-tank" name="Tank platoon"/>
    <unit id="any-tank-1" type="tank" formation="any-tank"/>
    <unit id="any-tank-2" type="tank" formation="any-tank"/>
    <unit id="any-tank-3" type="tank" formation="any-tank"/>
    <formation id="any-motor" name="Motor platoon"/>
    <unit id="any-motor-1" type="truck" formation="any-motor"/>
    <unit id="any-motor-2" type="truck" formation="any-motor"/>
    <unit id="any-motor-3" name="Platoon leader" type="leader" rating="1" rank="2" formation="any-motor" aboard="any-motor-1"/>
    <unit id="any-motor-4" type="rifle" formation="any-motor" aboard="any-motor-1"/>
    <unit id="any-motor-5" type="rifle" formation="any-motor" aboard="any-motor-2"/>
    <unit id="any-motor-6" type="rifle" formation="any-motor" aboard="any-motor-2"/>
    <formation id="any-armoured" name="Armoured infantry platoon"/>
    <unit id="any-armoured-1" type="half-track" formation="any-armoured"/>
    <unit id="any-armoured-2" type="half-track" formation="any-armoured"/>
    <unit id="any-armoured-3" type="half-track" formation="any-armoured"/>
    <unit id="any-armoured-4" name="Platoon leader" type="leader" rating="1" rank="2" formation="any-armoured" aboard="any-armoured-1"/>
    <unit id="any-armoured-5" type="rifle" formation="any-armoured" aboard="any-armoured-1"/>
    <unit id="any-armoured-6" type="rifle" formation="any-armoured" aboard="any-armoured-2"/>
    <unit id="any-armoured-7" type="rifle" formation="any-armoured" aboard="any-armoured-3"/>
    <formation id="any-anti-tank" name="Anti-tank platoon"/>
    <unit id="any-anti-tank-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="any-anti-tank"/>
    <unit id="any-anti-tank-2" type="field-gun" formation="any-anti-tank"/>
    <unit id="any-anti-tank-3" type="field-gun" formation="any-anti-tank"/>
    <unit id="any-anti-tank-4" type="anti-tank" formation="any-anti-tank"/>
    <formation id="any-scout" name="Reconnaissance platoon"/>
    <unit id="any-scout-1" type="scout-car" formation="any-scout"/>
    <unit id="any-scout-2" type="scout-car" formation="any-scout"/>
    <unit id="any-scout-3" type="scout-car" formation="any-scout"/>
    <formation id="any-battery" name="Off-table battery"/>
    <unit id="any-battery-1" type="observer" formation="any-battery"/>
    <unit id="any-battery-2" type="battery" formation="any-battery"/>
  </side>
  <side id="usa" name="United States, 1944">
    <formation id="usa-rifle" name="US rifle platoon"/>
    <unit id="usa-rifle-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="usa-rifle"/>
    <unit id="usa-rifle-2" name="Platoon sergeant" type="leader" formation="usa-rifle"/>
    <unit id="usa-rifle-3" type="rifle" formation="usa-rifle">
      <weapon type="grenades"/>
    </unit>
    <unit id="usa-rifle-4" type="rifle" formation="usa-rifle">
      <weapon type="grenades"/>
    </unit>
    <unit id="usa-rifle-5" type="rifle" formation="usa-rifle">
      <weapon type="grenades"/>
    </unit>
    <unit id="usa-rifle-6" name="Bazooka team" type="anti-tank" formation="usa-rifle"/>
    <formation id="usa-weapons" name="US weapons platoon"/>
    <unit id="usa-weapons-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="usa-weapons"/>
    <unit id="usa-weapons-2" type="machine-gun" formation="usa-weapons"/>
    <unit id="usa-weapons-3" type="machine-gun" formation="usa-weapons"/>
    <unit id="usa-weapons-4" name="60 mm mortar" type="mortar" formation="usa-weapons"/>
    <unit id="usa-weapons-5" name="60 mm mortar" type="mortar" formation="usa-weapons"/>
    <unit id="usa-weapons-6" name="60 mm mortar" type="mortar" formation="usa-weapons"/>
    <formation id="usa-tank" name="Sherman platoon"/>
    <unit id="usa-tank-1" name="Sherman" type="tank" formation="usa-tank"/>
    <unit id="usa-tank-2" name="Sherman" type="tank" formation="usa-tank"/>
    <unit id="usa-tank-3" name="Sherman" type="tank" formation="usa-tank"/>
    <unit id="usa-tank-4" name="Sherman" type="tank" formation="usa-tank"/>
    <unit id="usa-tank-5" name="Sherman" type="tank" formation="usa-tank"/>
  </side>
  <side id="britain" name="Britain, 1944">
    <formation id="britain-rifle" name="British rifle platoon"/>
    <unit id="britain-rifle-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="britain-rifle"/>
    <unit id="britain-rifle-2" name="Platoon sergeant" type="leader" formation="britain-rifle">
      <weapon type="mortar"/>
    </unit>
    <unit id="britain-rifle-3" name="Rifle section" type="rifle" formation="britain-rifle">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="britain-rifle-4" name="Rifle section" type="rifle" formation="britain-rifle">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="britain-rifle-5" name="Rifle section" type="rifle" formation="britain-rifle">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="britain-rifle-6" name="PIAT team" type="anti-tank" formation="britain-rifle"/>
    <formation id="britain-tank" name="Cromwell troop"/>
    <unit id="britain-tank-1" name="Cromwell" type="tank" formation="britain-tank"/>
    <unit id="britain-tank-2" name="Cromwell" type="tank" formation="britain-tank"/>
    <unit id="britain-tank-3" name="Cromwell" type="tank" formation="britain-tank"/>
    <unit id="britain-tank-4" name="Firefly" type="tank" formation="britain-tank"/>
  </side>
  <side id="germany" name="Germany, 1944">
    <formation id="germany-rifle" name="Grenadier platoon"/>
    <unit id="germany-rifle-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="germany-rifle"/>
    <unit id="germany-rifle-2" name="Grenadier squad" type="rifle" formation="germany-rifle">
      <weapon type="machine-gun"/>
      <weapon type="anti-tank"/>
    </unit>
    <unit id="germany-rifle-3" name="Grenadier squad" type="rifle" formation="germany-rifle">
      <weapon type="machine-gun"/>
      <weapon type="anti-tank"/>
    </unit>
    <unit id="germany-rifle-4" name="Grenadier squad" type="rifle" formation="germany-rifle">
      <weapon type="machine-gun"/>
      <weapon type="anti-tank"/>
    </unit>
    <formation id="germany-tank" name="Panzer platoon"/>
    <unit id="germany-tank-1" name="Panzer IV" type="tank" formation="germany-tank"/>
    <unit id="germany-tank-2" name="Panzer IV" type="tank" formation="germany-tank"/>
    <unit id="germany-tank-3" name="Panzer IV" type="tank" formation="germany-tank"/>
    <unit id="germany-tank-4" name="Panzer IV" type="tank" formation="germany-tank"/>
  </side>
  <side id="ussr" name="Soviet Union, 1944">
    <formation id="ussr-rifle" name="Soviet rifle platoon"/>
    <unit id="ussr-rifle-1" name="Platoon leader" type="leader" rating="1" rank="2" formation="ussr-rifle"/>
    <unit id="ussr-rifle-2" type="rifle" formation="ussr-rifle">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="ussr-rifle-3" type="rifle" formation="ussr-rifle">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="ussr-rifle-4" type="rifle" formation="ussr-rifle">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="ussr-rifle-5" type="sniper" formation="ussr-rifle"/>
    <formation id="ussr-tank" name="T-34 platoon"/>
    <unit id="ussr-tank-1" name="T-34" type="tank" formation="ussr-tank"/>
    <unit id="ussr-tank-2" name="T-34" type="tank" formation="ussr-tank"/>
    <unit id="ussr-tank-3" name="T-34" type="tank" formation="ussr-tank"/>
  </side>
</scenario>
