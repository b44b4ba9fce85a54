<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.5</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>growl_1.ogg</Sound>
  <Sound>growl_2.ogg</Sound>
</SoundGroup>
