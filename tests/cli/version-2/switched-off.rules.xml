<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="switched-off" extends="suppression">
  <mechanisms fire="none" melee="none" rally="none" spotting="none" snipers="none"/>
</rules>
