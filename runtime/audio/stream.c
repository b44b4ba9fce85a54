#include "runtime/audio/stream.h"

#include "shared/base/error.h"

#include <math.h>
#include <stdio.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
  N_BUFFERS = 6,
  BUFFER_BYTES = 32768
};

struct KilnSoundStream {
  GBytes *ogg;
  gsize position;
  OggVorbis_File file;
  int channels, rate;
  double length;
  gboolean loops, is_decoded;

  ALuint source, buffers[N_BUFFERS];
  guint n_queued, n_unqueued; /* Ever; buffers are used in turn. */
  gint64 frames_unqueued;
};

static gsize read_bytes(void *buffer, gsize size, gsize count, void *data)
{
  KilnSoundStream *stream = data;
  gsize total;
  const guint8 *bytes = g_bytes_get_data(stream->ogg, &total);
  count = MIN(count, (total - stream->position) / size);
  if (count > 0)
    memcpy(buffer, bytes + stream->position, count * size);
  stream->position += count * size;
  return count;
}

static int seek(void *data, ogg_int64_t offset, int whence)
{
  KilnSoundStream *stream = data;
  gint64 total = (gint64)g_bytes_get_size(stream->ogg);
  if (whence != SEEK_SET)
    offset += whence == SEEK_END ? total : (gint64)stream->position;
  if (offset < 0 || offset > total)
    return -1;
  stream->position = (gsize)offset;
  return 0;
}

static long tell(void *data)
{
  const KilnSoundStream *stream = data;
  return (long)stream->position;
}

KilnSoundStream *kiln_sound_stream_new(const char *path, GBytes *ogg, gboolean loops, GError **error)
{
  g_autofree KilnSoundStream *stream = g_new0(KilnSoundStream, 1);
  stream->ogg = ogg;
  if (ov_open_callbacks(stream, &stream->file, NULL, 0, (ov_callbacks){read_bytes, seek, NULL, tell}) != 0) {
    kiln_fail(error, path, 0, _("not an Ogg Vorbis file"));
    return NULL;
  }
  stream->channels = ov_info(&stream->file, -1)->channels;
  stream->rate = (int)ov_info(&stream->file, -1)->rate;
  stream->length = ov_time_total(&stream->file, -1);
  if (stream->channels > 2 || !(stream->length > 0)) {
    ov_clear(&stream->file);
    kiln_fail(error, path, 0, _("the sound is empty, or has more than two channels"));
    return NULL;
  }
  g_bytes_ref(ogg);
  stream->loops = loops;
  stream->source = kiln_sound_source_new();
  alGenBuffers(N_BUFFERS, stream->buffers);
  return g_steal_pointer(&stream);
}

void kiln_sound_stream_free(KilnSoundStream *stream)
{
  if (stream == NULL)
    return;
  alDeleteSources(1, &stream->source);
  alDeleteBuffers(N_BUFFERS, stream->buffers);
  ov_clear(&stream->file);
  g_bytes_unref(stream->ogg);
  g_free(stream);
}

/* A damaged stretch is skipped. A chained file ends where its format changes. */
static int decode(KilnSoundStream *stream, char *samples)
{
  int size = 0;
  gboolean has_just_rewound = FALSE;
  while (size < BUFFER_BYTES && !stream->is_decoded) {
    long count = ov_read(&stream->file, samples + size, BUFFER_BYTES - size, G_BYTE_ORDER == G_BIG_ENDIAN, 2,
                         TRUE, NULL);
    const vorbis_info *info = ov_info(&stream->file, -1);
    if (count > 0 && info->channels == stream->channels && info->rate == stream->rate) {
      size += (int)count;
      has_just_rewound = FALSE;
    } else if (count != OV_HOLE) {
      stream->is_decoded = !stream->loops || has_just_rewound || ov_pcm_seek(&stream->file, 0) != 0;
      has_just_rewound = TRUE;
    }
  }
  return size;
}

gboolean kiln_sound_stream_feed(KilnSoundStream *stream, float gain, gboolean is_paused)
{
  /* Asked first: a source that runs dry later keeps its buffers for the next call, and none is heard twice.
   */
  ALint state = kiln_sound_source_get(stream->source, AL_SOURCE_STATE);
  for (int i = kiln_sound_source_get(stream->source, AL_BUFFERS_PROCESSED); i > 0; i--) {
    ALuint buffer;
    ALint size = 0;
    alSourceUnqueueBuffers(stream->source, 1, &buffer);
    alGetBufferi(buffer, AL_SIZE, &size);
    stream->frames_unqueued += size / (2 * stream->channels);
    stream->n_unqueued++;
  }
  while (stream->n_queued - stream->n_unqueued < N_BUFFERS) {
    char samples[BUFFER_BYTES];
    int size = decode(stream, samples);
    if (size == 0)
      break;
    ALuint buffer = stream->buffers[stream->n_queued++ % N_BUFFERS];
    alBufferData(buffer, stream->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples, size,
                 stream->rate);
    alSourceQueueBuffers(stream->source, 1, &buffer);
  }
  if (stream->n_queued == stream->n_unqueued)
    return FALSE;

  alSourcef(stream->source, AL_GAIN, gain);
  if (is_paused)
    alSourcePause(stream->source);
  else if (state != AL_PLAYING)
    alSourcePlay(stream->source);
  return TRUE;
}

double kiln_sound_stream_get_length(const KilnSoundStream *stream)
{
  return stream->length;
}

double kiln_sound_stream_get_time(const KilnSoundStream *stream)
{
  double seconds =
      (double)(stream->frames_unqueued + kiln_sound_source_get(stream->source, AL_SAMPLE_OFFSET)) /
      stream->rate;
  return stream->loops ? fmod(seconds, stream->length) : seconds;
}
