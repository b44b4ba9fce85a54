<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" focus="finish" fade_in="1">
  <Image picture="skin/shade.png" scaling="stretch" width="760" height="fill"/>
  <Column anchor="left" x="80" width="460" gap="18">
    <Label style="title" text="The End"/>
    <Label id="story" text="What became of them." text_size="21" wrap="true" text_shadow="#000000a0" translate="false"/>
    <Row gap="40">
      <Column><Label style="quiet" text="Time"/><Label id="time" style="heading" text="0:00"/></Column>
      <Column><Label style="quiet" text="Level"/><Label id="level" style="heading" text="1"/></Column>
      <Column><Label style="quiet" text="Chests"/><Label id="chests" style="heading" text="0"/></Column>
    </Row>
    <Row gap="12" margin="10 0 0 0">
      <Button id="finish" style="primary" text="Title Screen" width="220" on_click="finish"/>
      <Button text="Credits" width="180" on_click="show_credits"/>
    </Row>
  </Column>
</Page>
