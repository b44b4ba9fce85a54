<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.5</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.94</PitchLower>
  <PitchUpper>1.06</PitchUpper>
  <Priority>70</Priority>
  <Limit>3</Limit>
  <Path>audio/effects/</Path>
  <Sound>death_1.ogg</Sound>
  <Sound>death_2.ogg</Sound>
  <Sound>death_3.ogg</Sound>
</SoundGroup>
