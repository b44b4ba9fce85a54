#include "runtime/audio/audio.h"

#include "runtime/render/view.h"
#include "shared/formats/sound.h"

#include <AL/al.h>
#include <AL/alc.h>

enum {
  N_VOICES = 32
};

/* Within this many metres of the camera a sound is at full volume. */
#define FULL_VOLUME_DISTANCE 25.0f

struct KilnAudio {
  KilnVfs *vfs;
  KilnProblems *problems;
  gboolean has_tried_device; /* The device is opened for the first sound, since that can be slow. */
  ALCdevice *device;
  ALCcontext *context;
  ALuint voices[N_VOICES];
  KilnEntityId emitters[N_VOICES]; /* Whose sound each voice last played, or 0. */
  GHashTable *groups;              /* Interned path to KilnSoundGroup, or to NULL for a broken one. */
  GHashTable *buffers;             /* Interned path to buffer name; 0 for a broken file. */
  GRand *random;                   /* Cosmetic, and apart from the simulation's. */
  KilnCamera listener;
};

KilnAudio *kiln_audio_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnAudio *audio = g_new0(KilnAudio, 1);
  audio->vfs = kiln_vfs_ref(vfs);
  audio->problems = kiln_problems_ref(problems);
  audio->groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_sound_group_free);
  audio->buffers = g_hash_table_new(NULL, NULL);
  audio->random = g_rand_new();
  return audio;
}

static void delete_buffer(gpointer path, gpointer name, gpointer unused)
{
  ALuint buffer = GPOINTER_TO_UINT(name);
  alDeleteBuffers(1, &buffer);
}

void kiln_audio_free(KilnAudio *audio)
{
  if (audio->context != NULL) {
    alcMakeContextCurrent(audio->context);
    alDeleteSources(N_VOICES, audio->voices);
    g_hash_table_foreach(audio->buffers, delete_buffer, NULL);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(audio->context);
  }
  g_clear_pointer(&audio->device, alcCloseDevice);
  g_rand_free(audio->random);
  g_hash_table_unref(audio->buffers);
  g_hash_table_unref(audio->groups);
  kiln_problems_unref(audio->problems);
  kiln_vfs_unref(audio->vfs);
  g_free(audio);
}

static gboolean use_context(KilnAudio *audio)
{
  return audio->context != NULL && alcMakeContextCurrent(audio->context);
}

/* OpenAL is right-handed, so z changes sign on the way in. */
void kiln_audio_set_listener(KilnAudio *audio, const KilnCamera *camera)
{
  audio->listener = *camera;
  if (!use_context(audio))
    return;
  KilnCameraAxes axes = kiln_camera_get_axes(camera);
  const float orientation[] = {axes.forward.x, axes.forward.y, -axes.forward.z,
                               axes.up.x,      axes.up.y,      -axes.up.z};
  alListener3f(AL_POSITION, camera->eye.x, camera->eye.y, -camera->eye.z);
  alListenerfv(AL_ORIENTATION, orientation);
}

static void open_device(KilnAudio *audio)
{
  audio->has_tried_device = TRUE;
  audio->device = alcOpenDevice(NULL);
  audio->context = audio->device != NULL ? alcCreateContext(audio->device, NULL) : NULL;
  if (use_context(audio))
    alGenSources(N_VOICES, audio->voices);
  kiln_audio_set_listener(audio, &audio->listener);
}

static const KilnSoundGroup *get_group(KilnAudio *audio, KilnReference reference)
{
  if (!g_hash_table_contains(audio->groups, reference.path)) {
    g_autoptr(GError) error = NULL;
    g_hash_table_insert(audio->groups, (gpointer)reference.path,
                        kiln_sound_group_load(audio->vfs, reference.path, audio->problems, &error));
    if (error != NULL)
      kiln_problems_add_error(audio->problems, error, reference.origin);
  }
  return g_hash_table_lookup(audio->groups, reference.path);
}

static ALuint get_buffer(KilnAudio *audio, KilnReference reference)
{
  if (!g_hash_table_contains(audio->buffers, reference.path)) {
    g_autoptr(GError) error = NULL;
    int channels, rate;
    ALuint buffer = 0;
    g_autoptr(GBytes) samples = kiln_sound_load(audio->vfs, reference.path, &channels, &rate, &error);
    if (samples != NULL) {
      alGenBuffers(1, &buffer);
      alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                   g_bytes_get_data(samples, NULL), (ALsizei)g_bytes_get_size(samples), rate);
    } else {
      kiln_problems_add_error(audio->problems, error, reference.origin);
    }
    g_hash_table_insert(audio->buffers, (gpointer)reference.path, GUINT_TO_POINTER(buffer));
  }
  return GPOINTER_TO_UINT(g_hash_table_lookup(audio->buffers, reference.path));
}

static ALint get_state(ALuint voice)
{
  ALint state;
  alGetSourcei(voice, AL_SOURCE_STATE, &state);
  return state;
}

/* 0 if all are in use. */
static ALuint take_free_voice(KilnAudio *audio, KilnEntityId emitter)
{
  for (int i = 0; i < N_VOICES; i++) {
    if (get_state(audio->voices[i]) != AL_INITIAL && get_state(audio->voices[i]) != AL_STOPPED)
      continue;
    audio->emitters[i] = emitter;
    return audio->voices[i];
  }
  return 0;
}

