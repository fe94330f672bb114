<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="slopes" extends="suppression">
  <ground climb-cost="4" least-rise="2.5"/>
</rules>
