<?xml version="1.0" encoding="UTF-8"?>
<Page fill="#0b111a88" focus="leave" on_back="look_around" fade_in="0.6">
  <Panel anchor="centre" layout="column" padding="30 40" gap="10">
    <Label id="verdict" text_size="60" bold="true" text_align="centre" translate="false"/>
    <Label id="story" text_size="19" text_align="centre" translate="false" margin="0 0 14 0"/>
    <Row padding="0 12">
      <Group width="150"/>
      <Label style="column" text="Wood"/>
      <Label style="column" text="Gold"/>
      <Label style="column" text="Trained"/>
      <Label style="column" text="Built"/>
      <Label style="column" text="Slain"/>
      <Label style="column" text="Lost"/>
      <Label style="column" text="Razed"/>
    </Row>
    <Column id="players" gap="4"/>
    <Row gap="14" justify="centre" margin="18 0 0 0">
      <Button text="Look Around" width="220" on_click="look_around"/>
      <Button id="load" text="Load Game" width="220" on_click="load_game"/>
      <Button id="leave" style="primary" text="Title Screen" width="220" on_click="leave_match"/>
    </Row>
  </Panel>

  <Prototype name="player">
    <Row fill="#00000040" radius="6" padding="9 12" align="centre">
      <Group id="colour" width="16" height="16" radius="8" margin="0 10 0 0"/>
      <Label id="name" width="124" text_size="18" bold="true" translate="false"/>
    </Row>
  </Prototype>
</Page>
