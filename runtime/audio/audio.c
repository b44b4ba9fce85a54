/* The device, the buses and the music. sounds.c has the rest of audio.h. */
#include "runtime/audio/audio-private.h"

enum {
  FRAMES_BETWEEN_FEEDS = 441
};

static KilnAudio *audio_new(KilnVfs *vfs, KilnProblems *problems, KilnDeviceKind kind)
{
  KilnAudio *audio = g_new0(KilnAudio, 1);
  audio->vfs = kiln_vfs_ref(vfs);
  audio->problems = kiln_problems_ref(problems);
  audio->device.kind = kind;
  audio->library = kiln_sound_library_new(vfs, problems);
  audio->music = kiln_music_new(&audio->device, problems);
  audio->random = kind == KILN_DEVICE_LOOPBACK ? g_rand_new_with_seed(1) : g_rand_new();
  audio->sounds = g_ptr_array_new_with_free_func(g_free);
  audio->free_voices = g_array_new(FALSE, FALSE, sizeof(ALuint));
  for (KilnBus bus = 0; bus < KILN_N_BUSES; bus++)
    audio->volumes[bus] = 1;
  kiln_hearing_aim(&audio->hearing, &(KilnCamera){0}, NULL);
  return audio;
}

KilnAudio *kiln_audio_new(KilnVfs *vfs, KilnProblems *problems)
{
  return audio_new(vfs, problems, KILN_DEVICE_SPEAKERS);
}

KilnAudio *kiln_audio_new_silent(KilnVfs *vfs, KilnProblems *problems)
{
  return audio_new(vfs, problems, KILN_DEVICE_NONE);
}

KilnAudio *kiln_audio_new_loopback(KilnVfs *vfs, KilnProblems *problems)
{
  return audio_new(vfs, problems, KILN_DEVICE_LOOPBACK);
}

static void stop_sounds(KilnAudio *audio, gboolean spares_interface)
{
  kiln_sound_device_use(&audio->device);
  for (guint i = audio->sounds->len; i-- > 0;) {
    KilnSound *sound = audio->sounds->pdata[i];
    if (!spares_interface || sound->bus != KILN_BUS_INTERFACE || sound->loops)
      kiln_voices_stop(audio, sound, 0);
  }
}

void kiln_audio_free(KilnAudio *audio)
{
  if (audio == NULL)
    return;
  kiln_music_free(audio->music);
  stop_sounds(audio, FALSE);
  if (audio->free_voices->len > 0)
    alDeleteSources((ALsizei)audio->free_voices->len, (ALuint *)audio->free_voices->data);
  kiln_sound_library_free(audio->library);
  kiln_sound_device_close(&audio->device);

  kiln_hearing_set_fog(&audio->hearing, NULL);
  g_array_unref(audio->free_voices);
  g_ptr_array_unref(audio->sounds);
  g_rand_free(audio->random);
  kiln_problems_unref(audio->problems);
  kiln_vfs_unref(audio->vfs);
  g_free(audio);
}

void kiln_audio_reset(KilnAudio *audio, KilnVfs *vfs)
{
  stop_sounds(audio, vfs == NULL);
  audio->is_paused = FALSE;
  kiln_hearing_set_fog(&audio->hearing, NULL);
  if (vfs == NULL)
    return;
  kiln_vfs_ref(vfs);
  kiln_vfs_unref(audio->vfs);
  audio->vfs = vfs;
  kiln_sound_library_free(audio->library);
  audio->library = kiln_sound_library_new(vfs, audio->problems);
}

void kiln_audio_render(KilnAudio *audio, float *samples, int n_frames)
{
  g_return_if_fail(audio->device.kind == KILN_DEVICE_LOOPBACK);
  kiln_sound_device_open(&audio->device);
  for (int done = 0; done < n_frames; done += FRAMES_BETWEEN_FEEDS) {
    int count = MIN(n_frames - done, FRAMES_BETWEEN_FEEDS);
    kiln_sound_device_render(&audio->device, samples + (gsize)done * 2, count);
    kiln_music_advance(audio->music, (double)count / KILN_LOOPBACK_RATE);
  }
}

void kiln_audio_update(KilnAudio *audio, double seconds)
{
  if (kiln_sound_device_use(&audio->device))
    kiln_voices_update(audio, (float)seconds);
}

gboolean kiln_audio_is_fading(const KilnAudio *audio)
{
  return kiln_voices_are_fading(audio);
}

float kiln_audio_get_bus_gain(const KilnAudio *audio, KilnBus bus)
{
  float volume = audio->volumes[KILN_BUS_MASTER] * audio->volumes[bus];
  return volume * volume;
}

void kiln_audio_set_volume(KilnAudio *audio, KilnBus bus, float volume)
{
  g_return_if_fail(bus < KILN_N_BUSES);
  audio->volumes[bus] = fminf(fmaxf(volume, 0), 1);
  kiln_music_set_gains(audio->music, kiln_audio_get_bus_gain(audio, KILN_BUS_MUSIC),
                       kiln_audio_get_bus_gain(audio, KILN_BUS_VOICE));
  kiln_audio_update(audio, 0);
}

float kiln_audio_get_volume(const KilnAudio *audio, KilnBus bus)
{
  return audio->volumes[bus];
}

void kiln_audio_set_paused(KilnAudio *audio, gboolean paused)
{
  if (audio->is_paused == paused)
    return;
  audio->is_paused = paused;
  kiln_audio_update(audio, 0);
}

void kiln_audio_listen(KilnAudio *audio, const KilnCamera *camera, const KilnTerrain *terrain)
{
  kiln_hearing_aim(&audio->hearing, camera, terrain);
}

void kiln_audio_set_fog(KilnAudio *audio, const KilnFog *fog)
{
  kiln_hearing_set_fog(&audio->hearing, fog);
}

void kiln_audio_play_music(KilnAudio *audio, const char *const *names, const KilnMusicOptions *options)
{
  kiln_music_play(audio->music, audio->vfs, names, options != NULL ? options : &(KilnMusicOptions){0});
}

void kiln_audio_pause_music(KilnAudio *audio, gboolean paused)
{
  kiln_music_pause(audio->music, paused);
}

void kiln_audio_stop_music(KilnAudio *audio, float fade_seconds)
{
  kiln_music_stop(audio->music, fade_seconds);
}

const char *kiln_audio_get_music(KilnAudio *audio, double *seconds)
{
  return kiln_music_get_track(audio->music, seconds);
}

void kiln_audio_play_soundtrack(KilnAudio *audio, gconstpointer owner, GBytes *ogg)
{
  kiln_music_play_soundtrack(audio->music, owner, ogg);
}

void kiln_audio_pause_soundtrack(KilnAudio *audio, gconstpointer owner, gboolean paused)
{
  kiln_music_pause_soundtrack(audio->music, owner, paused);
}
