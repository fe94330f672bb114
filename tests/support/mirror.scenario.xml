<?xml version="1.0" encoding="UTF-8"?>
<!-- The east is the mirror image of the west, in ground and in forces. -->
<scenario version="1" title="Mirror" rules="suppression" turns="8">
  <map width="1400" height="900" metres-per-cm="10">
    <area terrain="hill" height="10" points="60,60 240,60 240,220 60,220"/>
    <area terrain="hill" height="10" points="1340,60 1160,60 1160,220 1340,220"/>
    <area terrain="woods" points="330,560 480,560 480,760 330,760"/>
    <area terrain="woods" points="1070,560 920,560 920,760 1070,760"/>
    <area terrain="orchard" points="620,130 780,130 780,270 620,270"/>
    <area terrain="rough" points="640,650 760,650 760,750 640,750"/>
    <line terrain="road" points="0,450 1400,450"/>
    <line terrain="hedge" points="420,250 420,420"/>
    <line terrain="hedge" points="980,250 980,420"/>
    <area terrain="building" points="655,410 685,410 685,435 655,435"/>
    <area terrain="building" points="745,410 715,410 715,435 745,435"/>
  </map>
  <objective id="orchard" at="700,200" radius="50" value="1"/>
  <objective id="village" at="700,440" radius="60" value="2"/>
  <objective id="quarry" at="700,700" radius="50" value="1"/>
  <side id="west">
    <unit id="w-hq" type="leader" quality="4" rating="1" at="120,450"/>
    <unit id="w-1" type="rifle" at="150,380"/>
    <unit id="w-2" type="rifle" at="150,520"/>
    <unit id="w-3" type="rifle" at="150,300"/>
    <unit id="w-mg" type="machine-gun" at="100,560"/>
    <unit id="w-guns" type="battery"/>
    <hip id="w-h1" number="1" at="150,650">
      <unit id="w-4" type="rifle"/>
    </hip>
    <hip id="w-h2" number="2" at="200,150">
      <unit id="w-fo" type="observer"/>
    </hip>
    <fake id="w-f1" at="150,750"/>
  </side>
  <side id="east">
    <unit id="e-hq" type="leader" quality="4" rating="1" at="1280,450"/>
    <unit id="e-1" type="rifle" at="1250,380"/>
    <unit id="e-2" type="rifle" at="1250,520"/>
    <unit id="e-3" type="rifle" at="1250,300"/>
    <unit id="e-mg" type="machine-gun" at="1300,560"/>
    <unit id="e-guns" type="battery"/>
    <hip id="e-h1" number="1" at="1250,650">
      <unit id="e-4" type="rifle"/>
    </hip>
    <hip id="e-h2" number="2" at="1200,150">
      <unit id="e-fo" type="observer"/>
    </hip>
    <fake id="e-f1" at="1250,750"/>
  </side>
</scenario>
