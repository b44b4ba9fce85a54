<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.18</Gain>
  <Looping>1</Looping>
  <Omnipresent>1</Omnipresent>
  <Path>audio/</Path>
  <Sound>surf.ogg</Sound>
</SoundGroup>
