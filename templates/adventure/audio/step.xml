<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.13</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.9</PitchLower>
  <PitchUpper>1.1</PitchUpper>
  <Priority>10</Priority>
  <Limit>3</Limit>
  <Path>audio/effects/</Path>
  <Sound>step_1.ogg</Sound>
  <Sound>step_2.ogg</Sound>
  <Sound>step_3.ogg</Sound>
  <Sound>step_4.ogg</Sound>
</SoundGroup>
