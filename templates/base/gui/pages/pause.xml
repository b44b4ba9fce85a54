<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fill="#0a0f1880" focus="resume" on_back="back" fade_in="0.12">
  <Panel id="menu" style="window" width="360" gap="10">
    <Label style="heading" text="Paused" text_align="centre" margin="0 0 8 0"/>
    <Button id="resume" style="primary" text="Resume" on_click="back"/>
    <Button id="save" text="Save Game" on_click="open_menu"/>
    <Button id="load" text="Load Game" on_click="open_menu"/>
    <Button id="options" text="Options" on_click="open_menu"/>
    <Button id="title" text="Title Screen" on_click="leave_to_title"/>
    <Button id="quit" text="Quit" on_click="quit"/>
  </Panel>
</Page>
