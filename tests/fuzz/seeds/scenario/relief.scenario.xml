<scenario version="2" title="The Spur" turns="3">
  <map width="600" height="400">
<relief columns="13" rows="9" spacing="50" interval="2">
gnqCytBwpBiiBgY6MyBjIpPrThU1RhN
uLKlK7IsEuQqPiB5M/NtD+F6C
8DrC5E/CgDoI8HyCtDjFzCT/C
vG9EsD2FuBnDnC8D8I0G/B3JzK
nN9GgIsKD7K9I8E6QyOVxOvO
hMpI+EuH1BvKhI+EsQ4OyB1K9K
/DzI1E3C9C/CNqE+HgIwEUZ
kGvIxPhO/DqG0IkDvCboHwN2K
2L9HjVlU/E0K+MiCvIzFgJ6U0R
</relief>
    <area terrain="hill" points="20,20 150,20 150,120 20,120"/>
    <area terrain="woods" points="380,230 560,230 560,380 380,380"/>
    <line terrain="road" height="-2" points="0,200 300,205 600,200"/>
  </map>
  <objective id="spur" at="305,205" value="2"/>
  <side id="west">
    <unit id="able" type="rifle" at="140,100"/>
    <unit id="car" type="scout-car" at="20,200"/>
  </side>
  <side id="east">
    <unit id="picket" type="rifle" at="330,200"/>
  </side>
</scenario>
