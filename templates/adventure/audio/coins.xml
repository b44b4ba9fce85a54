<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.4</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.96</PitchLower>
  <PitchUpper>1.04</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>coins_1.ogg</Sound>
  <Sound>coins_2.ogg</Sound>
</SoundGroup>
