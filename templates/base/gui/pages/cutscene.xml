<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" on_back="skip">
  <Group anchor="bottom" width="1000" height="13%">
    <Label id="caption" anchor="centre" width="1000" text="A caption" text_size="23" text_align="centre" wrap="true"
           text_shadow="#000000" translate="false"/>
  </Group>
  <Row anchor="top_right" x="-24" y="32" gap="8" align="centre" opacity="0.6">
    <Label id="control" style="keycap" text="Esc" translate="false"/>
    <Label text="Skip" text_size="16"/>
  </Row>
</Page>
