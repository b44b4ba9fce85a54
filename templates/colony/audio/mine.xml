<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.35</Gain>
  <RandPitch>1</RandPitch>
  <PitchLower>0.94</PitchLower>
  <PitchUpper>1.06</PitchUpper>
  <Priority>30</Priority>
  <Limit>3</Limit>
  <Path>audio/effects/</Path>
  <Sound>mine_1.ogg</Sound>
  <Sound>mine_2.ogg</Sound>
  <Sound>mine_3.ogg</Sound>
</SoundGroup>
