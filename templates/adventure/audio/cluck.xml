<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.3</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.92</PitchLower>
  <PitchUpper>1.08</PitchUpper>
  <Priority>30</Priority>
  <Limit>2</Limit>
  <Path>audio/effects/</Path>
  <Sound>cluck_1.ogg</Sound>
  <Sound>cluck_2.ogg</Sound>
</SoundGroup>
