<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>1</Limit>
  <Path>audio/effects/</Path>
  <Sound>defeat.ogg</Sound>
</SoundGroup>
