<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" focus="start" on_back="back" fade_in="0.12">
  <Panel style="window" width="980" height="620">
    <Label style="heading" text="New Game"/>
    <Row grow="1" gap="28">
      <Column grow="1" gap="12">
        <List id="maps" height="142" on_change="choose_map"/>
        <Scroll id="options" grow="1" height="0" gap="4" padding="4"/>
      </Column>
      <Column width="360" gap="12">
        <Group width="360" height="360" fill="#0f1620" outline="#b98a3e" outline_width="1.5" radius="6" padding="5">
          <Minimap width="fill" height="fill" fill="none"/>
          <Button id="shuffle" anchor="bottom" y="-10" text="Another" text_size="16" on_click="shuffle"/>
        </Group>
        <Label id="description" style="quiet" text_size="16" width="360" wrap="true"/>
      </Column>
    </Row>
    <Row style="buttons">
      <Button id="back" text="Back" min_width="130" on_click="back"/>
      <Button id="start" style="primary" text="Start" min_width="180" on_click="start"/>
    </Row>
  </Panel>
  <Prototype name="map">
    <Row style="ListItem" gap="12" align="centre">
      <Label id="name" grow="1" bold="true" markup="false"/>
      <Label id="players" style="quiet" translate="false"/>
    </Row>
  </Prototype>
</Page>
