<?xml version="1.0" encoding="UTF-8"?>
<Input version="1">
  <Context name="avatar" label="On foot">
    <Command name="walk_forward" label="Forward" bind="key:w key:up pad:left_y-"/>
    <Command name="walk_back" label="Back" bind="key:s key:down pad:left_y+"/>
    <Command name="walk_left" label="Left" bind="key:a key:left pad:left_x-"/>
    <Command name="walk_right" label="Right" bind="key:d key:right pad:left_x+"/>
    <Command name="look_left" label="Look left" bind="key:q key:home pad:right_x-"/>
    <Command name="look_right" label="Look right" bind="key:e key:end pad:right_x+"/>
    <Command name="look_up" label="Look up" bind="key:page_up pad:right_y-"/>
    <Command name="look_down" label="Look down" bind="key:page_down pad:right_y+"/>
    <Command name="use" label="Talk, take or open" bind="key:space key:return pad:a"/>
    <Command name="journal" label="Journal" bind="key:j pad:back"/>
    <Axis name="walk_x" negative="walk_left" positive="walk_right"/>
    <Axis name="walk_z" negative="walk_back" positive="walk_forward"/>
    <Axis name="look_x" negative="look_left" positive="look_right"/>
    <Axis name="look_y" negative="look_up" positive="look_down"/>
  </Context>
</Input>
