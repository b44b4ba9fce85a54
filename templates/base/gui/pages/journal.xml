<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fill="#0a0f1880" on_back="back" fade_in="0.12">
  <Panel style="window" width="940">
    <Label style="heading" text="Journal"/>
    <Label id="empty" style="quiet" text="Nothing has been written yet." visible="false"/>
    <Row id="book" gap="24" height="400">
      <Scroll id="quests" width="310" gap="6" padding="4" focusable="false"/>
      <Column grow="1" gap="12">
        <Column id="heading" gap="4">
          <Label id="name" style="subheading" text="A quest" text_size="24" translate="false"/>
          <Label id="text" style="quiet" text="What it is about." wrap="true" translate="false"/>
        </Column>
        <Scroll id="entries" grow="1" gap="10" focusable="false"/>
      </Column>
    </Row>
    <Row style="buttons">
      <Button id="close" text="Close" width="160" on_click="back"/>
    </Row>
  </Panel>
  <Prototype name="quest">
    <Button style="entry" on_enter="open_at" on_click="open_at">
      <Image id="icon" width="36" height="36"/>
      <Label id="name" grow="1" bold="true" translate="false"/>
      <Label id="done" text="✓" text_colour="#9fd97a" translate="false"/>
    </Button>
  </Prototype>
  <Prototype name="note">
    <Row gap="10" align="start">
      <Label id="mark" width="18" text_colour="#f2b84b" translate="false"/>
      <Label id="text" grow="1" wrap="true" translate="false"/>
    </Row>
  </Prototype>
</Page>
