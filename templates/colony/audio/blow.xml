<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Priority>50</Priority>
  <Path>audio/effects/</Path>
  <Sound>blow_1.ogg</Sound>
  <Sound>blow_2.ogg</Sound>
  <Sound>blow_3.ogg</Sound>
</SoundGroup>
