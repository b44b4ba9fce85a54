<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Priority>40</Priority>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>timber_1.ogg</Sound>
  <Sound>timber_2.ogg</Sound>
</SoundGroup>
