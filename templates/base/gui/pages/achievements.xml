<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" focus="back" on_back="back" fade_in="0.12">
  <Panel style="window" width="680">
    <Row align="centre">
      <Label style="heading" text="Achievements" grow="1"/>
      <Label id="count" style="subheading" translate="false"/>
    </Row>
    <Scroll id="list" max_height="460" gap="8"/>
    <Row style="buttons">
      <Button id="back" style="primary" text="Back" min_width="130" on_click="back"/>
    </Row>
  </Panel>
  <Prototype name="achievement">
    <Row gap="16" align="centre" padding="10 14" fill="#0f162090" radius="8">
      <Image id="icon" width="52" height="52"/>
      <Column grow="1" gap="2">
        <Label id="name" bold="true" text_size="20"/>
        <Label id="description" style="quiet" wrap="true"/>
      </Column>
    </Row>
  </Prototype>
  <Prototype name="statistic">
    <Row padding="2 14">
      <Label id="label" grow="1"/>
      <Label id="value" bold="true" translate="false"/>
    </Row>
  </Prototype>
</Page>
