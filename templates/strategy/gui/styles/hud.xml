<?xml version="1.0" encoding="UTF-8"?>
<Styles units="1280 720">
  <Style name="amount" text_size="19" bold="true" min_width="52"/>
  <Style name="figure" width="92" text_size="18" text_align="end"/>
  <Style name="best_figure" parent="figure" bold="true" text_colour="#ffd982"/>
  <Style name="column" width="92" text_size="14" text_align="end" opacity="0.75"/>
</Styles>
