/* Edits to a map's <Environment>, made of primitives. */
#pragma once
#include "editor/document/history.h"
#include "shared/formats/environment-settings.h"

/* Adds the elements that the setting needs. A value that the map already has leaves it untouched. */
void kiln_map_write_setting(KilnTransaction *transaction, KilnDocument *map, const KilnSetting *setting,
                            KilnSettingValue value);

/* What the history calls a change to the setting. */
char *kiln_setting_dup_step_name(const KilnSetting *setting);

/* A time of day with its weather. It leaves the map's colours alone. */
typedef struct {
  const char *name, *label; /* The label is to be translated. */
  float hour;
  KilnWeather weather;
  float wind_strength;
} KilnMood;

/* Ends with one that has no name. */
extern const KilnMood kiln_moods[];

void kiln_map_write_mood(KilnTransaction *transaction, KilnDocument *map, const KilnMood *mood);
