<?xml version="1.0" encoding="UTF-8"?>
<Styles units="1280 720">
  <!-- The defaults of each kind of widget. -->
  <Style name="Page" text_size="18" text_colour="#f3ead7" accent="#f2b84b" track="#0f1620"/>
  <Style name="Panel" fill="none" outline="none" picture="skin/panel.png" slice="48" slice_scale="0.5" padding="28"/>
  <Style name="Button" fill="none" outline="none" picture="skin/button.png" slice="28" slice_scale="0.5" padding="10 22 12 22"
         bold="true" click_sound="interface/click" hover_sound="interface/hover">
    <Disabled opacity="0.6"/>
  </Style>
  <Style name="Choice" fill="#0f1620b0" outline="#ffffff18" outline_width="1" radius="6" click_sound="interface/click"/>
  <Style name="Entry" fill="#0f1620" outline="#ffffff28" outline_width="1" radius="6"/>
  <Style name="List" fill="#0f162090" outline="#ffffff14" outline_width="1" radius="8" padding="6" gap="4"/>
  <Style name="ListItem" radius="6" padding="8 12" hover_sound="interface/hover">
    <Checked fill="#f2b84b30" outline="#f2b84b" outline_width="1.5"/>
  </Style>
  <Style name="Progress" text_shadow="#000000e0" bold="true"/>
  <Style name="Tooltip" fill="#131c29f4" outline="#b98a3e" outline_width="1" radius="6" padding="8 12" text_size="15"/>
  <Style name="Focus" outline="#ffe9ad" outline_width="2"/>

  <Style name="primary" picture="skin/button_primary.png" text_colour="#35220b"/>
  <Style name="tab" picture="" padding="8 20" radius="6" text_colour="#b9c2cf" grow="1">
    <Checked fill="#f2b84b28" outline="#f2b84b" outline_width="1.5" text_colour="#ffd982"/>
    <Hover text_colour="#ffffff"/>
  </Style>
  <Style name="binding" picture="" fill="#0f1620b0" radius="6" width="150" padding="6 4" text_size="15" bold="false">
    <Checked outline="#f2b84b" outline_width="1.5"/>
    <Hover fill="#3a4c66"/>
  </Style>

  <Style name="title" text_size="64" bold="true" text_colour="#ffd982" text_shadow="#000000a0"/>
  <Style name="heading" text_size="30" bold="true" text_colour="#ffd982"/>
  <Style name="subheading" text_size="19" bold="true" text_colour="#f2b84b"/>
  <Style name="quiet" text_size="15" text_colour="#a9b4c4"/>

  <Style name="window" anchor="centre" layout="column" gap="16"/>
  <Style name="toasts" anchor="top" y="12" gap="8" align="centre"/>
  <Style name="buttons" gap="12" justify="end"/>
  <Style name="setting" gap="16" align="centre" min_height="42"/>
  <Style name="setting_control" width="260"/>
  <Style name="setting_dot" width="18" height="18" radius="9" outline="#ffffff60" outline_width="1"/>
  <Style name="binding_row" gap="8" align="centre"/>
</Styles>
