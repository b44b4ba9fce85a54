/* What a world tells whoever shows it. It holds copies only, so it can cross to another thread. */
#pragma once
#include "runtime/base/stream.h"
#include "runtime/sim/loaded-map.h"
#include "runtime/sim/marker.h"
#include "shared/formats/light.h"

/* An entity's uid in its map, or a higher number for one made in play. 0 is "no entity". */
typedef guint32 KilnEntityId;

typedef enum {
  KILN_ANCHOR_UPRIGHT,
  KILN_ANCHOR_PITCH,
  KILN_ANCHOR_ROLL,
  KILN_ANCHOR_PITCH_ROLL
} KilnAnchor;

typedef struct {
  KilnEntityId id;
  KilnReference actor; /* Without a path, the editor shows a marker. */
  gboolean is_broken;  /* Its template could not be loaded. */
  gboolean is_editor_only;
  KilnMarker marker;
  guint32 seed;
  const char *animation;  /* Interned, in lower case. */
  const char *selections; /* Interned words, or NULL: the variants to prefer. */
  float x, z, yaw;
  float pitch;    /* Radians, nose up. */
  float roll;     /* Radians, right side down. */
  float scale;    /* 0 stands for 1. */
  float altitude; /* Metres above the ground or the water. */
  gboolean floats;
  float float_depth;
  KilnAnchor anchor;
  int player;
  KilnLight light; /* Its own, besides any that its actor has. */

  gint64 draw_order;  /* From its realize layer, and then its priority. Lower is drawn first. */
  gboolean is_on_top; /* Its realize layer is drawn over the rest of the world. */
  gboolean is_shadowless, is_unreflected;
  gboolean stays_in_fog; /* Shown wherever the ground has been explored, and not only where it is seen. */
} KilnVisual;

typedef enum {
  KILN_SOUND_PLAY,
  KILN_SOUND_MOVE, /* These two apply to what `emitter` is playing. */
  KILN_SOUND_STOP
} KilnSoundAction;

/* Where an ambience is heard, around its place. All zeroes is a sound that is no ambience region. */
typedef struct {
  gboolean is_region;
  float half_width, half_depth, radius; /* A box with round corners. */
  float yaw;
  float fade; /* Metres beyond the edge. */
  float gain;
} KilnSoundRegion;

typedef struct {
  KilnSoundAction action;
  KilnEntityId emitter; /* 0 for a sound that nothing will move or stop. */
  KilnReference group;
  gboolean is_positioned;
  float x, y, z;
  KilnSoundRegion region; /* An entity's region and its emitter are steered apart. */
} KilnSoundEvent;

typedef enum {
  KILN_UNEXPLORED,
  KILN_EXPLORED,
  KILN_VISIBLE
} KilnSighting;

/* The fog of war, as one player has it. */
typedef struct {
  GBytes *cells; /* A KilnSighting in each byte, row by row from the south. NULL when there is no fog. */
  int width, depth;
  float cell_size;
  int player;
} KilnFog;

/* A name with plain Lua data, on its way from one Lua state to another. */
typedef struct {
  const char *name; /* Interned. */
  GBytes *data;     /* See runtime/script/plain.h. May be NULL. */
  int player;       /* Who gave a command. */
} KilnParcel;

void kiln_parcel_stream(KilnParcel *parcel, KilnStream *stream);

/* An array of KilnParcel that owns their data. */
GArray *kiln_parcels_new(void);

/* Moves every parcel of `from` to the end of `to`. */
void kiln_parcels_move(GArray *to, GArray *from);

/* A connection that has been set off. It is only for showing, and no part of the world's state. */
typedef struct {
  KilnEntityId source, target;
  const char *name; /* Interned. */
  float delay;      /* Seconds until the action. */
  double seconds;   /* When it was seen, on the clock of the KilnGame that keeps it. */
} KilnFiring;

enum {
  KILN_MAX_FIRINGS = 256 /* More than this many that wait to be read are dropped. */
};

typedef struct {
  KilnLoadedMap *entered;  /* Set when the scene has switched; the visuals then start afresh. */
  gboolean is_whole;       /* Whatever it does not hold has gone. `entered` may then be the same map again. */
  GHashTable *visuals;     /* Id to the latest KilnVisual, or to NULL when there is no longer one. */
  GArray *sounds;          /* KilnSoundEvent. */
  GPtrArray *log;          /* Lines that scripts printed. */
  GArray *notices;         /* KilnParcel, for the GUI. */
  GArray *firings;         /* KilnFiring. */
  KilnEntityId followed;   /* What the camera should keep in view. */
  const char *camera_path; /* Interned: one of the map's to fly, "" to stop, or NULL for no change. */
  gboolean has_new_fog;
  KilnFog fog;
  GArray *water_sources;        /* Every KilnWaterSource; NULL if none has changed. */
  GPtrArray *tile_layers;       /* Every KilnTileLayer; likewise. */
  gboolean has_new_environment; /* Otherwise it stays as it is; on entering a map, as that has it. */
  KilnEnvironment environment;
} KilnOutput;

KilnOutput *kiln_output_new(void);
void kiln_output_free(KilnOutput *output);

/* Drops the sounds that would be over by now, and keeps those of emitters. */
void kiln_output_drop_passing_sounds(KilnOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnOutput, kiln_output_free)
