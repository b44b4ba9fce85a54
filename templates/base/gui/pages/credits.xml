<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" focus="back" on_back="back" fade_in="0.12">
  <Panel style="window" width="680">
    <Label style="heading" text="Credits" text_align="centre"/>
    <Scroll id="sections" max_height="440" gap="22" padding="8"/>
    <Row style="buttons" justify="centre">
      <Button id="back" style="primary" text="Back" min_width="160" on_click="back"/>
    </Row>
  </Panel>
  <Prototype name="section">
    <Column gap="4">
      <Label id="heading" style="subheading" text_align="centre"/>
    </Column>
  </Prototype>
</Page>
