<?xml version="1.0" encoding="utf-8"?>
<!-- What widgets look like in a game with no styles. A game's style of the same name lies over each. -->
<Styles version="1" units="1280 720">
	<Style name="Panel" fill="#1b2029eb" radius="10"/>
	<Style name="Row" layout="row"/>
	<Style name="Column" layout="column"/>
	<Style name="Grid" layout="grid"/>
	<Style name="Scroll" layout="column" clip="true"/>
	<Style name="List" layout="column" clip="true" fill="#00000047" radius="6" padding="4" gap="2"/>
	<Style name="ListItem" padding="6 10" radius="4">
		<Checked fill="#f2b84b4d"/>
		<Hover brightness="1.15" outline="#ffffff26"/>
	</Style>
	<Style name="Image" scaling="contain"/>
	<Style name="Animation" scaling="contain" loop="true"/>
	<Style name="Video" scaling="contain"/>
	<Style name="Include" width="fill" height="fill"/>
	<Style name="Button" fill="#394357" radius="6" padding="9 18" gap="8" text_align="centre">
		<Checked outline="#f2b84b" outline_width="2"/>
		<Hover brightness="1.2"/>
		<Pressed brightness="0.85"/>
		<Disabled brightness="0.55"/>
	</Style>
	<Style name="Toggle" gap="10" padding="4 0" radius="6">
		<Hover brightness="1.12"/>
		<Disabled brightness="0.55"/>
	</Style>
	<Style name="Slider" gap="12" padding="4 0" radius="6">
		<Hover brightness="1.12"/>
		<Disabled brightness="0.55"/>
	</Style>
	<Style name="Choice" fill="#394357" radius="6" padding="7 10">
		<Hover brightness="1.15"/>
		<Disabled brightness="0.55"/>
	</Style>
	<Style name="Entry" fill="#00000073" outline="#ffffff2e" radius="6" padding="8 10">
		<Hover brightness="1.15"/>
		<Disabled brightness="0.55"/>
	</Style>
	<Style name="Progress" radius="4" text_align="centre" text_shadow="#000000b3"/>
	<Style name="Minimap" fill="#10141a"/>
	<Style name="Tooltip" fill="#10141af5" outline="#ffffff2e" radius="6" padding="8 12" max_width="360" text_size="15"/>
	<Style name="Focus" outline="#ffd98a" outline_width="2" margin="3"/>
</Styles>
