#include "tests/unit/media-support.h"

#include <theora/theoraenc.h>
#include <vorbis/vorbisenc.h>

enum {
  TONE_RATE = 22050,
  FRAME_RATE = 10
};

static void set_up(Media *media, gconstpointer unused)
{
  g_autofree char *folder = g_build_filename(g_get_home_dir(), "mod", NULL);
  g_autofree char *manifest = g_build_filename(folder, "mod.json", NULL);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(
      manifest, "{\"name\": \"mod\", \"version\": \"1\", \"dependencies\": [], \"kiln\": {\"format\": 1}}",
      -1, NULL);
  media->vfs = kiln_vfs_open(folder, NULL, NULL);
  g_assert_nonnull(media->vfs);
  media->problems = kiln_problems_new();
  g_setenv("ALSOFT_DRIVERS", "null", TRUE);
  media->audio = kiln_audio_new_loopback(media->vfs, media->problems);
}

static void tear_down(Media *media, gconstpointer unused)
{
  kiln_audio_free(media->audio);
  kiln_problems_print(media->problems);
  g_assert_cmpuint(kiln_problems_count_all(media->problems), ==, 0);
  kiln_problems_unref(media->problems);
  kiln_vfs_unref(media->vfs);
}

void add_media_test(const char *path, void (*test)(Media *media, gconstpointer unused))
{
  g_test_add(path, Media, NULL, set_up, test, tear_down);
}

void put_bytes(Media *media, const char *path, GBytes *bytes)
{
  kiln_vfs_set_draft(media->vfs, path, bytes);
  g_bytes_unref(bytes);
}

void put_text(Media *media, const char *path, const char *text)
{
  put_bytes(media, path, g_bytes_new(text, strlen(text)));
}

void assert_only_problem(Media *media, const char *start)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(media->problems);
  g_assert_cmpuint(list->len, ==, 1);
  const KilnProblem *problem = &g_array_index(list, KilnProblem, 0);
  g_autofree char *message = kiln_origin_format(problem->origin, problem->text);
  g_autofree char *beginning = g_strndup(message, strlen(start));
  g_assert_cmpstr(beginning, ==, start);
  kiln_problems_clear(media->problems);
}

static void write_packet(GByteArray *file, ogg_stream_state *stream, ogg_packet *packet)
{
  ogg_stream_packetin(stream, packet);
  for (ogg_page page; ogg_stream_flush(stream, &page);) {
    g_byte_array_append(file, page.header, (guint)page.header_len);
    g_byte_array_append(file, page.body, (guint)page.body_len);
  }
}

/* An Ogg file has every stream's first page, then their other headers, and then the rest. */
typedef struct {
  GByteArray *first_pages, *headers, *rest;
} Parts;

static void write_tone(Parts *parts, double hertz, double seconds)
{
  vorbis_info info;
  vorbis_comment comment;
  vorbis_dsp_state encoder;
  vorbis_block block;
  ogg_stream_state stream;
  ogg_packet packets[3];
  vorbis_info_init(&info);
  vorbis_encode_init_vbr(&info, 1, TONE_RATE, 0.5f);
  vorbis_comment_init(&comment);
  vorbis_analysis_init(&encoder, &info);
  vorbis_block_init(&encoder, &block);
  ogg_stream_init(&stream, 1);
  vorbis_analysis_headerout(&encoder, &comment, &packets[0], &packets[1], &packets[2]);
  for (int i = 0; i < 3; i++)
    write_packet(i == 0 ? parts->first_pages : parts->headers, &stream, &packets[i]);

  int count = (int)(seconds * TONE_RATE);
  float *samples = vorbis_analysis_buffer(&encoder, count)[0];
  for (int i = 0; i < count; i++)
    samples[i] = 0.5f * (float)sin(2 * G_PI * hertz * i / TONE_RATE);
  vorbis_analysis_wrote(&encoder, count);
  vorbis_analysis_wrote(&encoder, 0);
  while (vorbis_analysis_blockout(&encoder, &block) == 1) {
    vorbis_analysis(&block, &packets[0]);
    write_packet(parts->rest, &stream, &packets[0]);
  }
  ogg_stream_clear(&stream);
  vorbis_block_clear(&block);
  vorbis_dsp_clear(&encoder);
  vorbis_comment_clear(&comment);
  vorbis_info_clear(&info);
}

