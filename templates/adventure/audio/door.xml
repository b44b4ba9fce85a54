<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <Path>audio/effects/</Path>
  <Sound>door.ogg</Sound>
</SoundGroup>
