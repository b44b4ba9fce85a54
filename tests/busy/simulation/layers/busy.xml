<Layers>
  <Layer name="extras" kind="execute" order="-1"/>
  <Layer name="markers" kind="realize" order="1" ontop="true"/>
</Layers>
