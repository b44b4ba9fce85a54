<?xml version="1.0" encoding="UTF-8"?>
<Input version="1">
  <!-- These move the focus of a page. They have no label, so no rebinding can lock a player out of the menus. -->
  <Context name="menu">
    <Command name="ui_up" bind="key:up pad:up pad:left_y-" repeats="true"/>
    <Command name="ui_down" bind="key:down pad:down pad:left_y+" repeats="true"/>
    <Command name="ui_left" bind="key:left pad:left pad:left_x-" repeats="true"/>
    <Command name="ui_right" bind="key:right pad:right pad:left_x+" repeats="true"/>
    <Command name="ui_next" bind="key:tab" repeats="true"/>
    <Command name="ui_previous" bind="key:shift+tab" repeats="true"/>
    <Command name="ui_accept" bind="key:return key:space pad:a"/>
    <Command name="ui_back" bind="key:escape pad:b pad:start"/>
    <Command name="ui_next_tab" bind="key:page_down pad:right_shoulder"/>
    <Command name="ui_previous_tab" bind="key:page_up pad:left_shoulder"/>
  </Context>

  <Context name="camera" label="Camera">
    <Command name="camera_forward" label="Move forward" bind="key:up pad:left_y-"/>
    <Command name="camera_back" label="Move back" bind="key:down pad:left_y+"/>
    <Command name="camera_left" label="Move left" bind="key:left pad:left_x-"/>
    <Command name="camera_right" label="Move right" bind="key:right pad:left_x+"/>
    <Command name="camera_turn_left" label="Turn left" bind="key:home pad:right_x-"/>
    <Command name="camera_turn_right" label="Turn right" bind="key:end pad:right_x+"/>
    <Command name="camera_in" label="Zoom in" bind="key:page_up pad:right_y-"/>
    <Command name="camera_out" label="Zoom out" bind="key:page_down pad:right_y+"/>
    <Axis name="camera_x" negative="camera_left" positive="camera_right"/>
    <Axis name="camera_z" negative="camera_back" positive="camera_forward"/>
    <Axis name="camera_turn" negative="camera_turn_left" positive="camera_turn_right"/>
    <Axis name="camera_zoom" negative="camera_in" positive="camera_out"/>
  </Context>

  <Context name="play" label="Game">
    <Command name="pause" label="Pause" bind="key:escape key:pause pad:start"/>
  </Context>

  <Context name="system" label="Anywhere">
    <Command name="quick_save" label="Quick save" bind="key:f5"/>
    <Command name="quick_load" label="Quick load" bind="key:f9"/>
    <Command name="fullscreen" label="Full screen" bind="key:f11 key:alt+return"/>
    <Command name="screenshot" label="Screenshot" bind="key:f12"/>
    <Command name="audio_overlay" label="Show sounds" bind="key:ctrl+f3"/>
  </Context>
</Input>
