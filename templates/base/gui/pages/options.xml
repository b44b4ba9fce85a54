<?xml version="1.0" encoding="UTF-8"?>
<Page units="1280 720" fit="expand" on_back="back" fade_in="0.12">
  <Panel style="window" width="800" height="600">
    <Label style="heading" text="Options"/>
    <Row gap="8">
      <Button id="general" style="tab" text="General" on_click="choose_tab"/>
      <Button id="display" style="tab" text="Display" on_click="choose_tab"/>
      <Button id="sound" style="tab" text="Sound" on_click="choose_tab"/>
      <Button id="controls" style="tab" text="Controls" on_click="choose_tab"/>
    </Row>

    <Scroll id="general_tab" grow="1" height="0" visible="false">
      <Column id="general_rows" gap="8" padding="4 8"/>
    </Scroll>

    <Column id="display_tab" grow="1" gap="8" padding="4 8" visible="false">
      <Column id="display_settings" gap="8">
        <Column id="display_rows" gap="8"/>
        <Row style="setting" tooltip="Lower is faster. Menus and text stay sharp.">
          <Label text="Sharpness of the world" grow="1"/>
          <Slider id="world_scale" style="setting_control" min="30" max="100" step="10" unit="%" on_change="set_share"/>
        </Row>
      </Column>
      <Label id="display_note" style="quiet" text="In the editor, the view’s own settings apply."/>
    </Column>

    <Column id="sound_tab" grow="1" gap="8" padding="4 8">
      <Row style="setting">
        <Label text="Everything" grow="1"/>
        <Slider id="volume_master" style="setting_control" min="0" max="100" step="5" unit="%" on_change="set_share"/>
      </Row>
      <Row style="setting">
        <Label text="Music" grow="1"/>
        <Slider id="volume_music" style="setting_control" min="0" max="100" step="5" unit="%" on_change="set_share"/>
      </Row>
      <Row style="setting">
        <Label text="Sound effects" grow="1"/>
        <Slider id="volume_effects" style="setting_control" min="0" max="100" step="5" unit="%" on_change="set_share"/>
      </Row>
      <Row style="setting">
        <Label text="Ambience" grow="1"/>
        <Slider id="volume_ambience" style="setting_control" min="0" max="100" step="5" unit="%" on_change="set_share"/>
      </Row>
      <Row style="setting">
        <Label text="Interface" grow="1"/>
        <Slider id="volume_interface" style="setting_control" min="0" max="100" step="5" unit="%" on_change="set_share"/>
      </Row>
      <Row style="setting">
        <Label text="Voices" grow="1"/>
        <Slider id="volume_voice" style="setting_control" min="0" max="100" step="5" unit="%" on_change="set_share"/>
      </Row>
    </Column>

    <Column id="controls_tab" grow="1" gap="10" visible="false">
      <Scroll id="bindings" grow="1" height="0" gap="14" padding="4 16 4 8"/>
      <Label id="controls_hint" style="quiet" markup="false" margin="0 8"/>
    </Column>

    <Row style="buttons">
      <Button id="restore" text="Restore Defaults" visible="false" on_click="restore_controls"/>
      <Group grow="1"/>
      <Button id="back" style="primary" text="Done" min_width="130" on_click="back"/>
    </Row>
  </Panel>
  <Prototype name="binding_group">
    <Column gap="4">
      <Label id="heading" style="subheading"/>
    </Column>
  </Prototype>
</Page>
