<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.45</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.9</PitchLower>
  <PitchUpper>1.1</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>swing_1.ogg</Sound>
  <Sound>swing_2.ogg</Sound>
  <Sound>swing_3.ogg</Sound>
</SoundGroup>
