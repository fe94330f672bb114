<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="A card with every field" author="The club" revision="1.2">
  <briefing>Hold **the ford**, *whatever it costs*.
- Dig in.
- Wait.</briefing>
  <picture caption="The ford in summer">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</picture>
  <aftermath>The ford held.</aftermath>
  <balance-notes>Give a new attacker one more turn.</balance-notes>
  <umpire-notes>The stream is deeper than it looks.</umpire-notes>
  <sources>An invented action.</sources>
  <map width="900" height="600">
    <label at="450,80" angle="-20">Long Meadow</label>
  </map>
  <arrow text="Advance" points="80,300 300,200 520,280" side="blue"/>
  <phase-line text="Line Amber" points="600,0 620,600" side="blue"/>
  <boundary text="A Company" points="0,420 900,440" side="blue"/>
  <entry-mark text="Turn 2" at="0,150" side="blue"/>
  <exit-mark text="To the coast" at="900,300" side="blue"/>
  <free-text text="Flooded" at="350,520" size="large" angle="10" side="blue"/>
  <side id="blue">
    <unit id="b1" type="rifle" at="60,340"/>
    <arrow points="100,380 400,360"/>
    <phase-line points="200,0 200,600"/>
    <boundary points="0,560 900,560"/>
    <entry-mark at="450,600"/>
    <exit-mark at="750,0"/>
    <free-text text="Watch this flank" at="760,520"/>
  </side>
</scenario>
