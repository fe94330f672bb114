<?xml version="1.0" encoding="UTF-8"?>
<game version="2">
  <scenario version="2" rules="morschauser" turns="2" first="blue">
    <map width="1000" height="800"/>
    <side id="blue">
      <unit id="b1" type="rifle" arrives="1" arrival-roll="4" enters="0,400"/>
    </side>
    <side id="red">
      <unit id="r1" type="rifle" at="900,400"/>
    </side>
  </scenario>
  <turn number="1" side="blue"/>
  <arrival unit="b1" dice="4" success="true" time="2026-03-14T19:05:00Z">
    <ruling>The die fell off the table.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </arrival>
</game>
