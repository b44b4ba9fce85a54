<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.95</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.94</PitchLower>
  <PitchUpper>1.06</PitchUpper>
  <Priority>75</Priority>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>collapse_1.ogg</Sound>
  <Sound>collapse_2.ogg</Sound>
</SoundGroup>
