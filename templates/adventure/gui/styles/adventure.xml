<?xml version="1.0" encoding="UTF-8"?>
<Styles units="1280 720">
  <Style name="health" fill="none" track="#0b111a" accent="#58b048" radius="4" height="16" min_width="0" text_size="12"/>
  <Style name="spirit" parent="health" accent="#4a90d9"/>
  <Style name="portrait" fill="#0b111a80" radius="8"/>
  <Style name="member" parent="entry" padding="10">
    <Checked fill="#f2b84b30" outline="#f2b84b" outline_width="1.5"/>
  </Style>
  <Style name="hint" gap="6" align="centre" text_size="15" text_shadow="#000000e0"/>
</Styles>
