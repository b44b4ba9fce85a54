<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" fill="#0a0f1880" on_back="back" fade_in="0.12">
  <Panel style="window" width="1080" gap="14">
    <Row align="centre" gap="12">
      <Label style="heading" text="Party" grow="1"/>
      <Label id="level" style="subheading" text="Level 1" translate="false"/>
      <Progress id="experience" style="health" accent="#d9a23a" width="200" height="20" text_size="13" translate="false"/>
    </Row>
    <Row gap="24" height="400">
      <Column id="members" width="270" gap="8" padding="4"/>
      <Column width="360" gap="12">
        <Row id="member" gap="14" align="centre">
          <Image id="icon" style="portrait" width="120" height="120"/>
          <Column grow="1" gap="4">
            <Label id="name" style="subheading" text="Name" text_size="26" translate="false"/>
            <Label id="text" style="quiet" text="Who this is." wrap="true" translate="false"/>
          </Column>
        </Row>
        <Row justify="spread" padding="6 14" fill="#0f162070" radius="6">
          <Column align="centre"><Label style="quiet" text="Attack"/><Label id="Attack" style="heading" text="0"/></Column>
          <Column align="centre"><Label style="quiet" text="Defence"/><Label id="Defence" style="heading" text="0"/></Column>
          <Column align="centre"><Label style="quiet" text="Speed"/><Label id="Speed" style="heading" text="0"/></Column>
        </Row>
        <Column id="slots" gap="6"/>
      </Column>
      <Column grow="1" gap="6">
        <Label style="subheading" text="Bag"/>
        <Scroll id="bag" grow="1" gap="4" padding="4" focusable="false"/>
      </Column>
    </Row>
    <Row gap="20" align="centre">
      <Label id="help" text="Choose a member, and then something in the bag for them to use or put on." grow="1" wrap="true"
             text_colour="#d5dbe5"/>
      <Button id="close" text="Close" width="160" on_click="back"/>
    </Row>
  </Panel>

  <Prototype name="member">
    <Button style="member" on_click="pick_member">
      <Image id="icon" style="portrait" width="72" height="72"/>
      <Column grow="1" gap="4">
        <Label id="name" bold="true" translate="false"/>
        <Progress id="health" style="health" translate="false"/>
        <Progress id="spirit" style="spirit" translate="false"/>
      </Column>
    </Button>
  </Prototype>
  <Prototype name="slot">
    <Button style="entry" height="46" padding="4 14" on_enter="describe" on_click="take_off">
      <Label id="kind" style="quiet" width="84"/>
      <Image id="icon" width="36" height="36"/>
      <Label id="name" grow="1" translate="false"/>
    </Button>
  </Prototype>
  <Prototype name="item">
    <Button style="entry" padding="4 14 4 8" on_enter="describe" on_click="use">
      <Image id="icon" width="36" height="36"/>
      <Label id="name" grow="1" translate="false"/>
      <Label id="count" style="quiet" translate="false"/>
    </Button>
  </Prototype>
</Page>
