#include "runtime/audio/music.h"

#include "runtime/audio/names.h"
#include "runtime/audio/stream.h"

enum {
  FEED_MICROSECONDS = 20000,
  MOST_FADING = 3
};

typedef struct {
  const char *name, *path; /* Interned. */
} Track;

typedef struct {
  KilnSoundStream *stream;
  float level; /* From 0 to 1. */
  float fade_seconds;
} Deck;

struct KilnMusic {
  KilnSoundDevice *device;
  KilnProblems *problems;
  GThread *thread;
  GMutex lock; /* Over everything below. */
  GCond has_work;
  gboolean is_closing;

  KilnVfs *vfs;
  GArray *tracks; /* Track. Empty when nothing plays. */
  GArray *wanted; /* The tracks as they were asked for, with any that turn out to be broken. */
  guint current;
  KilnMusicOptions options;
  gboolean is_paused;
  Deck deck;
  GArray *fading; /* Deck. */
  float music_gain, soundtrack_gain;

  KilnSoundStream *soundtrack;
  gconstpointer soundtrack_owner;
  gboolean is_soundtrack_paused;
};

static void clear_deck(gpointer data)
{
  Deck *deck = data;
  g_clear_pointer(&deck->stream, kiln_sound_stream_free);
}

KilnMusic *kiln_music_new(KilnSoundDevice *device, KilnProblems *problems)
{
  KilnMusic *music = g_new0(KilnMusic, 1);
  music->device = device;
  music->problems = kiln_problems_ref(problems);
  g_mutex_init(&music->lock);
  g_cond_init(&music->has_work);
  music->tracks = g_array_new(FALSE, FALSE, sizeof(Track));
  music->wanted = g_array_new(FALSE, FALSE, sizeof(Track));
  music->fading = g_array_new(FALSE, FALSE, sizeof(Deck));
  g_array_set_clear_func(music->fading, clear_deck);
  music->music_gain = music->soundtrack_gain = 1;
  return music;
}

void kiln_music_free(KilnMusic *music)
{
  g_mutex_lock(&music->lock);
  music->is_closing = TRUE;
  g_cond_signal(&music->has_work);
  g_mutex_unlock(&music->lock);
  if (music->thread != NULL)
    g_thread_join(music->thread);

  kiln_sound_device_use(music->device);
  clear_deck(&music->deck);
  kiln_sound_stream_free(music->soundtrack);
  g_array_unref(music->fading);
  g_array_unref(music->tracks);
  g_array_unref(music->wanted);
  g_clear_pointer(&music->vfs, kiln_vfs_unref);
  g_cond_clear(&music->has_work);
  g_mutex_clear(&music->lock);
  kiln_problems_unref(music->problems);
  g_free(music);
}

static Track *get_track(KilnMusic *music, guint index)
{
  return &g_array_index(music->tracks, Track, index);
}

/* The track that was last is not put first, so that none is heard twice in a row. */
static void shuffle(KilnMusic *music, gboolean avoids_last)
{
  gint32 count = (gint32)music->tracks->len;
  for (gint32 i = 0; i + 1 < count; i++) {
    Track *other = get_track(music, g_random_int_range(i, i == 0 && avoids_last ? count - 1 : count));
    Track moved = *other;
    *other = *get_track(music, i);
    *get_track(music, i) = moved;
  }
}

static void fade_out(KilnMusic *music, float seconds)
{
  if (music->deck.stream == NULL)
    return;
  if (music->fading->len == MOST_FADING)
    g_array_remove_index(music->fading, 0);
  music->deck.fade_seconds = music->is_paused ? 0 : seconds;
  g_array_append_val(music->fading, music->deck);
  music->deck = (Deck){0};
}

