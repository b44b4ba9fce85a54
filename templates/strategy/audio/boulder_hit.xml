<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.9</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Priority>65</Priority>
  <Limit>3</Limit>
  <Path>audio/effects/</Path>
  <Sound>boulder_hit_1.ogg</Sound>
  <Sound>boulder_hit_2.ogg</Sound>
  <Sound>boulder_hit_3.ogg</Sound>
</SoundGroup>
