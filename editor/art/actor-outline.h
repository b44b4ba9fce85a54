/* An actor file's groups, variants and animations, with what they take from variant files. A variant file
 * counts as one group of one. */
#pragma once
#include "editor/art/address.h"

#define KILN_BEST_LEVEL G_MAXUINT

typedef struct {
  char *address;
  char *name; /* As written, or "". */
  char *file; /* The name of the variant file that it is based on, or NULL. */
  guint frequency;
  double share;         /* Of the entities that get it by chance. */
  gboolean is_left_out; /* At this quality level. */
  gboolean is_eclipsed; /* It would be chosen, but an earlier one of its group has its name. */
} KilnOutlineVariant;

/* A moment of an animation. */
typedef struct {
  char *name;
  double at;     /* A share of the clip. */
  char *address; /* Of that number, in the animation's file. */
  int event;     /* Its index among the <event> elements, or −1 for an attribute. */
} KilnOutlineMarker;

typedef struct {
  const char *name; /* Interned, in lower case. */
  char *clip;       /* The file's name, or "". */
  guint group, variant;
  const char *path; /* Of the file that lists it; interned. */
  guint index;      /* In that list. */
  char *address, *source;
  GArray *markers; /* KilnOutlineMarker. */
} KilnOutlineAnimation;

typedef struct {
  char *body;         /* The address of what holds the groups. NULL in a variant file. */
  GPtrArray *groups;  /* Each a GArray of KilnOutlineVariant. */
  GArray *animations; /* KilnOutlineAnimation. */
} KilnActorOutline;

/* 0 unless the root is <qualitylevels>. */
guint kiln_actor_count_levels(const KilnXml *xml);

/* From 0 to 255. A level past the last stands for the last, as it does below. */
int kiln_actor_get_quality(const KilnXml *xml, guint level);
char *kiln_actor_dup_body(const KilnXml *xml, guint level);

/* By its minquality and maxquality. */
gboolean kiln_actor_keeps(const KilnXml *xml, KilnNode node, int quality);

KilnActorOutline *kiln_actor_outline_new(KilnVfs *vfs, const KilnXml *xml, guint level);
void kiln_actor_outline_free(KilnActorOutline *outline);

/* 0 and NULL for one that there is not. */
guint kiln_actor_outline_count_variants(const KilnActorOutline *outline, guint group);
const KilnOutlineVariant *kiln_actor_outline_get(const KilnActorOutline *outline, guint group, guint variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnActorOutline, kiln_actor_outline_free)
