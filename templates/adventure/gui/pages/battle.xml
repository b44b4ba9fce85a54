<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" on_back="back">
  <Group id="field" width="fill" height="fill" visible="false">
    <Row id="turns" anchor="top_left" x="20" y="16" gap="6" align="start"/>
    <Row id="action" style="plaque" anchor="top" y="24" padding="6 20" gap="10" align="centre" visible="false">
      <Image id="icon" width="34" height="34"/>
      <Label id="name" text="Attack" bold="true" text_size="22" translate="false"/>
    </Row>
    <Column id="menu" style="plaque" pointer="block" anchor="bottom_left" x="20" y="-20" width="290" padding="8" gap="6">
      <Column id="orders" gap="3"/>
      <Label id="help" style="quiet" text="What it does." text_colour="#d5dbe5" height="42" margin="0 8" wrap="true"
             translate="false"/>
    </Column>
    <Row id="members" anchor="bottom_right" x="-20" y="-20" gap="10"/>
  </Group>

  <Panel id="victory" style="window" anchor="right" x="-60" y="-50" width="360" gap="10" visible="false">
    <Label style="heading" text="Victory" text_align="centre"/>
    <Column id="spoils" gap="4"/>
    <Button id="collect" style="primary" text="Continue" on_click="collect"/>
  </Panel>
  <Panel id="defeat" style="window" y="-40" width="460" gap="10" visible="false">
    <Label style="heading" text="The party has fallen" text_colour="#e8705c" text_align="centre"/>
    <Label text="Friends, gear and potions all help. Each door that you go through saves the game." wrap="true"
           text_align="centre"/>
    <Button id="again" style="primary" text="Try Again" on_click="try_again"/>
    <Button id="load" text="Load Game" on_click="load_game"/>
    <Button id="title" text="Title Screen" on_click="give_up"/>
  </Panel>
  <Group id="cover" width="fill" height="fill" fill="#05070b" opacity="0" pointer="pass"/>

  <Prototype name="turn">
    <Image radius="8" outline_width="2"/>
  </Prototype>
  <Prototype name="order">
    <Button style="entry" padding="2 12 2 6" min_height="0">
      <Image id="icon" width="32" height="32"/>
      <Label id="name" grow="1" translate="false"/>
      <Label id="note" bold="true" text_size="16" translate="false"/>
    </Button>
  </Prototype>
  <Prototype name="member">
    <Row style="plaque" padding="8" gap="8" align="centre">
      <Image id="icon" style="portrait" width="66" height="66"/>
      <Column width="124" gap="4">
        <Label id="name" bold="true" translate="false"/>
        <Progress id="health" style="health" translate="false"/>
        <Progress id="spirit" style="spirit" translate="false"/>
      </Column>
    </Row>
  </Prototype>
  <Prototype name="spoil">
    <Row gap="10" align="centre">
      <Image id="icon" width="36" height="36"/>
      <Label id="name" grow="1" translate="false"/>
      <Label id="amount" bold="true" text_colour="#ffd982" translate="false"/>
    </Row>
  </Prototype>
</Page>
