<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand">
  <Group id="cover" width="fill" height="fill" fill="#2a3d5c" fill_bottom="#0f1620"/>
  <Group id="menu" width="fill" height="fill">
    <Image picture="skin/shade.png" scaling="stretch" width="720" height="fill"/>
    <Column anchor="left" x="72" width="420" gap="10" align="centre">
      <Image id="logo" width="420" height="190"/>
      <Label id="name" style="title" text="Name" width="420" wrap="true" markup="false" text_align="centre"/>
      <Label id="tagline" text="A line about the game" width="380" wrap="true" text_align="centre" text_shadow="#000000a0"/>
      <Column width="280" gap="8" margin="14 0 0 0">
        <Button id="continue" style="primary" text="Continue" on_click="continue_game"/>
        <Button id="new_game" text="New Game" on_click="new_game"/>
        <Button id="load" text="Load Game" on_click="open_menu"/>
        <Button id="options" text="Options" on_click="open_menu"/>
        <Button id="achievements" text="Achievements" on_click="open_menu"/>
        <Button id="mods" text="Mods" on_click="open_menu"/>
        <Button id="credits" text="Credits" on_click="open_menu"/>
        <Button id="quit" text="Quit" on_click="quit"/>
      </Column>
    </Column>
    <Label id="mod_note" style="quiet" anchor="bottom_right" x="-16" y="-12" text_colour="#f3ead7" text_shadow="#000000e0"
           markup="false" translate="false"/>
    <Label id="version" style="quiet" anchor="bottom_left" x="16" y="-12" translate="false"/>
  </Group>
</Page>