static void encode_frame(th_enc_ctx *encoder, const th_info *info, guint32 colour)
{
  double red = colour >> 16, green = colour >> 8 & 0xFF, blue = colour & 0xFF;
  const double top[] = {16 + 0.257 * red + 0.504 * green + 0.098 * blue,
                        128 - 0.148 * red - 0.291 * green + 0.439 * blue,
                        128 + 0.439 * red - 0.368 * green - 0.071 * blue};
  th_ycbcr_buffer planes;
  for (int i = 0; i < 3; i++) {
    int width = (int)info->frame_width >> (i > 0), height = (int)info->frame_height >> (i > 0);
    planes[i] = (th_img_plane){width, height, width, g_malloc((gsize)width * height)};
    memset(planes[i].data, i == 0 ? 16 : 128, (gsize)width * height);
    memset(planes[i].data, (int)round(top[i]), (gsize)width * height / 2);
  }
  th_encode_ycbcr_in(encoder, planes);
  for (int i = 0; i < 3; i++)
    g_free(planes[i].data);
}

static void write_frames(Parts *parts, int width, int height, const guint32 *colours, int n_frames)
{
  th_info info;
  th_info_init(&info);
  info.pic_width = width;
  info.pic_height = height;
  info.frame_width = (width + 15) / 16 * 16;
  info.frame_height = (height + 15) / 16 * 16;
  info.fps_numerator = FRAME_RATE;
  info.fps_denominator = 1;
  info.quality = 63;
  th_enc_ctx *encoder = th_encode_alloc(&info);
  th_comment comment;
  th_comment_init(&comment);
  ogg_stream_state stream;
  ogg_stream_init(&stream, 2);
  ogg_packet packet;
  for (int i = 0; th_encode_flushheader(encoder, &comment, &packet) > 0; i++)
    write_packet(i == 0 ? parts->first_pages : parts->headers, &stream, &packet);
  for (int i = 0; i < n_frames; i++) {
    encode_frame(encoder, &info, colours[i]);
    while (th_encode_packetout(encoder, i + 1 == n_frames, &packet) > 0)
      write_packet(parts->rest, &stream, &packet);
  }
  ogg_stream_clear(&stream);
  th_encode_free(encoder);
}

static GBytes *make_ogg(int width, int height, const guint32 *colours, int n_frames, double hertz,
                        double seconds)
{
  g_autoptr(GByteArray) headers = g_byte_array_new(), rest = g_byte_array_new();
  Parts parts = {g_byte_array_new(), headers, rest};
  if (n_frames > 0)
    write_frames(&parts, width, height, colours, n_frames);
  if (hertz > 0)
    write_tone(&parts, hertz, seconds);
  g_byte_array_append(parts.first_pages, headers->data, headers->len);
  return g_byte_array_free_to_bytes(g_byte_array_append(parts.first_pages, rest->data, rest->len));
}

GBytes *make_tone(double hertz, double seconds)
{
  return make_ogg(0, 0, NULL, 0, hertz, seconds);
}

GBytes *make_video(int width, int height, const guint32 *colours, int n_frames, double hertz)
{
  return make_ogg(width, height, colours, n_frames, hertz, (double)n_frames / FRAME_RATE);
}

GArray *record(Media *media, double seconds)
{
  const int step = KILN_LOOPBACK_RATE / 20;
  int n_frames = (int)round(seconds * KILN_LOOPBACK_RATE);
  GArray *samples = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(vec2s)), n_frames);
  for (int done = 0; done < n_frames; done += step) {
    int count = MIN(step, n_frames - done);
    kiln_audio_update(media->audio, (double)count / KILN_LOOPBACK_RATE);
    kiln_audio_render(media->audio, g_array_index(samples, vec2s, done).raw, count);
  }
  return samples;
}

Loudness measure_tone(const GArray *samples, double hertz)
{
  float amplitudes[2];
  for (int side = 0; side < 2; side++) {
    double along = 0, across = 0;
    for (guint i = 0; i < samples->len; i++) {
      double angle = 2 * G_PI * hertz * i / KILN_LOOPBACK_RATE,
             sample = g_array_index(samples, vec2s, i).raw[side];
      along += sample * cos(angle);
      across += sample * sin(angle);
    }
    amplitudes[side] = (float)(2 * hypot(along, across) / samples->len);
  }
  return (Loudness){amplitudes[0], amplitudes[1], hypotf(amplitudes[0], amplitudes[1])};
}

Loudness hear(Media *media, double hertz)
{
  g_array_unref(record(media, 0.05));
  g_autoptr(GArray) samples = record(media, 0.2);
  return measure_tone(samples, hertz);
}
