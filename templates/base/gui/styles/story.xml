<?xml version="1.0" encoding="UTF-8"?>
<Styles units="1280 720">
  <Style name="plaque" fill="#26354be8" fill_bottom="#141d2be8" radius="10" outline="#b98a3e" outline_width="1.5"
         pointer="pass"/>
  <Style name="keycap" fill="#f3ead7" fill_bottom="#cdbf9f" text_colour="#22180a" text_size="14" bold="true" radius="5"
         padding="3 8" min_width="26" text_align="centre"/>
  <Style name="entry" picture="" fill="#0f1620a0" radius="6" padding="8 14" bold="false" text_align="start" layout="row"
         gap="10" align="centre" justify="start">
    <Focused fill="#f2b84b30"/>
    <Hover fill="#3a4c66"/>
  </Style>
</Styles>
