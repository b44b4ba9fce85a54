<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.35</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>order_1.ogg</Sound>
  <Sound>order_2.ogg</Sound>
  <Sound>order_3.ogg</Sound>
</SoundGroup>
