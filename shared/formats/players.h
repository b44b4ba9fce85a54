/* A map's players, from the JSON in its <ScriptSettings>. Their colours are part of its environment. */
#pragma once
#include "shared/formats/map.h"

/* As Pyrogenesis has it: what is looked at, and from which side. */
typedef struct {
  vec3s target;
  float yaw, pitch; /* Radians. */
  float distance;   /* Kiln's addition, as is `span`. */
  float span;
} KilnStartCamera;

typedef struct {
  const char *name; /* Interned; NULL if the map gives none. */
  int team;         /* From 1; 0 for none. */
  gboolean has_camera;
  KilnStartCamera camera;
} KilnPlayer;

typedef struct {
  int count;                             /* Those that the map lists. */
  KilnPlayer each[KILN_MAX_PLAYERS + 1]; /* Player 0 is nature. */
} KilnPlayers;

/* An empty object for a map that has no <ScriptSettings>. */
JsonObject *kiln_map_dup_script_settings(const KilnXml *map, GError **error);

/* The index of player 1 in a map's PlayerData, which may be NULL. A first entry that is not an object holds
 * the place of player 0. */
guint kiln_player_data_get_start(JsonArray *player_data);

/* `settings` may be NULL. */
KilnPlayers kiln_players_read(JsonObject *settings);

/* Settings that cannot be read give no players. Reading the environment reports them. */
KilnPlayers kiln_map_read_players(const KilnXml *map);

KilnCamera kiln_start_camera_to_camera(const KilnStartCamera *start);
