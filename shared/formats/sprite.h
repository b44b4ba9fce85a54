/* art/sprites: a flat picture that stands for an entity. docs/rendering/2d.md describes the file. */
#pragma once
#include "shared/formats/sheet.h"

#define KILN_SPRITE_FOLDER "art/sprites/"

typedef enum {
  KILN_FACING_CAMERA,  /* Square on to the view. */
  KILN_FACING_UPRIGHT, /* Turns to the view, but stays vertical. */
  KILN_FACING_FIXED,   /* Vertical, and faces the way its entity does. */
  KILN_FACING_GROUND   /* Lies flat, with its top the way its entity faces. */
} KilnFacing;

typedef enum {
  KILN_TINT_OWN,
  KILN_TINT_PLAYER,
  KILN_TINT_ACTOR
} KilnTintSource;

typedef struct {
  const char *name; /* Interned, in lower case. */
  int first, n_frames;
  float rate; /* Frames a second. */
  gboolean loops, is_mirrored;
  float heading; /* Radians clockwise from up the screen, of the entities that it suits. */
} KilnSpriteAnimation;

typedef struct {
  KilnSheet sheet;
  KilnFacing facing;
  vec2s size;  /* Metres. */
  vec2s pivot; /* Shares of a frame, from its bottom left. */
  KilnTintSource tint_source;
  vec3s tint;
  KilnSheet mask; /* With a texture, only this is tinted, and it is drawn over the sheet. */
  guint n_animations;
  KilnSpriteAnimation animations[];
} KilnSprite;

/* The caller frees the result with g_free(). */
KilnSprite *kiln_sprite_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);

/* Of those with the interned name, or else called "idle", the one nearest in heading, which is within ±π.
 * Failing that, the first frame alone. */
KilnSpriteAnimation kiln_sprite_find_animation(const KilnSprite *sprite, const char *name, float heading);

/* One that does not loop holds its last frame. */
int kiln_sprite_animation_get_frame(const KilnSpriteAnimation *animation, double seconds);

/* Around its pivot, however it is turned about the vertical. */
KilnBox kiln_sprite_get_bounds(const KilnSprite *sprite);
