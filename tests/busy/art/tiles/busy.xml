<tileset version="1">
  <texture>art/textures/pixel/glade.png</texture>
  <sheet columns="8" rows="8"/>
  <kind name="wall" first="0" pattern="edges" solid="true"/>
  <kind name="pond" first="16" pattern="blob"/>
</tileset>
