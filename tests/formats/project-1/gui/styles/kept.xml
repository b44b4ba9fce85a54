<?xml version="1.0" encoding="UTF-8"?>
<Styles version="1" units="1280 720">
  <Style name="Page" text_size="18"/>
</Styles>
