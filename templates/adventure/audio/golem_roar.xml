<?xml version="1.0" encoding="UTF-8"?>
<SoundGroup>
  <Gain>0.95</Gain>
  <Limit>1</Limit>
  <Path>audio/effects/</Path>
  <Sound>golem_roar.ogg</Sound>
</SoundGroup>
