/* Turns the world's events, and requests by name, into sounds for the pool of voices. */
#include "runtime/audio/audio-private.h"
#include "runtime/audio/names.h"

#define REGION_FADE_SECONDS 1.0f

/* Above the usual, since a player misses a click or a whole landscape sooner than one sword among many. */
enum {
  BACKGROUND_PRIORITY = 80,
  INTERFACE_PRIORITY = 100
};

static float pick_between(KilnAudio *audio, const float range[2])
{
  return glm_lerp(range[0], range[1], (float)g_rand_double(audio->random));
}

/* Draws a file, which is never the same twice in a row, and its gain and pitch. */
static KilnSound draw_sound(KilnAudio *audio, KilnLibraryGroup *entry)
{
  const KilnSoundGroup *group = entry->group;
  guint count = group->sounds->len, choice = g_rand_int_range(audio->random, 0, (gint32)count);
  if (choice == entry->last_choice && count > 1)
    choice = (choice + g_rand_int_range(audio->random, 1, (gint32)count)) % count;
  entry->last_choice = choice;
  return (KilnSound){.group = entry,
                     .file = g_array_index(group->sounds, KilnReference, choice),
                     .bus = group->bus,
                     .priority = group->priority,
                     .gain = glm_clamp_zo(pick_between(audio, group->gain)),
                     .pitch = glm_clamp(pick_between(audio, group->pitch), 0.05f, 10),
                     .loops = group->looping};
}

static void choose_bus(KilnSound *sound, KilnBus usual)
{
  if (sound->bus == KILN_BUS_MASTER)
    sound->bus = sound->loops && !sound->is_positioned ? KILN_BUS_AMBIENCE : usual;
  if (sound->priority == KILN_USUAL_SOUND_PRIORITY && sound->bus != KILN_BUS_EFFECTS)
    sound->priority = sound->bus == KILN_BUS_AMBIENCE ? BACKGROUND_PRIORITY : INTERFACE_PRIORITY;
}

static void start_event(KilnAudio *audio, const KilnSoundEvent *event)
{
  const char *path = event->group.path;
  if (path == NULL)
    return;
  const char *bare_name = kiln_sound_get_bare_name(path);
  KilnLibraryGroup *entry = bare_name != NULL
                                ? kiln_sound_library_find(audio->library, bare_name, event->group.origin)
                                : kiln_sound_library_open(audio->library, event->group);
  if (entry == NULL)
    return;

  KilnSound sound = draw_sound(audio, entry);
  sound.is_from_world = TRUE;
  sound.emitter = event->emitter;
  sound.region = event->region;
  sound.loops |= event->region.is_region;
  sound.position = kiln_vec3(event->x, event->y, event->z);
  sound.is_positioned = event->is_positioned && entry->group->is_positioned;
  sound.hides_in_fog = sound.loops ? sound.is_positioned : event->is_positioned;
  choose_bus(&sound, KILN_BUS_EFFECTS);
  kiln_voices_start(audio, &sound);
}

void kiln_audio_play(KilnAudio *audio, const KilnSoundEvent *event)
{
  if (event->action == KILN_SOUND_PLAY) {
    start_event(audio, event);
    return;
  }
  kiln_sound_device_use(&audio->device);
  for (guint i = audio->sounds->len; i-- > 0;) {
    KilnSound *sound = audio->sounds->pdata[i];
    if (!sound->is_from_world || sound->emitter != event->emitter ||
        sound->region.is_region != event->region.is_region)
      continue;
    if (event->action == KILN_SOUND_STOP) {
      kiln_voices_stop(audio, sound, sound->region.is_region ? REGION_FADE_SECONDS : 0);
    } else {
      sound->position = kiln_vec3(event->x, event->y, event->z);
      sound->region = event->region;
    }
  }
}

void kiln_audio_stop_unowned(KilnAudio *audio)
{
  kiln_audio_play(audio, &(KilnSoundEvent){.action = KILN_SOUND_STOP});
}

void kiln_audio_play_file(KilnAudio *audio, KilnReference file, KilnEntityId emitter)
{
  KilnLibraryGroup *entry = kiln_sound_library_open(audio->library, file);
  if (entry == NULL)
    return;
  KilnSound sound = draw_sound(audio, entry);
  sound.is_from_world = TRUE;
  sound.emitter = emitter;
  choose_bus(&sound, KILN_BUS_EFFECTS);
  kiln_voices_start(audio, &sound);
}

