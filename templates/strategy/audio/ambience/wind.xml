<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.14</Gain>
  <Looping>1</Looping>
  <Omnipresent>1</Omnipresent>
  <Bus>ambience</Bus>
  <Path>audio/ambience/</Path>
  <Sound>wind.ogg</Sound>
</SoundGroup>
