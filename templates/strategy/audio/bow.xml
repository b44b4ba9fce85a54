<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.45</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Priority>50</Priority>
  <Path>audio/effects/</Path>
  <Sound>bow_1.ogg</Sound>
  <Sound>bow_2.ogg</Sound>
  <Sound>bow_3.ogg</Sound>
  <Sound>bow_4.ogg</Sound>
</SoundGroup>
