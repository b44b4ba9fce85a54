<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.16</Gain>
  <Looping>1</Looping>
  <Bus>ambience</Bus>
  <Path>audio/ambience/</Path>
  <Sound>night.ogg</Sound>
</SoundGroup>
