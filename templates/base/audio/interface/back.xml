<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.45</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Path>audio/interface/</Path>
  <Sound>back_1.ogg</Sound>
  <Sound>back_2.ogg</Sound>
</SoundGroup>
