<?xml version="1.0" encoding="UTF-8"?>
<!-- What dialogues, quests, items and shops rest on. docs/games/stories.md explains it. -->
<Entity>
  <Story/>
  <Conversation/>
</Entity>
