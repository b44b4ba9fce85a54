<?xml version="1.0" encoding="UTF-8"?>
<Page navigation="false" text_colour="#f3ead7" text_size="15">
  <Row style="plate" anchor="top_left" x="10" y="10" padding="5 12" gap="10">
    <Row style="resource" tooltip="Wood in your stockpiles, and what your plans still need">
      <Image picture="icons/wood.png" width="32" height="32"/>
      <Label id="wood" style="stock"/>
    </Row>
    <Row style="resource" tooltip="Stone in your stockpiles, and what your plans still need">
      <Image picture="icons/stone.png" width="32" height="32"/>
      <Label id="stone" style="stock"/>
    </Row>
    <Row style="resource" tooltip="Copper in your stockpiles, and what your plans still need">
      <Image picture="icons/copper.png" width="32" height="32"/>
      <Label id="copper" style="stock"/>
    </Row>
    <Row style="resource" tooltip="Food in your stockpiles">
      <Image picture="icons/food.png" width="32" height="32"/>
      <Label id="food" style="stock"/>
    </Row>
  </Row>
  <Row id="people" anchor="top" x="56" y="10" gap="3"/>
  <Column id="troubles" anchor="top_left" x="10" y="60" gap="3" align="start"/>

  <Column anchor="top_right" x="-10" y="10" width="312" gap="6">
    <Row style="plate" padding="5 6 5 8" gap="3" align="centre">
      <Image id="sky" width="32" height="32"/>
      <Label id="day" grow="1" text_size="17" bold="true" translate="false"/>
      <Button id="speed_0" style="speed" icon="icons/pause.png" tooltip="Stop time" on_click="click_speed"/>
      <Button id="speed_1" style="speed" icon="icons/speed_1.png" tooltip="Normal speed" on_click="click_speed"/>
      <Button id="speed_2" style="speed" icon="icons/speed_2.png" tooltip="Twice as fast" on_click="click_speed"/>
      <Button id="speed_3" style="speed" icon="icons/speed_3.png" tooltip="Four times as fast" on_click="click_speed"/>
      <Button style="tile" text="Menu" height="32" padding="0 10" margin="0 0 0 4" on_click="open_menu"/>
    </Row>
    <Row id="goal" style="plate" padding="8 12 8 6" gap="4" align="centre">
      <Image picture="icons/beacon.png" width="48" height="48"/>
      <Column grow="1" gap="4">
        <Label id="goal_text" bold="true" text_colour="#ffd982" wrap="true" translate="false"/>
        <Label id="goal_goods" translate="false"/>
        <Progress id="goal_bar" style="health" accent="#f2b84b" height="8"/>
        <Button id="ignite" style="primary" text="Light the Beacon" text_size="16" padding="6 10 8 10" on_click="ignite"/>
      </Column>
    </Row>
    <Column id="hint" style="plate" padding="10 14 6 14" gap="4" visible="false">
      <Label id="hint_text" wrap="true"/>
      <Row justify="end">
        <Button style="link" text="Hide hints" on_click="hide_hints"/>
      </Row>
    </Column>
  </Column>
  <Label id="raid" style="warning" anchor="top" y="84" visible="false" translate="false"/>
  <Label id="warning" style="warning" anchor="bottom" y="-170" visible="false"/>

  <Column id="colonist" style="plate" anchor="bottom_left" x="10" y="-84" width="330" padding="10" gap="6" visible="false">
    <Row gap="10">
      <Group style="socket" width="80" height="80"><Image id="portrait" width="80" height="80"/></Group>
      <Column grow="1" gap="2">
        <Row align="centre">
          <Label id="name" style="caption" grow="1" translate="false" markup="false"/>
          <Label id="load" translate="false" tooltip="In hand"/>
        </Row>
        <Row style="gauge">
          <Label style="gauge_name" text="Health"/>
          <Progress id="health" style="bar" accent="#dc5a48"/>
        </Row>
        <Row style="gauge">
          <Label style="gauge_name" text="Food"/>
          <Progress id="fullness" style="bar" accent="#ec9433"/>
        </Row>
        <Row style="gauge">
          <Label style="gauge_name" text="Rest"/>
          <Progress id="rest" style="bar" accent="#6a9cec"/>
        </Row>
      </Column>
    </Row>
    <Row id="reactive" style="queue" tooltip="The reactive queue. It interrupts everything.">
      <Label style="queue_name" text="Danger"/>
      <Label id="reactive_tasks" style="queue_tasks" translate="false"/>
    </Row>
    <Row id="immediate" style="queue" tooltip="The immediate queue. It interrupts work.">
      <Label style="queue_name" text="Needs"/>
      <Label id="immediate_tasks" style="queue_tasks" translate="false"/>
    </Row>
    <Row id="long_term" style="queue" tooltip="The long-term queue. It goes on when the others are empty.">
      <Label style="queue_name" text="Work"/>
      <Label id="long_term_tasks" style="queue_tasks" translate="false"/>
    </Row>
    <Row gap="3" align="centre">
      <Label style="remark" text="Favourite work" grow="1"/>
      <Button id="favour_build" style="trade" icon="icons/build.png" tooltip="Building" on_click="click_favourite"/>
      <Button id="favour_gather" style="trade" icon="icons/gather.png" tooltip="Chopping and picking"
        on_click="click_favourite"/>
      <Button id="favour_mine" style="trade" icon="icons/mine.png" tooltip="Mining" on_click="click_favourite"/>
      <Button id="favour_farm" style="trade" icon="icons/field.png" tooltip="Farming" on_click="click_favourite"/>
      <Button id="favour_haul" style="trade" icon="icons/stockpile.png" tooltip="Hauling" on_click="click_favourite"/>
    </Row>
  </Column>

  <Column id="explanation" style="plate" anchor="bottom" y="-84" max_width="560" padding="6 14 8 14" gap="2" pointer="pass"
    visible="false">
    <Row gap="16" align="centre">
      <Label id="tool_name" style="caption" text_size="17" translate="false"/>
      <Label id="tool_cost" translate="false"/>
    </Row>
    <Label id="tool_help" style="remark" translate="false"/>
  </Column>
  <Row id="tools" style="plate" anchor="bottom" y="-10" padding="7" gap="3"/>
  <Group style="plate" anchor="bottom_right" x="-10" y="-10" padding="5" clip="true">
    <Minimap id="minimap" width="168" height="136" on_click="click_minimap" on_drag="click_minimap"/>
  </Group>

  <Prototype name="tool">
    <Button style="tile" width="54" height="54" padding="3" on_click="click_tool" on_enter="enter_tool"
      on_leave="leave_tool">
      <Image id="icon" width="48" height="48"/>
      <Label id="key" style="badge" anchor="top_left" x="-2" y="-2" translate="false"/>
    </Button>
  </Prototype>
  <Prototype name="person">
    <Button style="tile" width="46" height="64" on_click="click_person">
      <Image id="icon" anchor="top" width="40" height="40"/>
      <Label id="who" anchor="top" y="40" text_size="12" wrap="false" translate="false" markup="false"/>
      <Progress id="bar" style="health" anchor="bottom" width="fill" height="4"/>
      <Image id="need" anchor="top_right" x="5" y="-5" width="24" height="24"/>
    </Button>
  </Prototype>
</Page>
