<?xml version="1.0" encoding="UTF-8"?>
<!-- The small world in a template's tab. Each scene is a button that calls an action of the director.
     It is offered for an entity that has any of the components that it needs. -->
<Preview ground="grass" director="editor/preview/PreviewDirector.lua">
  <Scene action="Walk" needs="UnitMotion Character" help="Walks in a circle"/>
  <Scene action="Attack" needs="Attack" help="Attacks a dummy, and counts the damage"/>
</Preview>
