<?xml version="1.0" encoding="UTF-8"?>
<Page navigation="false" text_colour="#f3ead7" text_size="15">
  <Row style="plate" anchor="top_left" x="10" y="10" padding="5 14" gap="14">
    <Row style="resource" tooltip="Wood, for buildings and weapons">
      <Image picture="icons/wood.png" width="32" height="32"/>
      <Label id="wood" style="amount"/>
    </Row>
    <Row style="resource" tooltip="Gold, for workers and soldiers">
      <Image picture="icons/gold.png" width="32" height="32"/>
      <Label id="gold" style="amount"/>
    </Row>
    <Row style="resource" tooltip="Your people, and the room that you have for them">
      <Image picture="icons/population.png" width="32" height="32"/>
      <Label id="population" style="amount"/>
    </Row>
  </Row>
  <Column id="news" anchor="top_left" x="14" y="64" gap="3" align="start"/>

  <Row style="plate" anchor="top_right" x="-10" y="10" padding="5 6 5 16" gap="14" align="centre">
    <Label id="clock" text_size="17"/>
    <Button style="tile" text="Menu" height="32" padding="0 14" on_click="open_menu"/>
  </Row>
  <Column id="hint" style="plate" anchor="top_right" x="-10" y="62" width="290" padding="12 14 8 14" gap="6" visible="false">
    <Label id="hint_text" wrap="true"/>
    <Row justify="end">
      <Button style="link" text="Hide hints" on_click="hide_hints"/>
    </Row>
  </Column>
  <Label id="warning" style="warning" anchor="bottom" y="-190" visible="false" translate="false"/>

  <Row anchor="bottom_left" x="10" y="-204" gap="6">
    <Button id="select_army" style="tile" width="50" height="50" visible="false" tooltip="Select all soldiers"
      on_click="click_shortcut">
      <Image picture="icons/attack.png" width="fill" height="fill"/>
      <Label id="army_count" style="badge" anchor="bottom_right"/>
    </Button>
    <Button id="next_idle_worker" style="tile" width="50" height="50" visible="false" tooltip="Go to an idle worker"
      on_click="click_shortcut">
      <Image picture="icons/idle_worker.png" width="fill" height="fill"/>
      <Label id="idle_count" style="badge" anchor="bottom_right"/>
    </Button>
  </Row>
  <Group style="plate" anchor="bottom_left" x="10" y="-10" padding="6" clip="true">
    <Minimap id="minimap" width="176" height="176" on_click="click_minimap" on_drag="drag_minimap"
      on_right_click="right_click_minimap"/>
    <Group id="ping" anchor="centre" outline="#ff4030" outline_width="3" visible="false" pointer="pass"/>
  </Group>

  <Column anchor="bottom" y="-10" gap="6" align="centre">
    <Row id="groups" gap="4"/>
    <Row id="one" style="plate" width="560" height="130" padding="10" gap="14" visible="false">
      <Group style="socket" width="110" height="110" padding="3">
        <Image id="portrait" width="fill" height="fill"/>
      </Group>
      <Column grow="1" gap="5">
        <Row gap="10" align="centre">
          <Label id="name" style="caption"/>
          <Label id="owner" grow="1" text_colour="#ff9a88" translate="false"/>
          <Progress id="health" style="health" width="150" height="18" text_size="13" bold="true"/>
        </Row>
        <Row gap="20">
          <Label id="figures" text_size="17" translate="false"/>
          <Label id="armour" text_size="17" translate="false" tooltip="Armour against blows, and against missiles"/>
        </Row>
        <Label id="about" style="remark" translate="false"/>
        <Row id="queue" gap="4"/>
      </Column>
    </Row>
    <Grid id="many" style="plate" padding="10" cell_width="50" cell_height="53" gap="4" visible="false"/>
  </Column>

  <Column id="explanation" style="plate" anchor="bottom_right" x="-10" y="-166" width="286" padding="10 14" gap="5"
    visible="false">
    <Label id="name" style="caption"/>
    <Label id="price" text_size="17" translate="false"/>
    <Label id="help" style="remark"/>
  </Column>
  <Group id="card" style="plate" anchor="bottom_right" x="-10" y="-10" padding="9" visible="false">
    <Grid id="slots" columns="4" cell_width="64" cell_height="64" gap="4"/>
  </Group>

  <Prototype name="slot">
    <Group style="socket">
      <Button id="button" style="tile" width="fill" height="fill" on_click="click_slot" on_enter="enter_slot"
        on_leave="leave_slot">
        <Image id="icon" width="fill" height="fill"/>
        <Label id="key" style="badge" anchor="top_left"/>
      </Button>
    </Group>
  </Prototype>
  <Prototype name="member">
    <Button style="tile" on_click="click_member">
      <Image id="icon" width="fill" height="42"/>
      <Progress id="bar" style="health" anchor="bottom" width="fill" height="4"/>
      <Label id="more" anchor="centre" bold="true" translate="false"/>
    </Button>
  </Prototype>
  <Prototype name="queued">
    <Button style="tile" width="48" height="48" tooltip="Click to cancel" on_click="click_queued">
      <Image id="icon" width="fill" height="fill"/>
      <Progress id="bar" style="health" anchor="bottom" width="fill" height="6"/>
    </Button>
  </Prototype>
  <Prototype name="group">
    <Button style="tile" layout="row" align="centre" gap="3" padding="2 8" on_click="click_group">
      <Label id="number" bold="true" text_colour="#ffd982" translate="false"/>
      <Image id="icon" width="26" height="26"/>
      <Label id="size" text_size="13" translate="false"/>
    </Button>
  </Prototype>
</Page>