/* Starts the current track. One that cannot be played is reported, and leaves the list. */
static void start_track(KilnMusic *music, float fade_seconds)
{
  gboolean fades_in = music->deck.stream != NULL || music->fading->len > 0;
  fade_out(music, fade_seconds);
  while (music->deck.stream == NULL && music->tracks->len > 0) {
    if (music->current == music->tracks->len && music->options.plays_once) {
      g_array_set_size(music->tracks, 0);
      break;
    }
    if (music->current == music->tracks->len && music->options.shuffles)
      shuffle(music, TRUE);
    music->current %= music->tracks->len;

    g_autoptr(GError) error = NULL;
    const char *path = get_track(music, music->current)->path;
    g_autoptr(GBytes) ogg = kiln_vfs_read(music->vfs, path, &error);
    gboolean loops = music->tracks->len == 1 && !music->options.plays_once;
    music->deck = (Deck){ogg != NULL ? kiln_sound_stream_new(path, ogg, loops, &error) : NULL,
                         fades_in ? 0 : 1, fade_seconds};
    if (music->deck.stream == NULL) {
      kiln_problems_add_error(music->problems, error, music->options.origin);
      g_array_remove_index(music->tracks, music->current);
    }
  }
}

/* Along a quarter of a sine, so that two tracks together keep their power. FALSE once it has ended. */
static gboolean feed_deck(KilnMusic *music, Deck *deck, double seconds, float direction)
{
  float step = deck->fade_seconds > 0 ? (float)seconds / deck->fade_seconds : 1;
  deck->level = glm_clamp_zo(deck->level + direction * step);
  return (direction > 0 || deck->level > 0) &&
         kiln_sound_stream_feed(deck->stream, music->music_gain * sinf(deck->level * KILN_PI / 2),
                                music->is_paused);
}

static void feed_playlist(KilnMusic *music, double seconds)
{
  KilnSoundStream *stream = music->deck.stream;
  gboolean has_ended = !feed_deck(music, &music->deck, seconds, 1);
  gboolean has_next =
      music->options.plays_once ? music->current + 1 < music->tracks->len : music->tracks->len > 1;
  double length = kiln_sound_stream_get_length(stream),
         overlap = fmin(music->options.fade_seconds, length / 3);
  if (has_ended)
    clear_deck(&music->deck);
  else if (!has_next || kiln_sound_stream_get_time(stream) < length - overlap)
    return;
  music->current++;
  start_track(music, (float)overlap);
  if (music->deck.stream != NULL)
    feed_deck(music, &music->deck, 0, 1);
}

static void feed(KilnMusic *music, double seconds)
{
  if (!kiln_sound_device_use(music->device))
    return;
  if (music->is_paused)
    seconds = 0;
  for (guint i = music->fading->len; i-- > 0;)
    if (!feed_deck(music, &g_array_index(music->fading, Deck, i), seconds, -1))
      g_array_remove_index(music->fading, i);
  if (music->deck.stream != NULL)
    feed_playlist(music, seconds);
  if (music->soundtrack != NULL &&
      !kiln_sound_stream_feed(music->soundtrack, music->soundtrack_gain, music->is_soundtrack_paused))
    g_clear_pointer(&music->soundtrack, kiln_sound_stream_free);
}

static gboolean is_idle(const KilnMusic *music)
{
  return (music->is_paused || (music->deck.stream == NULL && music->fading->len == 0)) &&
         (music->is_soundtrack_paused || music->soundtrack == NULL);
}

static gpointer keep_feeding(gpointer data)
{
  KilnMusic *music = data;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  gint64 last_time = g_get_monotonic_time();
  while (!music->is_closing) {
    if (is_idle(music)) {
      g_cond_wait(&music->has_work, &music->lock);
      last_time = g_get_monotonic_time();
      continue;
    }
    g_cond_wait_until(&music->has_work, &music->lock, last_time + FEED_MICROSECONDS);
    gint64 now = g_get_monotonic_time();
    feed(music, (double)(now - last_time) / G_USEC_PER_SEC);
    last_time = now;
  }
  kiln_sound_device_leave(music->device);
  return NULL;
}

/* Makes a change heard at once. */
static void apply(KilnMusic *music)
{
  feed(music, 0);
  if (music->thread == NULL && music->device->kind == KILN_DEVICE_SPEAKERS && !is_idle(music))
    music->thread = g_thread_new("music", keep_feeding, music);
  g_cond_signal(&music->has_work);
}

