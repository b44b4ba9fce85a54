<?xml version="1.0" encoding="UTF-8"?>
<Input version="1">
  <Context name="strategy" label="Orders">
    <Command name="next_idle_worker" label="Next idle worker" bind="key:."/>
    <Command name="next_stronghold" label="Next training building" bind="key:h"/>
    <Command name="select_army" label="Select all soldiers" bind="key:tab"/>
    <Command name="show_alarm" label="Show the last attack" bind="key:space"/>

    <!-- The keys lie as the buttons of the command card do. -->
    <Command name="slot_1" label="Command button 1" bind="key:q"/>
    <Command name="slot_2" label="Command button 2" bind="key:w"/>
    <Command name="slot_3" label="Command button 3" bind="key:e"/>
    <Command name="slot_4" label="Command button 4" bind="key:r"/>
    <Command name="slot_5" label="Command button 5" bind="key:a"/>
    <Command name="slot_6" label="Command button 6" bind="key:s"/>
    <Command name="slot_7" label="Command button 7" bind="key:d"/>
    <Command name="slot_8" label="Command button 8" bind="key:f"/>
    <Command name="several" label="Hold to train five" bind="key:shift"/>

    <Command name="group_1" label="Select group 1" bind="key:1"/>
    <Command name="group_2" label="Select group 2" bind="key:2"/>
    <Command name="group_3" label="Select group 3" bind="key:3"/>
    <Command name="group_4" label="Select group 4" bind="key:4"/>
    <Command name="group_5" label="Select group 5" bind="key:5"/>
    <Command name="group_6" label="Select group 6" bind="key:6"/>
    <Command name="group_7" label="Select group 7" bind="key:7"/>
    <Command name="group_8" label="Select group 8" bind="key:8"/>
    <Command name="group_9" label="Select group 9" bind="key:9"/>
    <Command name="store_group_1" label="Keep as group 1" bind="key:ctrl+1"/>
    <Command name="store_group_2" label="Keep as group 2" bind="key:ctrl+2"/>
    <Command name="store_group_3" label="Keep as group 3" bind="key:ctrl+3"/>
    <Command name="store_group_4" label="Keep as group 4" bind="key:ctrl+4"/>
    <Command name="store_group_5" label="Keep as group 5" bind="key:ctrl+5"/>
    <Command name="store_group_6" label="Keep as group 6" bind="key:ctrl+6"/>
    <Command name="store_group_7" label="Keep as group 7" bind="key:ctrl+7"/>
    <Command name="store_group_8" label="Keep as group 8" bind="key:ctrl+8"/>
    <Command name="store_group_9" label="Keep as group 9" bind="key:ctrl+9"/>
  </Context>
</Input>