const char *kiln_audio_get_playing(KilnAudio *audio, KilnEntityId emitter, float *share)
{
  kiln_audio_update(audio, 0);
  for (guint i = 0; i < audio->sounds->len; i++) {
    const KilnSound *sound = audio->sounds->pdata[i];
    if (sound->is_from_world && sound->emitter == emitter && sound->voice != 0) {
      *share = kiln_sound_get_share_heard(sound);
      return sound->file.path;
    }
  }
  return NULL;
}

KilnSoundId kiln_audio_play_sound(KilnAudio *audio, const char *name, const KilnSoundOptions *options)
{
  static const KilnSoundOptions usual;
  if (options == NULL)
    options = &usual;
  KilnLibraryGroup *entry = kiln_sound_library_find(audio->library, name, options->origin);
  if (entry == NULL)
    return 0;

  KilnSound sound = draw_sound(audio, entry);
  if (options->gain > 0)
    sound.gain = fminf(sound.gain * options->gain, 1);
  if (options->pitch > 0)
    sound.pitch = glm_clamp(sound.pitch * options->pitch, 0.05f, 10);
  if (options->bus != KILN_BUS_MASTER)
    sound.bus = options->bus;
  sound.loops |= options->loops;
  sound.is_positioned = options->is_positioned && entry->group->is_positioned;
  sound.position = options->position;
  choose_bus(&sound, sound.is_positioned ? KILN_BUS_EFFECTS : KILN_BUS_INTERFACE);
  if (options->priority > 0)
    sound.priority = options->priority;
  return kiln_voices_start(audio, &sound);
}

static KilnSound *find_sound(KilnAudio *audio, KilnSoundId id)
{
  for (guint i = 0; i < audio->sounds->len; i++) {
    KilnSound *sound = audio->sounds->pdata[i];
    if (sound->id == id && kiln_sound_device_use(&audio->device))
      return sound;
  }
  return NULL;
}

void kiln_audio_pause_sound(KilnAudio *audio, KilnSoundId id, gboolean paused)
{
  KilnSound *sound = find_sound(audio, id);
  if (sound == NULL)
    return;
  sound->is_paused = paused;
  kiln_audio_update(audio, 0);
}

void kiln_audio_stop_sound(KilnAudio *audio, KilnSoundId id, float fade_seconds)
{
  KilnSound *sound = find_sound(audio, id);
  if (sound != NULL)
    kiln_voices_stop(audio, sound, fade_seconds);
}

void kiln_audio_move_sound(KilnAudio *audio, KilnSoundId id, vec3s position)
{
  KilnSound *sound = find_sound(audio, id);
  if (sound != NULL)
    sound->position = position;
}

gboolean kiln_audio_is_playing(KilnAudio *audio, KilnSoundId id)
{
  kiln_audio_update(audio, 0);
  return find_sound(audio, id) != NULL;
}

void kiln_audio_load_sound(KilnAudio *audio, const char *name, KilnOrigin origin)
{
  const KilnLibraryGroup *entry = kiln_sound_library_find(audio->library, name, origin);
  if (entry == NULL || !kiln_sound_device_open(&audio->device))
    return;
  for (guint i = 0; i < entry->group->sounds->len; i++)
    kiln_sound_library_load(audio->library, g_array_index(entry->group->sounds, KilnReference, i));
}

void kiln_audio_unload_sound(KilnAudio *audio, const char *name, KilnOrigin origin)
{
  const KilnLibraryGroup *entry = kiln_sound_library_find(audio->library, name, origin);
  if (entry == NULL || !kiln_sound_device_use(&audio->device))
    return;
  for (guint i = 0; i < entry->group->sounds->len; i++) {
    const char *path = g_array_index(entry->group->sounds, KilnReference, i).path;
    for (guint j = audio->sounds->len; j-- > 0;) {
      KilnSound *sound = audio->sounds->pdata[j];
      if (sound->file.path == path)
        kiln_voices_stop(audio, sound, 0);
    }
    kiln_sound_library_unload(audio->library, path);
  }
}
