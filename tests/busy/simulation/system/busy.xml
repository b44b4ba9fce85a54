<Entity>
  <Story/>
  <FogOfWar/>
  <ComputerPlayer><Script>rally.lua</Script><Interval>3</Interval></ComputerPlayer>
</Entity>
