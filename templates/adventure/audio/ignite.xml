<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.85</Gain>
  <Limit>1</Limit>
  <Path>audio/effects/</Path>
  <Sound>ignite.ogg</Sound>
</SoundGroup>
