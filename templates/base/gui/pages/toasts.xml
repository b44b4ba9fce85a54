<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" navigation="false">
  <Column id="toasts" style="toasts"/>
  <Prototype name="toast">
    <Row style="Tooltip" gap="12" align="centre" padding="10 16" max_width="460">
      <Image id="icon" width="44" height="44"/>
      <Column gap="2">
        <Label id="title" bold="true" text_size="17" text_colour="#ffd982" markup="false" translate="false"/>
        <Label id="text" max_width="370" wrap="true" markup="false" translate="false"/>
      </Column>
    </Row>
  </Prototype>
</Page>
