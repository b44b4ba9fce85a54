<?xml version="1.0" encoding="UTF-8"?>
<Import kiln="1" name="flag" source="flag.gltf" own_height="2">
  <Part name="cloth"/>
  <Source name="flag.gltf" digest="c0f04ada19895ce8"/>
  <Made name="art/actors/flag.xml" file="art/actors/flag.xml" digest="9e95baec98f5aaea"/>
  <Made name="art/animation/flag/idle.kanim" file="art/animation/flag/idle.kanim" digest="a39acfcaf4c0cb14"/>
  <Made name="art/materials/models/flag.xml" file="art/materials/models/flag.xml" digest="68a80702b7346d52"/>
  <Made name="art/meshes/flag.kmesh" file="art/meshes/flag.kmesh" digest="7bff329f019db052"/>
  <Made name="art/textures/skins/flag.occlusion.png" file="art/textures/skins/flag.occlusion.png" digest="9dbf6375c2b52e3f"/>
  <Made name="art/textures/skins/flag.png" file="art/textures/skins/flag.png" digest="9dbf6375c2b52e3f"/>
</Import>
