<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.45</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.9</PitchLower>
  <PitchUpper>1.1</PitchUpper>
  <Priority>40</Priority>
  <Path>audio/effects/</Path>
  <Sound>arrow_hit_1.ogg</Sound>
  <Sound>arrow_hit_2.ogg</Sound>
  <Sound>arrow_hit_3.ogg</Sound>
  <Sound>arrow_hit_4.ogg</Sound>
</SoundGroup>
