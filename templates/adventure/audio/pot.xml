<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.6</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>pot_1.ogg</Sound>
  <Sound>pot_2.ogg</Sound>
</SoundGroup>
