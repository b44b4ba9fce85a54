<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.3</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>select_1.ogg</Sound>
  <Sound>select_2.ogg</Sound>
  <Sound>select_3.ogg</Sound>
</SoundGroup>
