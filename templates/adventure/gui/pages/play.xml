<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" navigation="false">
  <Include page="explorer" width="fill" height="fill"/>
  <Column anchor="top_left" x="16" y="16" gap="6" align="start" pointer="pass">
    <Column id="members" gap="6"/>
    <Row fill="#0b111a90" radius="8" padding="2 12 2 6" gap="6" align="centre">
      <Image picture="icons/coins.png" width="28" height="28"/>
      <Label id="coins" text="0" bold="true" text_colour="#ffd982" translate="false"/>
    </Row>
  </Column>
  <Label id="place" style="title" anchor="top" y="130" text_size="48" opacity="0" text_shadow="#000000" translate="false"/>
  <Row id="hints" anchor="bottom" y="-12" fill="#0b111a70" radius="8" padding="5 14" gap="20" pointer="pass"/>

  <Prototype name="member">
    <Row fill="#0b111a90" radius="8" padding="5" gap="6" align="centre">
      <Image id="icon" width="42" height="42"/>
      <Column width="116" gap="4">
        <Progress id="health" style="health" translate="false"/>
        <Progress id="spirit" style="spirit" translate="false"/>
      </Column>
    </Row>
  </Prototype>
  <Prototype name="hint">
    <Row style="hint">
      <Label id="control" style="keycap" text_size="12" text_shadow="none" padding="2 6" translate="false"/>
      <Label id="text"/>
    </Row>
  </Prototype>
</Page>
