<?xml version="1.0" encoding="UTF-8"?>
<Page version="1" units="1280 720">
  <Label id="hello" text="Hello"/>
</Page>
