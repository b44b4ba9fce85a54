<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Priority>50</Priority>
  <Path>audio/effects/</Path>
  <Sound>spear_1.ogg</Sound>
  <Sound>spear_2.ogg</Sound>
  <Sound>spear_3.ogg</Sound>
  <Sound>spear_4.ogg</Sound>
  <Sound>spear_5.ogg</Sound>
</SoundGroup>
