<scenario version="2" title="The Slope">
  <map width="200" height="100">
    <relief columns="3" rows="2" spacing="100" interval="0.5">
w+BoGoG
oGAD
</relief>
  </map>
</scenario>
