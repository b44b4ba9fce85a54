<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.45</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.93</PitchLower>
  <PitchUpper>1.07</PitchUpper>
  <Priority>30</Priority>
  <Limit>3</Limit>
  <Path>audio/effects/</Path>
  <Sound>chop_1.ogg</Sound>
  <Sound>chop_2.ogg</Sound>
  <Sound>chop_3.ogg</Sound>
</SoundGroup>
