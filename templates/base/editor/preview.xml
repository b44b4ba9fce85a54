<?xml version="1.0" encoding="UTF-8"?>
<!-- The small world in a template's tab. Each scene is a button that calls an action of the director.
     It is offered for an entity that has any of the components that it needs, and the view
     takes in its radius, in metres. The target is offered to actions that want an entity. -->
<Preview ground="grass" target="Dummy" director="editor/preview/PreviewDirector.lua">
  <Scene action="Walk" needs="UnitMotion Character" radius="3" help="Walks in a circle"/>
  <Scene action="Attack" needs="Attack" radius="2.8" help="Attacks a dummy, and counts the damage"/>
</Preview>
