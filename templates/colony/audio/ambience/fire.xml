<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.14</Gain>
  <Looping>1</Looping>
  <Bus>ambience</Bus>
  <Limit>2</Limit>
  <Path>audio/ambience/</Path>
  <Sound>fire.ogg</Sound>
</SoundGroup>
