<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fill="#0a0f1870" on_back="back" fade_in="0.1">
  <Panel style="window" width="540">
    <Label id="title" style="heading" text="A question" text_size="26" wrap="true" text_align="centre" translate="false"/>
    <Label id="text" text="What follows from it." wrap="true" markup="false" text_align="centre" translate="false"/>
    <Row id="answers" style="buttons" margin="8 0 0 0"/>
  </Panel>
</Page>
