<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.95</PitchLower>
  <PitchUpper>1.05</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>guard_1.ogg</Sound>
  <Sound>guard_2.ogg</Sound>
</SoundGroup>
