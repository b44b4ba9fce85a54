<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" navigation="false">
  <Group id="cover" width="fill" height="fill" fill="#05070b" opacity="0"/>
</Page>
