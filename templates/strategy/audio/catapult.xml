<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.8</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.95</PitchLower>
  <PitchUpper>1.05</PitchUpper>
  <Priority>65</Priority>
  <Limit>3</Limit>
  <Path>audio/effects/</Path>
  <Sound>catapult_1.ogg</Sound>
  <Sound>catapult_2.ogg</Sound>
  <Sound>catapult_3.ogg</Sound>
</SoundGroup>