void kiln_music_advance(KilnMusic *music, double seconds)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  feed(music, seconds);
}

void kiln_music_set_gains(KilnMusic *music, float music_gain, float soundtrack_gain)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  music->music_gain = music_gain;
  music->soundtrack_gain = soundtrack_gain;
  apply(music);
}

static GArray *find_tracks(KilnMusic *music, KilnVfs *vfs, const char *const *names, KilnOrigin origin)
{
  GArray *tracks = g_array_new(FALSE, FALSE, sizeof(Track));
  for (; *names != NULL; names++) {
    g_autoptr(GError) error = NULL;
    const char *path = kiln_find_music(vfs, *names, &error);
    if (path != NULL)
      g_array_append_vals(tracks, &(Track){g_intern_string(*names), path}, 1);
    else
      kiln_problems_add_error(music->problems, error, origin);
  }
  return tracks;
}

static gboolean holds_all_of(const GArray *tracks, const GArray *others)
{
  for (guint i = 0; i < others->len; i++) {
    guint j = 0;
    while (j < tracks->len && g_array_index(tracks, Track, j).path != g_array_index(others, Track, i).path)
      j++;
    if (j == tracks->len)
      return FALSE;
  }
  return TRUE;
}

void kiln_music_play(KilnMusic *music, KilnVfs *vfs, const char *const *names,
                     const KilnMusicOptions *options)
{
  g_autoptr(GArray) tracks = find_tracks(music, vfs, names, options->origin);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  gboolean is_same = music->tracks->len > 0 && holds_all_of(music->wanted, tracks) &&
                     holds_all_of(tracks, music->wanted) && options->plays_once == music->options.plays_once;
  if (!is_same) {
    g_array_append_vals(g_array_set_size(music->wanted, 0), tracks->data, tracks->len);
    g_array_append_vals(g_array_set_size(music->tracks, 0), tracks->data, tracks->len);
    g_clear_pointer(&music->vfs, kiln_vfs_unref);
    music->vfs = kiln_vfs_ref(vfs);
    music->options = *options;
    music->current = 0;
    if (options->shuffles)
      shuffle(music, FALSE);
    if (kiln_sound_device_open(music->device))
      start_track(music, options->fade_seconds);
  }
  music->is_paused = FALSE;
  apply(music);
}

void kiln_music_pause(KilnMusic *music, gboolean paused)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  music->is_paused = paused;
  apply(music);
}

void kiln_music_stop(KilnMusic *music, float fade_seconds)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  kiln_sound_device_use(music->device);
  g_array_set_size(music->tracks, 0);
  fade_out(music, fade_seconds);
  apply(music);
}

const char *kiln_music_get_track(KilnMusic *music, double *seconds)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  if (seconds != NULL)
    *seconds = music->deck.stream != NULL && kiln_sound_device_use(music->device)
                   ? kiln_sound_stream_get_time(music->deck.stream)
                   : 0;
  return music->tracks->len > 0 ? get_track(music, music->current)->name : NULL;
}

void kiln_music_play_soundtrack(KilnMusic *music, gconstpointer owner, GBytes *ogg)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  if ((ogg == NULL && owner != music->soundtrack_owner) || !kiln_sound_device_open(music->device))
    return;
  kiln_sound_stream_free(music->soundtrack);
  music->soundtrack = ogg != NULL ? kiln_sound_stream_new(NULL, ogg, FALSE, NULL) : NULL;
  music->soundtrack_owner = ogg != NULL ? owner : NULL;
  music->is_soundtrack_paused = FALSE;
  apply(music);
}

void kiln_music_pause_soundtrack(KilnMusic *music, gconstpointer owner, gboolean paused)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&music->lock);
  if (owner != music->soundtrack_owner || paused == music->is_soundtrack_paused)
    return;
  music->is_soundtrack_paused = paused;
  apply(music);
}
