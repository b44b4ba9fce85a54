<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fill="#0a0f1860" on_back="back" fade_in="0.12">
  <Panel style="window" width="920" gap="12">
    <Row align="centre" gap="8">
      <Label id="title" style="heading" text="A shop" grow="1" translate="false"/>
      <Row id="purse" gap="6" align="centre">
        <Image id="icon" width="36" height="36"/>
        <Label id="money" text="0" text_size="24" bold="true" text_colour="#ffd982" translate="false"/>
      </Row>
    </Row>
    <Row gap="20" height="396">
      <Column width="422" gap="6">
        <Label style="subheading" text="Buy"/>
        <Scroll id="buy" grow="1" gap="4" padding="4" focusable="false"/>
      </Column>
      <Column width="422" gap="6">
        <Label style="subheading" text="Sell"/>
        <Label id="nothing" style="quiet" text="You have nothing that sells here." visible="false"/>
        <Scroll id="sell" grow="1" gap="4" padding="4" focusable="false"/>
      </Column>
    </Row>
    <Row gap="20" align="centre">
      <Row id="details" grow="1" gap="12" height="72" align="centre">
        <Image id="icon" width="64" height="64"/>
        <Column grow="1" gap="2">
          <Label id="name" bold="true" translate="false"/>
          <Label id="text" style="quiet" text_size="16" wrap="true" translate="false"/>
        </Column>
      </Row>
      <Button id="leave" text="Leave" width="160" on_click="back"/>
    </Row>
  </Panel>
  <Prototype name="ware">
    <Button style="entry" padding="4 14 4 8" on_enter="describe" on_click="trade">
      <Image id="icon" width="38" height="38"/>
      <Label id="name" grow="1" translate="false"/>
      <Label id="owned" style="quiet" translate="false"/>
      <Label id="price" bold="true" text_align="end" width="44" translate="false"/>
    </Button>
  </Prototype>
</Page>
