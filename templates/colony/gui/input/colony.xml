<?xml version="1.0" encoding="UTF-8"?>
<Input version="1">
  <!-- These replace base's, to add the letter keys. The view does not turn. -->
  <Context name="camera" label="Camera">
    <Command name="camera_forward" label="Move forward" bind="key:up key:w pad:left_y-"/>
    <Command name="camera_back" label="Move back" bind="key:down key:s pad:left_y+"/>
    <Command name="camera_left" label="Move left" bind="key:left key:a pad:left_x-"/>
    <Command name="camera_right" label="Move right" bind="key:right key:d pad:left_x+"/>
    <Command name="camera_turn_left" bind=""/>
    <Command name="camera_turn_right" bind=""/>
  </Context>

  <Context name="colony" label="Orders">
    <Command name="halt" label="Stop or start time" bind="key:space"/>
    <Command name="slower" label="Slower" bind="key:,"/>
    <Command name="faster" label="Faster" bind="key:."/>
    <Command name="next_colonist" label="Next colonist" bind="key:tab"/>

    <Command name="gather" label="Chop and pick" bind="key:g"/>
    <Command name="mine" label="Mine" bind="key:m"/>
    <Command name="field" label="Field" bind="key:f"/>
    <Command name="stockpile" label="Stockpile" bind="key:p"/>
    <Command name="dismantle" label="Dismantle" bind="key:x"/>
    <Command name="cancel" label="Call off" bind="key:c"/>
    <Command name="structure_1" label="Structure 1" bind="key:1"/>
    <Command name="structure_2" label="Structure 2" bind="key:2"/>
    <Command name="structure_3" label="Structure 3" bind="key:3"/>
    <Command name="structure_4" label="Structure 4" bind="key:4"/>
    <Command name="structure_5" label="Structure 5" bind="key:5"/>
    <Command name="structure_6" label="Structure 6" bind="key:6"/>
    <Command name="structure_7" label="Structure 7" bind="key:7"/>
    <Command name="structure_8" label="Structure 8" bind="key:8"/>
  </Context>
</Input>
