<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fade_in="0.15" on_back="pause" on_click="read_on">
  <Column anchor="bottom" y="-24" width="900" gap="8" align="end">
    <Column id="choices" style="plaque" pointer="block" min_width="380" max_width="700" padding="8" gap="4" visible="false"/>
    <Row id="speaker" style="plaque" width="900" min_height="150" padding="12 24 12 14" gap="18" align="start">
      <Image id="icon" width="126" height="126" fill="#0b111a80" radius="8"/>
      <Column grow="1" gap="4" padding="2 0 0 6">
        <Label id="name" style="subheading" text="Name" text_size="22" translate="false"/>
        <Label id="line" text="What is said." text_size="21" wrap="true" translate="false"/>
      </Column>
      <Label id="more" style="keycap" text="Enter" floating="true" anchor="bottom_right" x="10" translate="false"/>
    </Row>
  </Column>
  <Prototype name="choice">
    <Button style="entry" text_size="19" on_click="choose" translate="false"/>
  </Prototype>
</Page>
