<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.45</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.9</PitchLower>
  <PitchUpper>1.1</PitchUpper>
  <Priority>45</Priority>
  <Path>audio/effects/</Path>
  <Sound>stone_hit_1.ogg</Sound>
  <Sound>stone_hit_2.ogg</Sound>
</SoundGroup>
