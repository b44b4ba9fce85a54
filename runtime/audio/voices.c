#include "runtime/audio/audio-private.h"

enum {
  MOST_SOUNDS = 4096
};

#define INAUDIBLE 0.002f

/* A loop takes this long to follow its place from silence to full, as after a jump of the camera. */
#define FOLLOWING_SECONDS 0.6f

/* So that two loops that are about as loud do not keep taking a voice from each other. */
#define TAKEOVER_RATIO 1.25f

float kiln_sound_get_loudness(const KilnSound *sound)
{
  return sound->gain * sound->audibility * sound->fade;
}

float kiln_sound_get_share_heard(const KilnSound *sound)
{
  if (sound->voice == 0)
    return 0;
  float seconds = 0;
  alGetSourcef(sound->voice, AL_SEC_OFFSET, &seconds);
  return seconds / sound->recording->seconds;
}

static float find_audibility(const KilnAudio *audio, const KilnSound *sound)
{
  const KilnHearing *hearing = &audio->hearing;
  if (sound->region.is_region)
    return kiln_hearing_get_region_gain(hearing, sound->position, &sound->region);

  /* A brook gives nobody away, so it is heard wherever the ground is known. */
  KilnSighting needed = sound->bus == KILN_BUS_AMBIENCE ? KILN_EXPLORED : KILN_VISIBLE;
  if (sound->hides_in_fog && kiln_hearing_get_sighting(hearing, sound->position) < needed)
    return 0;
  return sound->is_positioned ? kiln_hearing_get_gain(hearing, sound->position) : 1;
}

static gboolean is_held(const KilnAudio *audio, const KilnSound *sound)
{
  return sound->is_paused ||
         (audio->is_paused && (sound->bus == KILN_BUS_EFFECTS || sound->bus == KILN_BUS_AMBIENCE));
}

static void steer_voice(const KilnAudio *audio, const KilnSound *sound)
{
  vec3s bearing =
      sound->is_positioned ? kiln_hearing_get_bearing(&audio->hearing, sound->position) : kiln_vec3(0, 0, -1);
  alSourcefv(sound->voice, AL_POSITION, bearing.raw);
  alSourcef(sound->voice, AL_GAIN,
            kiln_sound_get_loudness(sound) * kiln_audio_get_bus_gain(audio, sound->bus));
  ALint state = kiln_sound_source_get(sound->voice, AL_SOURCE_STATE);
  if (is_held(audio, sound) && state == AL_PLAYING)
    alSourcePause(sound->voice);
  else if (!is_held(audio, sound) && (state == AL_PAUSED || state == AL_INITIAL))
    alSourcePlay(sound->voice);
}

static void release_voice(KilnAudio *audio, KilnSound *sound)
{
  if (sound->voice == 0)
    return;
  alSourceRewind(sound->voice);
  alSourcei(sound->voice, AL_BUFFER, 0);
  g_array_append_val(audio->free_voices, sound->voice);
  sound->voice = 0;
}

void kiln_voices_stop(KilnAudio *audio, KilnSound *sound, float fade_seconds)
{
  if (fade_seconds > 0 && sound->voice != 0 && !is_held(audio, sound)) {
    sound->fade_seconds = fade_seconds;
    return;
  }
  release_voice(audio, sound);
  g_ptr_array_remove(audio->sounds, sound);
}

/* What would be lost with it. A sound's start matters more than its tail. */
static float get_worth(const KilnSound *sound)
{
  return kiln_sound_get_loudness(sound) * (sound->loops ? 1 : 1 - kiln_sound_get_share_heard(sound));
}

static gboolean outranks(const KilnSound *sound, const KilnSound *other, float ratio)
{
  return sound->priority != other->priority ? sound->priority > other->priority
                                            : get_worth(sound) > get_worth(other) * ratio;
}

/* Of those with a voice, and of that group unless it is NULL. */
static KilnSound *find_weakest(const KilnAudio *audio, const KilnLibraryGroup *group, int *count)
{
  KilnSound *weakest = NULL;
  *count = 0;
  for (guint i = 0; i < audio->sounds->len; i++) {
    KilnSound *sound = audio->sounds->pdata[i];
    if (sound->voice == 0 || (group != NULL && sound->group != group))
      continue;
    ++*count;
    if (weakest == NULL || outranks(weakest, sound, 1))
      weakest = sound;
  }
  return weakest;
}

/* Within the group's limit, or with NULL within the pool's. A sound that does not loop is left without a
 * voice, for the next update to drop. */
