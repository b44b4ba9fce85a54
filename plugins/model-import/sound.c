/* WAV to Ogg Vorbis. */
#include "plugins/model-import/importer.h"
#include "shared/base/binary.h"

#include <vorbis/vorbisenc.h>

#define QUALITY 0.6f

enum {
  FORMAT_INTEGER = 1,
  FORMAT_FLOAT = 3,
  FORMAT_EXTENSIBLE = 0xFFFE,
  BLOCK_FRAMES = 1024
};

typedef struct {
  guint format, channels, rate, sample_size; /* The last in bytes. */
  const guint8 *samples;
  gsize n_frames;
} Wave;

static void read_format(KilnReader chunk, Wave *wave)
{
  wave->format = kiln_read_u16(&chunk);
  wave->channels = kiln_read_u16(&chunk);
  wave->rate = kiln_read_u32(&chunk);
  kiln_read_span(&chunk, sizeof(guint32) + sizeof(guint16));
  wave->sample_size = (kiln_read_u16(&chunk) + 7) / 8;
  if (wave->format == FORMAT_EXTENSIBLE) {
    kiln_read_span(&chunk, 2 * sizeof(guint16) + sizeof(guint32));
    wave->format = kiln_read_u16(&chunk);
  }
}

static gboolean read_wave(GBytes *bytes, Wave *wave, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  const guint8 *header = kiln_read_span(&reader, 12);
  if (header == NULL || memcmp(header, "RIFF", 4) != 0 || memcmp(header + 8, "WAVE", 4) != 0)
    return kiln_fail(error, NULL, 0, _("not a WAV file"));

  gsize n_bytes = 0;
  for (const guint8 *id; wave->samples == NULL && (id = kiln_read_span(&reader, 4)) != NULL;) {
    /* A recorder that was stopped short leaves the size of its samples too large. */
    gsize size = kiln_read_u32(&reader);
    size = MIN(size, reader.size - reader.position);
    const guint8 *data = kiln_read_span(&reader, size);
    kiln_read_span(&reader, size % 2);
    if (memcmp(id, "fmt ", 4) == 0)
      read_format((KilnReader){.data = data, .size = size}, wave);
    if (memcmp(id, "data", 4) == 0) {
      wave->samples = data;
      n_bytes = size;
    }
  }

  gboolean is_known = wave->format == FORMAT_INTEGER ? wave->sample_size >= 1 && wave->sample_size <= 4
                                                     : wave->format == FORMAT_FLOAT && wave->sample_size == 4;
  if (!is_known)
    return kiln_fail(error, NULL, 0, _("its samples are not plain integers or 32-bit floats"));
  if (wave->channels < 1 || wave->channels > 2)
    return kiln_fail(error, NULL, 0, _("it has %u channels, and a sound may have one or two"),
                     wave->channels);
  wave->n_frames = n_bytes / wave->sample_size / wave->channels;
  return wave->n_frames > 0 || kiln_fail(error, NULL, 0, _("it has no samples"));
}

/* From -1 to 1. Only samples of one byte are unsigned. */
static float get_sample(const Wave *wave, gsize index)
{
  guint32 bits = 0;
  for (guint i = 0; i < wave->sample_size; i++)
    bits |= (guint32)wave->samples[index * wave->sample_size + i] << (8 * (4 - wave->sample_size + i));
  if (wave->format == FORMAT_INTEGER)
    return (float)(gint32)(wave->sample_size == 1 ? bits ^ 0x80000000U : bits) / -(float)G_MININT32;
  float value;
  memcpy(&value, &bits, sizeof value);
  return isfinite(value) ? glm_clamp(value, -1, 1) : 0;
}

static void flush_pages(ogg_stream_state *stream, GByteArray *file, gboolean is_forced)
{
  ogg_page page;
  while (is_forced ? ogg_stream_flush(stream, &page) : ogg_stream_pageout(stream, &page)) {
    g_byte_array_append(file, page.header, page.header_len);
    g_byte_array_append(file, page.body, page.body_len);
  }
}

static void write_headers(vorbis_dsp_state *encoder, ogg_stream_state *stream, GByteArray *file)
{
  vorbis_comment comment;
  ogg_packet packets[3];
  vorbis_comment_init(&comment);
  vorbis_analysis_headerout(encoder, &comment, &packets[0], &packets[1], &packets[2]);
  for (gsize i = 0; i < G_N_ELEMENTS(packets); i++)
    ogg_stream_packetin(stream, &packets[i]);
  flush_pages(stream, file, TRUE);
  vorbis_comment_clear(&comment);
}

/* A last block of no frames ends the stream. */
static void write_samples(const Wave *wave, vorbis_dsp_state *encoder, ogg_stream_state *stream,
                          GByteArray *file)
{
  vorbis_block block;
  vorbis_block_init(encoder, &block);
  for (gsize done = 0, count = 1; count > 0; done += count) {
    count = MIN(BLOCK_FRAMES, wave->n_frames - done);
    float **planes = vorbis_analysis_buffer(encoder, BLOCK_FRAMES);
    for (gsize i = 0; i < count * wave->channels; i++)
      planes[i % wave->channels][i / wave->channels] = get_sample(wave, done * wave->channels + i);
    vorbis_analysis_wrote(encoder, (int)count);
    while (vorbis_analysis_blockout(encoder, &block) == 1) {
      vorbis_analysis(&block, NULL);
      vorbis_bitrate_addblock(&block);
      for (ogg_packet packet; vorbis_bitrate_flushpacket(encoder, &packet);)
        ogg_stream_packetin(stream, &packet);
    }
    flush_pages(stream, file, count == 0);
  }
  vorbis_block_clear(&block);
}

GBytes *kiln_sound_encode(GBytes *wav, GError **error)
{
  Wave wave = {0};
  if (!read_wave(wav, &wave, error))
    return NULL;
  vorbis_info info;
  vorbis_info_init(&info);
  if (vorbis_encode_init_vbr(&info, wave.channels, wave.rate, QUALITY) != 0) {
    kiln_fail(error, NULL, 0, _("Ogg Vorbis cannot hold %u samples a second"), wave.rate);
    return NULL;
  }

  /* A fixed serial number makes the same sound give the same file. */
  GByteArray *file = g_byte_array_new();
  vorbis_dsp_state encoder;
  ogg_stream_state stream;
  vorbis_analysis_init(&encoder, &info);
  ogg_stream_init(&stream, 1);
  write_headers(&encoder, &stream, file);
  write_samples(&wave, &encoder, &stream, file);
  ogg_stream_clear(&stream);
  vorbis_dsp_clear(&encoder);
  vorbis_info_clear(&info);
  return g_byte_array_free_to_bytes(file);
}
