<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.12</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>2</Limit>
  <Path>audio/interface/</Path>
  <Sound>hover_1.ogg</Sound>
  <Sound>hover_2.ogg</Sound>
</SoundGroup>
