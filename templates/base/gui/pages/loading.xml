<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fill="#2a3d5c" fill_bottom="#0f1620" navigation="false">
  <Column anchor="centre" width="620" gap="24" align="centre">
    <Image id="logo" width="420" height="190"/>
    <Label id="title" style="title" text="Loading" text_size="44" markup="false"/>
    <Progress id="progress" width="fill" height="12" value="0"/>
    <Label id="tip" width="fill" height="60" wrap="true" text_align="centre" text_colour="#c9d2de"/>
  </Column>
  <Animation anchor="bottom_right" x="-32" y="-32" picture="skin/spinner.png" columns="8" rows="3" rate="24" width="48" height="48"/>
</Page>
