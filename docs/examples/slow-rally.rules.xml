<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="slow-rally" title="Slow rally" extends="suppression">
  <suppression second-step-after-rout="false"/>
</rules>
