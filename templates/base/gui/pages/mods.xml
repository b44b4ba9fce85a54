<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" on_back="back" fade_in="0.12">
  <Panel style="window" width="1000" height="640">
    <Label style="heading" text="Mods"/>
    <Row id="content" grow="1" height="0" gap="20">
      <Column width="440" gap="6">
        <List id="list" grow="1" height="0" on_change="select" on_activate="toggle"/>
        <Label style="quiet" text="Where mods disagree, the one further down wins."/>
      </Column>
      <Column grow="1" width="0" gap="10">
        <Scroll grow="1" height="0" gap="8" focusable="false">
          <Label id="mod_label" style="subheading" text_size="24" markup="false" translate="false"/>
          <Label id="mod_version" style="quiet" markup="false" translate="false"/>
          <Label id="flaw" text_colour="#ffb4a2" fill="#c8402c30" outline="#e0604a" outline_width="1" radius="6" padding="10 12"
                 markup="false" translate="false"/>
          <Label id="description" markup="false"/>
        </Scroll>
        <Row gap="8" margin="0 0 26 0">
          <Button id="toggle" text="Switch Off" grow="1" on_click="toggle"/>
          <Button id="earlier" text="Move Up" grow="1" on_click="move"/>
          <Button id="later" text="Move Down" grow="1" on_click="move"/>
        </Row>
      </Column>
    </Row>
    <Group id="empty" grow="1" visible="false">
      <Label id="empty_text" style="quiet" anchor="centre" text_size="18"/>
    </Group>
    <Column id="folders" gap="2">
      <Label text="Mods are read from:" text_size="15"/>
      <Label id="folder_paths" style="quiet" markup="false" translate="false"/>
    </Column>
    <Row style="buttons">
      <Button id="open_folder" text="Open Folder" on_click="open_folder"/>
      <Button id="refresh" text="Refresh" on_click="refresh"/>
      <Group grow="1"/>
      <Button id="back" text="Back" min_width="130" on_click="back"/>
      <Button id="apply" style="primary" text="Apply" min_width="130" on_click="apply"/>
    </Row>
  </Panel>
  <Prototype name="mod">
    <Row style="ListItem" gap="12" align="centre">
      <Toggle id="switch" focusable="false" on_change="switch"/>
      <Label id="label" grow="1" width="0" bold="true" markup="false" translate="false"/>
      <Label id="warning" text="!" width="22" radius="11" fill="#e0604a" text_colour="#1a0c08" text_size="16" bold="true"
             text_align="centre" translate="false"/>
      <Label id="version" style="quiet" markup="false" translate="false"/>
    </Row>
  </Prototype>
</Page>
