<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/kiln/editor">
    <file>style.css</file>
    <file>icons/scalable/actions/kiln-alpha-map-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-bottom-pane-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-dice-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-entity-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-left-pane-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-minimap-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-paint-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-place-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-right-pane-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-scenery-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-script-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-sculpt-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-select-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-snap-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-tiles-symbolic.svg</file>
    <file>icons/scalable/actions/kiln-top-view-symbolic.svg</file>
    <file>icons/scalable/apps/kiln.svg</file>
    <file>ui/generate-dialog.ui</file>
    <file>ui/inspector.ui</file>
    <file>ui/map-page.ui</file>
    <file>ui/welcome.ui</file>
    <file>ui/workspace.ui</file>
  </gresource>
</gresources>
