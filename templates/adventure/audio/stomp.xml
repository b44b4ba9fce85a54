<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.6</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.94</PitchLower>
  <PitchUpper>1.06</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>stomp_1.ogg</Sound>
  <Sound>stomp_2.ogg</Sound>
</SoundGroup>
