<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="Set-up" rules="suppression" turns="6" first="red" sets-up="blue">
  <map width="1000" height="800" metres-per-cm="10"/>
  <side id="blue">
    <setup-zone id="farm" name="The farm" points="600,100 900,100 900,700 600,700"/>
    <setup-zone id="drop" points="400,100 500,100 500,200"/>
    <supply hips="2" fakes="3" budget="10"/>
    <unit id="b1" type="rifle" deploys="farm"/>
    <hip id="h1" number="1" deploys="farm">
      <unit id="b2" type="machine-gun"/>
    </hip>
    <fake id="f1" deploys="farm" at="700,300"/>
    <unit id="b3" type="mortar" support="offered" deploys="farm"/>
    <unit id="b4" type="rifle" support="declined" deploys="farm"/>
    <unit id="b5" type="rifle" support="chosen" arrives="2" arrival-roll="4" enters="1000,200 1000,500"/>
    <marker id="w1" type="wire" deploys="farm" length="80" support="offered" cost="3"/>
    <unit id="b6" type="rifle" arrives="3" enters-in="drop"/>
  </side>
  <side id="red">
    <unit id="r1" type="rifle" at="100,400"/>
  </side>
</scenario>
