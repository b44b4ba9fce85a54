#include "runtime/sim/world-private.h"

typedef struct {
  KilnEntity *entity;
  KilnReference sound;
  double radius, width, depth, fade, volume;
  gboolean is_playing;

  const char *sounding; /* The group that the output has been told to play, or NULL. */
} AmbienceRegion;

static const KilnField fields[] = {
    {.key = "Sound",
     .type = KILN_FIELD_FILE,
     .folder = "audio/",
     .help = N_("The sound group, which is played in a loop"),
     .offset = offsetof(AmbienceRegion, sound)},
    KILN_LENGTH_FIELD(AmbienceRegion, radius, "Radius", 0, .initial = "15",
                      .help = N_("Of the region, when that is round")),
    KILN_LENGTH_FIELD(AmbienceRegion, width, "Width", 0,
                      .help = N_("From side to side; with a depth, it makes the region a box")),
    KILN_LENGTH_FIELD(AmbienceRegion, depth, "Depth", 0, .help = N_("From front to back")),
    KILN_LENGTH_FIELD(AmbienceRegion, fade, "Fade", 0, .initial = "15",
                      .help = N_("How far outside the region it can still be heard")),
    {.key = "Volume",
     .type = KILN_FIELD_NUMBER,
     .min = 0,
     .max = 1,
     .initial = "1",
     .help = N_("Against the group's own"),
     .offset = offsetof(AmbienceRegion, volume)},
    {.key = "Playing",
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off, it waits for the action Play"),
     .offset = offsetof(AmbienceRegion, is_playing)},
};

static const char *const actions[] = {"Play", "Stop", NULL};

static void withdraw(KilnWorld *world, void *component)
{
  AmbienceRegion *ambience = component;
  KilnSoundEvent stop = {KILN_SOUND_STOP, ambience->entity->id, .region.is_region = TRUE};
  if (ambience->sounding != NULL)
    g_array_append_val(world->unpublished->sounds, stop);
  ambience->sounding = NULL;
}

static KilnSoundRegion describe(const AmbienceRegion *ambience, const KilnPosition *position)
{
  KilnSoundRegion region = {TRUE, .yaw = (float)position->yaw, .fade = (float)ambience->fade,
                            .gain = (float)ambience->volume};
  if (ambience->width > 0 && ambience->depth > 0) {
    region.half_width = (float)(ambience->width * position->scale / 2);
    region.half_depth = (float)(ambience->depth * position->scale / 2);
  } else {
    region.radius = (float)(ambience->radius * position->scale);
  }
  return region;
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  AmbienceRegion *ambience = component;
  const char *wanted = ambience->is_playing ? ambience->sound.path : NULL;
  if (wanted != ambience->sounding)
    withdraw(world, ambience);
  if (wanted == NULL)
    return;

  KilnVector place = kiln_position_get_vector(world, position);
  KilnSoundEvent event = {.action = ambience->sounding != NULL ? KILN_SOUND_MOVE : KILN_SOUND_PLAY,
                          .emitter = ambience->entity->id,
                          .group = ambience->sound,
                          .x = (float)place.x,
                          .y = (float)place.y,
                          .z = (float)place.z,
                          .region = describe(ambience, position)};
  g_array_append_val(world->unpublished->sounds, event);
  ambience->sounding = wanted;
}

static void act(void *component, const char *action)
{
  AmbienceRegion *ambience = component;
  ambience->is_playing = g_str_equal(action, "Play");
}

const KilnNativeType kiln_ambience_region_type = {
    .description = {"AmbienceRegion", N_("Plays a sound all around while the camera looks into an area"), 1,
                    fields, G_N_ELEMENTS(fields), .actions = actions},
    .size = sizeof(AmbienceRegion),
    .update = update,
    .withdraw = withdraw,
    .act = act,
};
