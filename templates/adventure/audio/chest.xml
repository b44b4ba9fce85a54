<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.6</Gain>
  <Path>audio/effects/</Path>
  <Sound>chest.ogg</Sound>
</SoundGroup>
