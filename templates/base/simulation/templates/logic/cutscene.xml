<?xml version="1.0" encoding="UTF-8"?>
<!-- It rolls once, when its condition first holds. -->
<Entity parent="logic/marker">
  <Condition>
    <If>begun</If>
  </Condition>
  <Cutscene/>
  <Connections>
    <Begin on="Met" call="Roll" once="true"/>
  </Connections>
</Entity>
