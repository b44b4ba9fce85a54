<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" navigation="false">
  <Include page="explorer" width="fill" height="fill"/>
</Page>
