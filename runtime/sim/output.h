/* What a world tells whoever shows it. It holds copies only, so it can cross to another thread. */
#pragma once
#include "shared/base/error.h"

/* An entity's uid in its map. 0 is "no entity". */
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
  guint32 seed;
  const char *animation; /* Interned, in lower case. */
  float x, z, yaw;
  float altitude; /* Metres above the ground or the water. */
  gboolean floats;
  float float_depth;
  KilnAnchor anchor;
  int player;
} KilnVisual;

typedef struct {
  KilnReference group;
  gboolean is_positioned;
  float x, y, z;
} KilnSoundEvent;

typedef struct {
  GHashTable *visuals;   /* Id to the latest KilnVisual, or to NULL when there is no longer one. */
  GArray *sounds;        /* KilnSoundEvent. */
  GPtrArray *log;        /* Lines that scripts printed. */
  KilnEntityId followed; /* What the camera should keep in view. */
} KilnOutput;

KilnOutput *kiln_output_new(void);
void kiln_output_free(KilnOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnOutput, kiln_output_free)
