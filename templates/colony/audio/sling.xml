<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.3</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.88</PitchLower>
  <PitchUpper>1.12</PitchUpper>
  <Priority>45</Priority>
  <Path>audio/effects/</Path>
  <Sound>sling_1.ogg</Sound>
  <Sound>sling_2.ogg</Sound>
</SoundGroup>
