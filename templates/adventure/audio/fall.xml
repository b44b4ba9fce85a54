<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.6</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>fall.ogg</Sound>
</SoundGroup>
