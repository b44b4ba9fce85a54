<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <particles file="slam_chips.xml"/>
      <props>
        <prop actor="effects/parts/slam_dust_1.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_2.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_3.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_4.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_5.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_6.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_7.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_8.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_9.xml" attachpoint="root"/>
        <prop actor="effects/parts/slam_dust_10.xml" attachpoint="root"/>
      </props>
    </variant>
  </group>
</actor>
