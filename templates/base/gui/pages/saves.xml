<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" on_back="back" fade_in="0.12">
  <Panel style="window" width="720" height="600">
    <Label id="title" style="heading" text="Load Game"/>
    <Row id="naming" gap="16" align="centre">
      <Label text="Name"/>
      <Entry id="save_name" grow="1" max_length="60" on_submit="accept"/>
    </Row>
    <List id="saves" grow="1" height="0" on_change="select" on_activate="accept"/>
    <Group id="empty" grow="1" visible="false">
      <Label style="quiet" anchor="centre" text="There are no saved games yet."/>
    </Group>
    <Row style="buttons">
      <Button id="delete" text="Delete" on_click="delete"/>
      <Group grow="1"/>
      <Button id="back" text="Back" min_width="130" on_click="back"/>
      <Button id="accept" style="primary" text="Load" min_width="130" on_click="accept"/>
    </Row>
  </Panel>
  <Prototype name="save">
    <Row style="ListItem" gap="16" align="centre" padding="6">
      <Image id="picture" width="144" height="81" fill="#0f1620" radius="4" scaling="cover"/>
      <Column grow="1" gap="4">
        <Label id="name" bold="true" text_size="20" markup="false" translate="false"/>
        <Label id="date" style="quiet" translate="false"/>
      </Column>
    </Row>
  </Prototype>
</Page>
