/* Each setting of an <Environment>, described once for the map reader, the editor and scripts. */
#pragma once
#include "shared/formats/environment.h"

/* Saves name settings by key, so this order is free. It is that of the editor's pane. */
typedef enum {
  KILN_SETTING_SUN_COLOUR,
  KILN_SETTING_SUN_ELEVATION,
  KILN_SETTING_SUN_ROTATION,
  KILN_SETTING_AMBIENT_COLOUR,
  KILN_SETTING_SKY,
  KILN_SETTING_CLOCK,
  KILN_SETTING_HOUR,
  KILN_SETTING_DAY_MINUTES,
  KILN_SETTING_MOON,
  KILN_SETTING_CLOUDS,
  KILN_SETTING_RAIN,
  KILN_SETTING_SNOW,
  KILN_SETTING_LIGHTNING,
  KILN_SETTING_WIND_STRENGTH,
  KILN_SETTING_WIND_ANGLE,
  KILN_SETTING_FOG_COLOUR,
  KILN_SETTING_FOG_DENSITY,
  KILN_SETTING_FOG_TRANSPARENCY,
  KILN_SETTING_WATER,
  KILN_SETTING_WATER_HEIGHT,
  KILN_SETTING_WATER_COLOUR,
  KILN_SETTING_WATER_TINT,
  KILN_SETTING_WATER_MURKINESS,
  KILN_SETTING_WAVES,
  KILN_SETTING_WATER_WAVINESS,
  KILN_SETTING_EXPOSURE,
  KILN_SETTING_GRADING_TABLE,
  KILN_SETTING_POST_EFFECT,
  KILN_SETTING_BRIGHTNESS,
  KILN_SETTING_CONTRAST,
  KILN_SETTING_SATURATION,
  KILN_SETTING_BLOOM,
  KILN_N_SETTINGS
} KilnSettingId;

typedef enum {
  KILN_SETTING_TYPE_NUMBER,
  KILN_SETTING_TYPE_COLOUR, /* The attributes r, g and b. */
  KILN_SETTING_TYPE_CHOICE,
  KILN_SETTING_TYPE_FILE,
  KILN_SETTING_TYPE_PRESENCE, /* Whether the element is there. */
} KilnSettingType;

typedef union {
  float number;
  vec3s colour;
  int choice;
  KilnReference file;
  gboolean is_present;
} KilnSettingValue;

/* How a person sees a number: the stored one times `scale`, plus `shift`. The ends are as shown. */
typedef struct {
  float from, to;
  int decimals;
  const char *unit;
  float scale, shift;
} KilnSettingDial;

typedef struct {
  const char *key;           /* In Lua and in saves. */
  const char *element;       /* A path from <Environment>. */
  const char *attribute;     /* NULL for the element's text. */
  const char *older_element; /* Whose text Pyrogenesis keeps it in, when that is another place. */
  KilnSettingType type;
  gsize offset; /* In KilnEnvironment, of a member like the matching one of KilnSettingValue. */
  float min, max;
  const char *const *choices, *const *choice_labels; /* NULL-terminated. */
  const char *folder;                                /* With its final slash. */
  gboolean is_addition;                              /* Pyrogenesis does not have it. */
  gboolean is_simulated;                             /* The simulation reads it, so no script may set it. */

  const char *group, *label, *help; /* To be translated. */
  KilnSettingDial dial;
} KilnSetting;

extern const KilnSetting kiln_settings[KILN_N_SETTINGS];

/* NULL for an unknown key. */
const KilnSetting *kiln_setting_find(const char *key);

/* The element at a path from <Environment>, or 0. */
KilnNode kiln_environment_find_element(const KilnXml *map, const char *path);

KilnSettingValue kiln_setting_get(const KilnSetting *setting, const KilnEnvironment *environment);

/* Within the setting's folder; "" for no file. */
const char *kiln_setting_get_file_name(const KilnSetting *setting, KilnSettingValue value);

/* Clamps the value, and updates whatever is derived from it. */
void kiln_setting_set(const KilnSetting *setting, KilnEnvironment *environment, KilnSettingValue value);
