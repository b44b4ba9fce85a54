<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.7</Gain>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>alarm.ogg</Sound>
</SoundGroup>
