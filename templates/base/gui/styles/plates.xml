<?xml version="1.0" encoding="UTF-8"?>
<!-- Panels, buttons and labels for a HUD. -->
<Styles units="1280 720">
  <Style name="plate" fill="#26354bf2" fill_bottom="#141d2bf2" radius="8" outline="#b98a3e" outline_width="1.5"/>
  <Style name="socket" fill="#0b111a90" radius="6"/>
  <Style name="tile" picture="" layout="free" fill="#4d6484" fill_bottom="#2f4059" radius="6" outline="#0b111a"
    outline_width="1" padding="2" min_width="0" min_height="0" text_size="15" text_colour="#f3ead7">
    <Checked outline="#ffd982" outline_width="2.5"/>
    <Hover outline="#ffd982"/>
  </Style>
  <Style name="link" parent="tile" fill="none" fill_bottom="none" outline="none" padding="2 6" text_size="13"
    text_colour="#a9b4c4"/>
  <Style name="health" fill="none" track="#0b111a" accent="#4a9a3a" radius="3" min_width="0"/>

  <Style name="resource" gap="6" align="centre"/>
  <Style name="caption" text_size="20" bold="true" text_colour="#ffd982"/>
  <Style name="remark" text_size="14" text_colour="#c3ccd9" wrap="true"/>
  <Style name="badge" text_size="12" bold="true" fill="#0b111ac0" radius="4" padding="0 4" pointer="pass"/>
  <Style name="news" fill="#0b111a90" radius="5" padding="3 10" pointer="pass"/>
  <Style name="bad_news" parent="news" fill="#8a2014d0" bold="true"/>
  <Style name="warning" parent="bad_news" text_size="18" padding="6 16"/>
</Styles>