static gboolean make_room(KilnAudio *audio, const KilnSound *sound, const KilnLibraryGroup *group)
{
  int count;
  KilnSound *weakest = find_weakest(audio, group, &count);
  if (weakest == NULL || count < (group != NULL ? group->group->limit : KILN_N_VOICES))
    return TRUE;
  if (!outranks(sound, weakest, sound->loops ? TAKEOVER_RATIO : 1))
    return FALSE;
  audio->n_dropped += !weakest->loops;
  release_voice(audio, weakest);
  return TRUE;
}

static gboolean give_voice(KilnAudio *audio, KilnSound *sound)
{
  sound->recording = kiln_sound_library_load(audio->library, sound->file);
  if (sound->recording == NULL || !make_room(audio, sound, sound->group) || !make_room(audio, sound, NULL))
    return FALSE;
  if (audio->free_voices->len > 0) {
    sound->voice = g_array_index(audio->free_voices, ALuint, audio->free_voices->len - 1);
    g_array_set_size(audio->free_voices, audio->free_voices->len - 1);
  } else {
    sound->voice = kiln_sound_source_new();
  }

  alSourcei(sound->voice, AL_BUFFER, (ALint)sound->recording->buffer);
  alSourcei(sound->voice, AL_LOOPING, sound->loops);
  alSourcef(sound->voice, AL_PITCH, sound->pitch);
  alSourcei(sound->voice, AL_SOURCE_SPATIALIZE_SOFT, sound->is_positioned ? AL_TRUE : AL_AUTO_SOFT);

  /* Two regions that played the same recording in step would sound like one, through a pipe. */
  if (sound->region.is_region)
    alSourcef(sound->voice, AL_SEC_OFFSET,
              (float)g_rand_double(audio->random) * 0.9f * sound->recording->seconds);
  steer_voice(audio, sound);
  return sound->voice != 0;
}

static gboolean has_ended(const KilnSound *sound)
{
  if (sound->voice == 0)
    return !sound->loops || sound->fade_seconds > 0;
  return sound->fade <= 0 || kiln_sound_source_get(sound->voice, AL_SOURCE_STATE) == AL_STOPPED;
}

static void drop_ended(KilnAudio *audio)
{
  for (guint i = audio->sounds->len; i-- > 0;)
    if (has_ended(audio->sounds->pdata[i]))
      kiln_voices_stop(audio, audio->sounds->pdata[i], 0);
}

KilnSoundId kiln_voices_start(KilnAudio *audio, const KilnSound *wanted)
{
  g_autofree KilnSound *sound = g_memdup2(wanted, sizeof *wanted);
  sound->fade = 1;
  sound->audibility = sound->region.is_region ? 0 : find_audibility(audio, sound);
  gboolean is_audible = kiln_sound_get_loudness(sound) > INAUDIBLE;
  if ((!sound->loops && !is_audible) || audio->sounds->len >= MOST_SOUNDS ||
      !kiln_sound_device_open(&audio->device))
    return 0;

  drop_ended(audio);
  if (is_audible && !give_voice(audio, sound) && !sound->loops) {
    audio->n_dropped++;
    return 0;
  }
  sound->id = audio->last_id = MAX(audio->last_id + 1, 1);
  g_ptr_array_add(audio->sounds, g_steal_pointer(&sound));
  return audio->last_id;
}

static void update_sound(KilnAudio *audio, KilnSound *sound, float seconds)
{
  if (sound->fade_seconds > 0)
    sound->fade = is_held(audio, sound) ? 0 : fmaxf(sound->fade - seconds / sound->fade_seconds, 0);

  /* What has begun in sight is heard to its end. */
  if (!sound->loops)
    sound->hides_in_fog = FALSE;
  float change = find_audibility(audio, sound) - sound->audibility, most = seconds / FOLLOWING_SECONDS;
  sound->audibility += sound->loops ? glm_clamp(change, -most, most) : change;

  gboolean is_audible = kiln_sound_get_loudness(sound) > INAUDIBLE;
  if (sound->loops && !is_audible)
    release_voice(audio, sound);
  else if (sound->voice != 0)
    steer_voice(audio, sound);
  else if (sound->loops && !is_held(audio, sound))
    give_voice(audio, sound);
}

void kiln_voices_update(KilnAudio *audio, float seconds)
{
  for (guint i = 0; i < audio->sounds->len; i++)
    update_sound(audio, audio->sounds->pdata[i], seconds);
  drop_ended(audio);
}

gboolean kiln_voices_are_fading(const KilnAudio *audio)
{
  for (guint i = 0; i < audio->sounds->len; i++) {
    const KilnSound *sound = audio->sounds->pdata[i];
    if (sound->fade_seconds > 0 || (sound->loops && !is_held(audio, sound) &&
                                    fabsf(find_audibility(audio, sound) - sound->audibility) > INAUDIBLE))
      return TRUE;
  }
  return FALSE;
}
