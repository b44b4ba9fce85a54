#include "runtime/sim/world-private.h"

typedef struct {
  KilnEntity *entity;
  KilnReference sound;
  gboolean is_playing;

  const char *sounding; /* The group that the output has been told to play, or NULL. */
  gboolean must_restart;
} SoundEmitter;

static const KilnField fields[] = {
    {.key = "Sound",
     .type = KILN_FIELD_FILE,
     .folder = "audio/",
     .help = N_("The sound group. One that loops plays until it is stopped"),
     .offset = offsetof(SoundEmitter, sound)},
    {.key = "Playing",
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off, it waits for the action Play"),
     .offset = offsetof(SoundEmitter, is_playing)},
};

static const char *const actions[] = {"Play", "Stop", NULL};

static void withdraw(KilnWorld *world, void *component)
{
  SoundEmitter *emitter = component;
  KilnSoundEvent stop = {KILN_SOUND_STOP, emitter->entity->id};
  if (emitter->sounding != NULL)
    g_array_append_val(world->unpublished->sounds, stop);
  emitter->sounding = NULL;
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  SoundEmitter *emitter = component;
  const char *wanted = emitter->is_playing ? emitter->sound.path : NULL;
  if (wanted != emitter->sounding || emitter->must_restart)
    withdraw(world, emitter);
  emitter->must_restart = FALSE;
  if (wanted == NULL)
    return;

  KilnVector place = kiln_position_get_vector(world, position);
  KilnSoundEvent event = {emitter->sounding != NULL ? KILN_SOUND_MOVE : KILN_SOUND_PLAY,
                          emitter->entity->id,
                          emitter->sound,
                          TRUE,
                          (float)place.x,
                          (float)place.y,
                          (float)place.z};
  g_array_append_val(world->unpublished->sounds, event);
  emitter->sounding = wanted;
}

static void act(void *component, const char *action)
{
  SoundEmitter *emitter = component;
  emitter->is_playing = emitter->must_restart = g_str_equal(action, "Play");
}

const KilnNativeType kiln_sound_emitter_type = {
    .description = {"SoundEmitter", N_("Plays a sound that moves with it, and ends when it does"), 1, fields,
                    G_N_ELEMENTS(fields), .actions = actions},
    .size = sizeof(SoundEmitter),
    .update = update,
    .withdraw = withdraw,
    .act = act,
};
