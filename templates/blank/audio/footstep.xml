<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.6</Gain>
  <RandPitch>1</RandPitch>
  <Path>audio/</Path>
  <Sound>footstep_1.ogg</Sound>
  <Sound>footstep_2.ogg</Sound>
  <Sound>footstep_3.ogg</Sound>
</SoundGroup>
