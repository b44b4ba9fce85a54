<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.22</Gain>
  <Looping>1</Looping>
  <Bus>ambience</Bus>
  <Path>audio/ambience/</Path>
  <Sound>surf.ogg</Sound>
</SoundGroup>
