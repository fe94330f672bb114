<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2">
  <map width="900" height="500" theme="ink"/>
</scenario>
