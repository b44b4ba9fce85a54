/* Edits to a map's players. Change what kiln_map_dup_script_settings() gives, and then write it. Keys that
 * Kiln does not know stay as they are. */
#pragma once
#include "editor/document/history.h"
#include "shared/formats/players.h"

/* What goes into the CDATA section. */
char *kiln_script_settings_dup_text(JsonObject *settings);

void kiln_map_write_script_settings(KilnTransaction *transaction, KilnDocument *map, JsonObject *settings);

void kiln_script_settings_set_player_count(JsonObject *settings, int count);

/* The entry of a player from 1 up, which is added along with those before it if need be. */
JsonObject *kiln_script_settings_ensure_player(JsonObject *settings, int player);

/* "" leaves the player unnamed, and team 0 is none. */
void kiln_player_set_name(JsonObject *player, const char *name);
void kiln_player_set_team(JsonObject *player, int team);
void kiln_player_set_colour(JsonObject *player, vec3s colour);

/* NULL removes it. */
void kiln_player_set_camera(JsonObject *player, const KilnStartCamera *camera);
void kiln_player_shift_camera(JsonObject *player, double east, double north);
