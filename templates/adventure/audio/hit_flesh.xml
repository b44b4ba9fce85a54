<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.7</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>hit_flesh_1.ogg</Sound>
  <Sound>hit_flesh_2.ogg</Sound>
  <Sound>hit_flesh_3.ogg</Sound>
</SoundGroup>
