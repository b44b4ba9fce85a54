<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.3</Gain>
  <Path>audio/</Path>
  <Sound>chime.ogg</Sound>
</SoundGroup>
