<Entity parent="template_soldier">
  <VisualActor><Actor>hero.xml</Actor></VisualActor>
  <UnitMotion><WalkSpeed>9</WalkSpeed><Radius>0.8</Radius></UnitMotion>
  <Footprint><Circle radius="1.5"/><Height>4</Height></Footprint>
  <Vision><Range>80</Range></Vision>
  <Health><Max>100</Max></Health>
  <Armour><Melee>5</Melee><Ranged>5</Ranged></Armour>
  <!-- 0 A.D. measures the spear's 4 m from a radius of 0.8 m; Kiln measures from the footprint's 1.5 m. -->
  <Attack><Damage>5.5</Damage><Range>2.6</Range><WindUp>0.5</WindUp><AlertRange>80</AlertRange></Attack>
</Entity>
