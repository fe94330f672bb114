<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" extends="command-dice">
  <command-dice ties="squads"/>
</rules>
