<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.14</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.93</PitchLower>
  <PitchUpper>1.07</PitchUpper>
  <Omnipresent>1</Omnipresent>
  <Bus>interface</Bus>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>blip.ogg</Sound>
</SoundGroup>
