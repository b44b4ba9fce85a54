#include "runtime/video/video.h"

#include <theora/theoradec.h>

enum {
  LARGEST_SIDE = 4096,
  CHUNK_BYTES = 16384,
  N_HEADERS = 3
};

/* One pass through the file's Theora stream. */
typedef struct {
  gsize position;
  ogg_sync_state pages;
  ogg_stream_state packets;
  gboolean has_stream, has_sound;
  th_info info;
  th_dec_ctx *decoder;
  gint64 n_frames; /* Decoded so far. */
} Pass;

struct KilnVideo {
  const char *path; /* Interned. */
  GBytes *file;
  KilnAudio *audio;
  KilnPixels *pixels;
  Pass pass;
  double seconds;
  gboolean has_started, has_ended;
};

static gboolean read_page(KilnVideo *video, ogg_page *page)
{
  Pass *pass = &video->pass;
  gsize size;
  const char *bytes = g_bytes_get_data(video->file, &size);
  for (int result; (result = ogg_sync_pageout(&pass->pages, page)) != 1;) {
    gsize count = MIN(size - pass->position, CHUNK_BYTES);
    if (result < 0)
      continue;
    if (count == 0)
      return FALSE;
    memcpy(ogg_sync_buffer(&pass->pages, (long)count), bytes + pass->position, count);
    ogg_sync_wrote(&pass->pages, (long)count);
    pass->position += count;
  }
  return TRUE;
}

static gboolean starts_stream_of(const ogg_page *page, const char *signature)
{
  gsize length = strlen(signature);
  return ogg_page_bos(page) && (gsize)page->body_len >= length && memcmp(page->body, signature, length) == 0;
}

static gboolean read_packet(KilnVideo *video, ogg_packet *packet)
{
  Pass *pass = &video->pass;
  for (int result; (result = pass->has_stream ? ogg_stream_packetout(&pass->packets, packet) : 0) != 1;) {
    ogg_page page;
    if (result < 0)
      continue;
    if (!read_page(video, &page))
      return FALSE;
    pass->has_sound |= starts_stream_of(&page, "\001vorbis");
    if (!pass->has_stream && starts_stream_of(&page, "\200theora"))
      pass->has_stream = ogg_stream_init(&pass->packets, ogg_page_serialno(&page)) == 0;

    /* It refuses the pages of other streams. */
    if (pass->has_stream)
      ogg_stream_pagein(&pass->packets, &page);
  }
  return TRUE;
}

static void end_pass(Pass *pass)
{
  th_decode_free(pass->decoder);
  if (pass->has_stream)
    ogg_stream_clear(&pass->packets);
  ogg_sync_clear(&pass->pages);
  *pass = (Pass){0};
}

static gboolean start_pass(KilnVideo *video, GError **error)
{
  Pass *pass = &video->pass;
  ogg_sync_init(&pass->pages);
  th_info_init(&pass->info);
  th_comment comment;
  th_comment_init(&comment);
  th_setup_info *setup = NULL;
  ogg_packet packet;
  int n_headers = 0;
  while (n_headers < N_HEADERS && read_packet(video, &packet) &&
         th_decode_headerin(&pass->info, &comment, &setup, &packet) > 0)
    n_headers++;
  gboolean is_too_large = MAX(pass->info.frame_width, pass->info.frame_height) > LARGEST_SIDE;
  if (n_headers == N_HEADERS && !is_too_large && pass->info.pic_width > 0 && pass->info.pic_height > 0)
    pass->decoder = th_decode_alloc(&pass->info, setup);
  th_setup_free(setup);
  th_comment_clear(&comment);

  if (is_too_large)
    return kiln_fail(error, video->path, 0, _("the video is more than %d pixels across"), LARGEST_SIDE);
  return pass->decoder != NULL ||
         kiln_fail(error, video->path, 0, _("not an Ogg Theora video, or a damaged one"));
}

static inline guint8 to_byte(int in_256ths)
{
  return (guint8)CLAMP((in_256ths + 128) >> 8, 0, G_MAXUINT8);
}

