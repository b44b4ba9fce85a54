<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.25</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.9</PitchLower>
  <PitchUpper>1.1</PitchUpper>
  <Priority>25</Priority>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>dig_1.ogg</Sound>
  <Sound>dig_2.ogg</Sound>
</SoundGroup>
