/* What gather.c and its two halves share. */
#pragma once
#include "runtime/render/scene-private.h"

/* Reflections are blurred by waves, so they leave out more. */
#define MIRROR_COARSENESS 6.0f

enum {
  PREFETCH_AHEAD = 4
};

typedef struct {
  KilnScene *scene;
  KilnDrawList *list;
  float smallest;     /* The least radius that is drawn, for each metre of distance. */
  float finest_grain; /* Of an attachment, likewise. */
  float tolerance;    /* How wrong a shape may be, likewise. */
  float player_tints[KILN_MAX_PLAYERS + 1];
  gint64 deadline;
} Gatherer;

/* A cell near the view. */
typedef struct {
  KilnCell *cell;
  float distance;               /* To its middle. */
  KilnPasses possible, certain; /* For anything in it. */
} Visit;

static inline KilnPasses find_passes(const Gatherer *gatherer, const Visit *visit, vec3s centre, float radius,
                                     KilnPasses allowed)
{
  KilnPasses doubtful = allowed & visit->possible & ~visit->certain;
  KilnPasses passes = allowed & visit->certain;
  return doubtful != 0 ? kiln_draw_list_find_passes(gatherer->list, centre, radius, doubtful, passes)
                       : passes;
}

static inline KilnPasses drop_if_small(const Gatherer *gatherer, KilnPasses passes, float radius,
                                       float distance)
{
  float least = gatherer->smallest * distance;
  if (radius < least)
    return 0;
  return radius < MIRROR_COARSENESS * least ? passes & ~KILN_IN_MIRROR : passes;
}

static inline gboolean shows_grain(const Gatherer *gatherer, float grain, float distance)
{
  return grain >= gatherer->finest_grain * distance;
}

static inline void update_transform(const Gatherer *gatherer, KilnInstance *instance)
{
  if (instance->has_transform)
    return;
  double now = gatherer->list->seconds;
  KilnWhereabouts whereabouts = kiln_instance_locate(gatherer->scene, instance, now);
  instance->transform = kiln_instance_get_transform(gatherer->scene, instance, &whereabouts);
  instance->has_transform = !kiln_instance_is_gliding(instance, now);
  instance->passes = (guint8)kiln_instance_get_passes(instance);
  instance->player = (guint8)instance->visual.player;
  instance->scale = instance->visual.scale;
  instance->has_light = instance->visual.light.range > 0;
}

static inline void add_attachment(const Gatherer *gatherer, const KilnInstance *instance, guint part,
                                  const mat4s *transform)
{
  double now = gatherer->list->seconds;
  KilnAttachment attachment = {&instance->visual,     &instance->model->parts[part].source, part, *transform,
                               now - instance->birth, now - instance->animation_start};
  g_array_append_val(gatherer->scene->attachments, attachment);
}

void kiln_gather_still(const Gatherer *gatherer, const Visit *visit);
void kiln_gather_restless(const Gatherer *gatherer, const Visit *visit);