/* By the sums of BT.601. */
static void show_frame(KilnVideo *video)
{
  const th_info *info = &video->pass.info;
  th_ycbcr_buffer planes;
  if (th_decode_ycbcr_out(video->pass.decoder, planes) != 0)
    return;
  int x_shift = planes[1].width < planes[0].width, y_shift = planes[1].height < planes[0].height;
  guint8 *out = video->pixels->rgba;
  for (gssize y = info->pic_y; y < (gssize)info->pic_y + info->pic_height; y++) {
    const guint8 *lumas = planes[0].data + y * planes[0].stride;
    const guint8 *blues = planes[1].data + (y >> y_shift) * planes[1].stride;
    const guint8 *reds = planes[2].data + (y >> y_shift) * planes[2].stride;
    for (guint x = info->pic_x; x < info->pic_x + info->pic_width; x++, out += 4) {
      int luma = 298 * (lumas[x] - 16), blue = blues[x >> x_shift] - 128, red = reds[x >> x_shift] - 128;
      out[0] = to_byte(luma + 409 * red);
      out[1] = to_byte(luma - 100 * blue - 208 * red);
      out[2] = to_byte(luma + 516 * blue);
      out[3] = G_MAXUINT8;
    }
  }
  video->pixels->serial++;
}

/* Every frame up to the present is decoded, since each builds on the last, and only that one is shown. */
static void catch_up(KilnVideo *video)
{
  Pass *pass = &video->pass;
  double due = video->seconds * pass->info.fps_numerator / pass->info.fps_denominator;
  gboolean has_changed = FALSE;
  while (!video->has_ended && (double)pass->n_frames <= due) {
    ogg_packet packet;
    video->has_ended = !read_packet(video, &packet);
    if (!video->has_ended) {
      has_changed |= th_decode_packetin(pass->decoder, &packet, NULL) == 0;
      pass->n_frames++;
    }
  }
  if (has_changed)
    show_frame(video);
}

KilnVideo *kiln_video_load(KilnVfs *vfs, const char *path, KilnAudio *audio, GError **error)
{
  g_autoptr(KilnVideo) video = g_new0(KilnVideo, 1);
  video->path = g_intern_string(path);
  video->audio = audio;
  video->file = kiln_vfs_read(vfs, path, error);
  if (video->file == NULL || !start_pass(video, error))
    return NULL;
  video->pixels = kiln_pixels_new((int)video->pass.info.pic_width, (int)video->pass.info.pic_height);
  catch_up(video);
  return g_steal_pointer(&video);
}

static void stop_sound(KilnVideo *video)
{
  if (video->audio != NULL && video->has_started)
    kiln_audio_play_soundtrack(video->audio, video, NULL);
  video->has_started = FALSE;
}

void kiln_video_free(KilnVideo *video)
{
  if (video == NULL)
    return;
  stop_sound(video);
  end_pass(&video->pass);
  kiln_pixels_unref(video->pixels);
  g_bytes_unref(video->file);
  g_free(video);
}

KilnPixels *kiln_video_get_pixels(KilnVideo *video)
{
  return video->pixels;
}

void kiln_video_advance(KilnVideo *video, double seconds)
{
  if (video->has_ended)
    return;
  if (video->audio != NULL && video->pass.has_sound) {
    if (!video->has_started)
      kiln_audio_play_soundtrack(video->audio, video, video->file);
    kiln_audio_pause_soundtrack(video->audio, video, FALSE);
  }
  video->has_started = TRUE;
  video->seconds += fmax(seconds, 0);
  catch_up(video);
}

void kiln_video_pause(KilnVideo *video)
{
  if (video->audio != NULL)
    kiln_audio_pause_soundtrack(video->audio, video, TRUE);
}

void kiln_video_rewind(KilnVideo *video)
{
  stop_sound(video);
  end_pass(&video->pass);
  video->seconds = 0;
  video->has_ended = !start_pass(video, NULL);
  catch_up(video);
}

gboolean kiln_video_has_ended(const KilnVideo *video)
{
  return video->has_ended;
}
