<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="A copy before set-up" view="blue">
  <map width="500" height="500">
    <underlay at="0,0" width="500" angle="5" stretch="1.1" slant="2" public="true">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</underlay>
  </map>
  <side id="blue">
    <unit id="b1" type="rifle" at="100,100"/>
    <fake id="f1" activation="6" at="100,200"/>
  </side>
  <side id="red" unplaced="true">
    <flag id="flag-1"/>
  </side>
</scenario>
