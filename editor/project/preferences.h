/* What the editor keeps from one run to the next. Several editors may run at once, so each change is merged
 * into the file as it then is. For the main thread only. */
#pragma once
#include "runtime/render/effects.h"

typedef enum {
  KILN_CHOICES, /* editor.ini, in the user's configuration: what the user chose. */
  KILN_HABITS   /* window.ini, in the user's state: sizes, tabs and recent commands. */
} KilnPreferenceFile;

/* To read. It is lent until the next kiln_preferences_edit(). */
GKeyFile *kiln_preferences_get(KilnPreferenceFile which);

/* To change, and then to store. */
GKeyFile *kiln_preferences_edit(KilnPreferenceFile which);
void kiln_preferences_store(KilnPreferenceFile which);

/* A number or a switch of the preferences window, under [Preferences] in editor.ini. */
typedef struct {
  const char *key;
  double initial, least, most;
} KilnPreference;

extern const KilnPreference kiln_prefer_rewind_memory; /* MiB. */
extern const KilnPreference kiln_prefer_zoom_speed, kiln_prefer_inverted_zoom, kiln_prefer_key_speed,
    kiln_prefer_reopened_tabs;

double kiln_preference_get(const KilnPreference *preference);
void kiln_preference_set(const KilnPreference *preference, double value);

/* `fallback` for one that is missing or malformed. */
double kiln_preferences_get_number(KilnPreferenceFile which, const char *group, const char *key,
                                   double fallback);

/* FALSE, with both unchanged, if the user has never chosen. */
gboolean kiln_preferences_load_quality(KilnQuality *quality, KilnEffects *switched);
void kiln_preferences_store_quality(KilnQuality quality, KilnEffects switched);
