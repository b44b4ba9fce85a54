<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.65</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>1</Limit>
  <Path>audio/effects/</Path>
  <Sound>encounter.ogg</Sound>
</SoundGroup>
