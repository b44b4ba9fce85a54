<?xml version="1.0" encoding="UTF-8"?>
<Page focus="leave" on_back="look_around" fade_in="0.6">
  <Panel anchor="top" y="24" layout="column" padding="22 40" gap="8">
    <Label id="verdict" text_size="48" bold="true" text_align="centre"/>
    <Label id="story" text_size="19" text_align="centre" translate="false"/>
    <Row id="survivors" justify="centre" gap="6"/>
    <Row id="figures" justify="centre" gap="6" margin="6 0 0 0"/>
    <Row gap="14" justify="centre" margin="10 0 0 0">
      <Button text="Look Around" width="220" on_click="look_around"/>
      <Button id="load" text="Load Game" width="220" on_click="load_game"/>
      <Button id="leave" style="primary" text="Title Screen" width="220" on_click="leave_game"/>
    </Row>
  </Panel>

  <Prototype name="survivor">
    <Column align="centre">
      <Image id="icon" width="60" height="60"/>
      <Label id="who" text_size="14" translate="false" markup="false"/>
    </Column>
  </Prototype>
  <Prototype name="figure">
    <Column style="socket" min_width="96" padding="6 10" align="centre">
      <Label id="value" text_size="22" bold="true" translate="false"/>
      <Label id="what" style="remark" wrap="false"/>
    </Column>
  </Prototype>
</Page>
