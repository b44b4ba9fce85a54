<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" navigation="false">
  <Column id="quests" anchor="top_right" x="-16" y="16" width="300" gap="6" pointer="pass"/>
  <Row id="prompt" style="plaque" anchor="bottom" y="-120" gap="10" align="centre" padding="8 18 8 10" visible="false">
    <Label id="control" style="keycap" text="Space" translate="false"/>
    <Label id="verb" text="Talk" bold="true" text_size="20"/>
    <Label id="name" text="Name" text_size="20" text_colour="#ffd982" translate="false"/>
  </Row>
  <Prototype name="quest_note">
    <Column fill="#0b111ac0" radius="8" padding="8 12" gap="2">
      <Label id="name" bold="true" text_size="17" translate="false"/>
      <Label id="text" text_size="15" wrap="true" translate="false"/>
    </Column>
  </Prototype>
</Page>
