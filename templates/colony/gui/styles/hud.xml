<?xml version="1.0" encoding="UTF-8"?>
<!-- These build on base's gui/styles/plates.xml. -->
<Styles units="1280 720">
  <Style name="toasts" anchor="right" x="-10" y="40" gap="6" align="end"/>
  <Style name="stock" text_size="18" bold="true" min_width="34" wrap="false"/>
  <Style name="speed" parent="tile" layout="row" justify="centre" width="34" height="32" icon_size="32" padding="0"/>
  <Style name="trade" parent="speed" width="38" height="38" icon_size="36"/>
  <Style name="hinted_tile" parent="tile" fill="#c8922e" fill_bottom="#7c5420"/>
  <Style name="trouble" parent="news" fill="#141d2bd8" text_colour="#ffb8a0"/>
  <Style name="gauge" gap="6" align="centre"/>
  <Style name="gauge_name" width="72" text_size="13" text_colour="#c3ccd9"/>
  <Style name="bar" parent="health" grow="1" height="9"/>
  <Style name="queue" parent="socket" padding="5 8" gap="6" outline_width="1.5"/>
  <Style name="queue_name" width="76" text_size="14" bold="true" text_colour="#a9b4c4"/>
  <Style name="queue_tasks" grow="1" text_size="14" wrap="true"/>
</Styles>
