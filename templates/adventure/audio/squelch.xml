<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.55</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.88</PitchLower>
  <PitchUpper>1.12</PitchUpper>
  <Path>audio/effects/</Path>
  <Sound>squelch_1.ogg</Sound>
  <Sound>squelch_2.ogg</Sound>
</SoundGroup>