static void steer_voices(KilnAudio *audio, const KilnSoundEvent *event)
{
  for (int i = 0; i < N_VOICES; i++) {
    if (audio->emitters[i] != event->emitter || !use_context(audio))
      continue;
    ALint is_relative;
    alGetSourcei(audio->voices[i], AL_SOURCE_RELATIVE, &is_relative);
    if (event->action == KILN_SOUND_STOP)
      alSourceStop(audio->voices[i]);
    else if (!is_relative)
      alSource3f(audio->voices[i], AL_POSITION, event->x, event->y, -event->z);
  }
}

void kiln_audio_reset(KilnAudio *audio, KilnVfs *vfs)
{
  for (int i = 0; i < N_VOICES && use_context(audio); i++) {
    alSourceStop(audio->voices[i]);
    alSourcei(audio->voices[i], AL_BUFFER, 0);
  }
  if (vfs == NULL)
    return;
  if (use_context(audio))
    g_hash_table_foreach(audio->buffers, delete_buffer, NULL);
  g_hash_table_remove_all(audio->buffers);
  g_hash_table_remove_all(audio->groups);
  kiln_vfs_unref(audio->vfs);
  audio->vfs = kiln_vfs_ref(vfs);
}

void kiln_audio_stop_unowned(KilnAudio *audio)
{
  steer_voices(audio, &(KilnSoundEvent){.action = KILN_SOUND_STOP});
}

static float pick_between(KilnAudio *audio, const float range[2])
{
  return glm_lerp(range[0], range[1], (float)g_rand_double(audio->random));
}

static void play_group(KilnAudio *audio, const KilnSoundGroup *group, const KilnSoundEvent *event)
{
  if (group == NULL || group->sounds->len == 0)
    return;
  if (!audio->has_tried_device)
    open_device(audio);
  if (!use_context(audio))
    return;

  int choice = g_rand_int_range(audio->random, 0, (gint32)group->sounds->len);
  ALuint buffer = get_buffer(audio, g_array_index(group->sounds, KilnReference, choice));
  ALuint voice = take_free_voice(audio, event->emitter);
  if (buffer == 0 || voice == 0)
    return;

  gboolean is_positioned = event->is_positioned && group->is_positioned;
  vec3s place = is_positioned ? kiln_vec3(event->x, event->y, -event->z) : glms_vec3_zero();
  alSourcei(voice, AL_BUFFER, (ALint)buffer);
  alSourcei(voice, AL_LOOPING, group->looping);
  alSourcei(voice, AL_SOURCE_RELATIVE, !is_positioned);
  alSourcefv(voice, AL_POSITION, place.raw);
  alSourcef(voice, AL_REFERENCE_DISTANCE, FULL_VOLUME_DISTANCE);
  alSourcef(voice, AL_GAIN, glm_clamp_zo(pick_between(audio, group->gain)));
  alSourcef(voice, AL_PITCH, pick_between(audio, group->pitch));
  alSourcePlay(voice);
}

void kiln_audio_play(KilnAudio *audio, const KilnSoundEvent *event)
{
  if (event->action == KILN_SOUND_PLAY)
    play_group(audio, get_group(audio, event->group), event);
  else
    steer_voices(audio, event);
}

void kiln_audio_play_file(KilnAudio *audio, KilnReference file, KilnEntityId emitter)
{
  g_autoptr(GArray) sounds = g_array_append_val(g_array_new(FALSE, FALSE, sizeof file), file);
  play_group(audio, &(KilnSoundGroup){sounds, .gain = {1, 1}, .pitch = {1, 1}},
             &(KilnSoundEvent){.emitter = emitter});
}

static const char *find_buffer_path(KilnAudio *audio, ALint buffer)
{
  GHashTableIter iter;
  gpointer path, name;
  g_hash_table_iter_init(&iter, audio->buffers);
  while (g_hash_table_iter_next(&iter, &path, &name))
    if (GPOINTER_TO_INT(name) == buffer)
      return path;
  return NULL;
}

const char *kiln_audio_get_playing(KilnAudio *audio, KilnEntityId emitter, float *share)
{
  for (int i = 0; i < N_VOICES; i++) {
    if (audio->emitters[i] != emitter || !use_context(audio) || get_state(audio->voices[i]) != AL_PLAYING)
      continue;
    ALint buffer, heard, size;
    alGetSourcei(audio->voices[i], AL_BUFFER, &buffer);
    alGetSourcei(audio->voices[i], AL_BYTE_OFFSET, &heard);
    alGetBufferi((ALuint)buffer, AL_SIZE, &size);
    *share = (float)heard / (float)MAX(size, 1);
    return find_buffer_path(audio, buffer);
  }
  return NULL;
}

void kiln_audio_set_paused(KilnAudio *audio, gboolean paused)
{
  if (!use_context(audio))
    return;
  for (int i = 0; i < N_VOICES; i++) {
    if (paused)
      alSourcePause(audio->voices[i]);
    else if (get_state(audio->voices[i]) == AL_PAUSED)
      alSourcePlay(audio->voices[i]);
  }
}
