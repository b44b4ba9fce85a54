/* These listen through OpenAL's loopback device, and tell sounds apart by pitch. */
#include "runtime/audio/audio-api.h"
#include "runtime/script/sandbox.h"
#include "runtime/video/video.h"
#include "tests/unit/media-support.h"
#include "tests/unit/tests.h"

enum {
  LOW = 400,
  MIDDLE = 700,
  HIGH = 1100
};

#define assert_loud(loudness) g_assert_cmpfloat((loudness).both, >, 0.3)
#define assert_silent(loudness) g_assert_cmpfloat((loudness).both, <, 0.005)

static void let_play(Media *media, double seconds)
{
  g_array_unref(record(media, seconds));
}

static void put_group(Media *media, const char *name, double hertz, const char *settings)
{
  g_autofree char *file = g_strdup_printf("audio/tones/%s_1.ogg", name),
                  *path = g_strdup_printf("audio/%s.xml", name);
  g_autofree char *group =
      g_strdup_printf("<SoundGroup><Gain>1</Gain>%s<Sound>%s</Sound></SoundGroup>", settings, file);
  put_bytes(media, file, make_tone(hertz, 1));
  put_text(media, path, group);
}

static void play_at(Media *media, const char *path, float x, float z, KilnEntityId emitter)
{
  kiln_audio_play(media->audio,
                  &(KilnSoundEvent){KILN_SOUND_PLAY, emitter, {g_intern_string(path)}, TRUE, x, 0, z});
}

/* Looks north and down at that place. */
static void look_at(Media *media, float x, float z, float height)
{
  kiln_audio_listen(media->audio, &(KilnCamera){{{x, height, z - height}}, 0, KILN_PI / 4}, NULL);
}

static void test_names(Media *media, gconstpointer unused)
{
  put_bytes(media, "audio/menu/click.ogg", make_tone(LOW, 0.4));
  put_bytes(media, "audio/a/twin.ogg", make_tone(HIGH, 0.4));
  put_bytes(media, "audio/b/twin.ogg", make_tone(MIDDLE, 0.4));
  KilnSoundId click = kiln_audio_play_sound(media->audio, "click", NULL);
  assert_loud(hear(media, LOW));
  g_assert_true(kiln_audio_is_playing(media->audio, click));
  let_play(media, 0.3);
  g_assert_false(kiln_audio_is_playing(media->audio, click));

  KilnSoundOptions options = {{g_intern_string("gui/a.lua"), 7}};
  g_assert_cmpuint(kiln_audio_play_sound(media->audio, "twin", &options), ==, 0);
  assert_only_problem(media, "gui/a.lua:7: the name could mean audio/a/twin.ogg or audio/b/twin.ogg");
  kiln_audio_play_sound(media->audio, "clack", &options);
  assert_only_problem(media, "gui/a.lua:7: there is no sound group or .ogg file “clack”");
  kiln_audio_play_sound(media->audio, "b/twin", NULL);
  assert_loud(hear(media, MIDDLE));
}

static void test_buses_and_pausing(Media *media, gconstpointer unused)
{
  put_group(media, "hum", LOW, "<Looping>1</Looping><Bus>effects</Bus>");
  put_group(media, "beep", HIGH, "<Looping>1</Looping><Bus>interface</Bus>");
  KilnSoundId hum = kiln_audio_play_sound(media->audio, "hum", NULL);
  float full = hear(media, LOW).both;
  kiln_audio_set_volume(media->audio, KILN_BUS_MUSIC, 0);
  kiln_audio_set_volume(media->audio, KILN_BUS_EFFECTS, 0.5f);
  g_assert_cmpfloat_with_epsilon(hear(media, LOW).both, full / 4, 0.005);
  kiln_audio_set_volume(media->audio, KILN_BUS_MASTER, 0);
  assert_silent(hear(media, LOW));
  kiln_audio_set_volume(media->audio, KILN_BUS_MASTER, 1);
  kiln_audio_set_volume(media->audio, KILN_BUS_EFFECTS, 1);

  KilnSoundId beep = kiln_audio_play_sound(media->audio, "beep", NULL);
  kiln_audio_set_paused(media->audio, TRUE);
  assert_silent(hear(media, LOW));
  assert_loud(hear(media, HIGH));
  kiln_audio_pause_sound(media->audio, beep, TRUE);
  kiln_audio_set_paused(media->audio, FALSE);
  assert_loud(hear(media, LOW));
  assert_silent(hear(media, HIGH));

  kiln_audio_stop_sound(media->audio, hum, 0.5f);
  g_assert_true(kiln_audio_is_fading(media->audio));
  g_assert_cmpfloat_with_epsilon(hear(media, LOW).both, full * 0.65, 0.05);
  let_play(media, 0.3);
  g_assert_false(kiln_audio_is_playing(media->audio, hum) || kiln_audio_is_fading(media->audio));

  kiln_audio_unload_sound(media->audio, "beep", (KilnOrigin){0});
  g_assert_false(kiln_audio_is_playing(media->audio, beep));
  kiln_audio_play_sound(media->audio, "beep", NULL);
  assert_loud(hear(media, HIGH));
}

static Loudness hear_from(Media *media, float x, float z)
{
  kiln_audio_stop_unowned(media->audio);
  play_at(media, "audio/axe", x, z, 0);
  return hear(media, LOW);
}

static void test_places(Media *media, gconstpointer unused)
{
  put_group(media, "axe", LOW, "");
  for (int height = 5; height <= 60; height += 11) {
    look_at(media, 100, 100, (float)height);
    assert_loud(hear_from(media, 100, 100));
  }
  look_at(media, 100, 100, 40);
  Loudness middle = hear_from(media, 100, 100), east = hear_from(media, 140, 100),
           west = hear_from(media, 60, 100);
  g_assert_cmpfloat_with_epsilon(middle.left, middle.right, 0.01);
  g_assert_cmpfloat(east.right, >, 2 * east.left);
  g_assert_cmpfloat(west.left, >, 2 * west.right);
  g_assert_cmpfloat(east.both, <, 0.75 * middle.both);
  g_assert_cmpfloat(east.both, >, 0.3 * middle.both);
  assert_silent(hear_from(media, 300, 100));
}

static void test_fog(Media *media, gconstpointer unused)
{
  put_group(media, "axe", LOW, "");
  put_group(media, "horn", MIDDLE, "<Omnipresent>1</Omnipresent>");
  put_group(media, "forge", HIGH, "<Looping>1</Looping>");
  g_autoptr(GBytes) cells = g_bytes_new((guint8[]){KILN_VISIBLE, KILN_EXPLORED}, 2);
  kiln_audio_set_fog(media->audio, &(KilnFog){cells, 2, 1, 10});
  look_at(media, 10, 5, 30);
  assert_loud(hear_from(media, 8, 5));
  assert_silent(hear_from(media, 12, 5));
  play_at(media, "audio/horn.xml", 12, 5, 0);
  assert_silent(hear(media, MIDDLE));

  play_at(media, "audio/forge.xml", 12, 5, 7);
  assert_silent(hear(media, HIGH));
  kiln_audio_set_fog(media->audio, NULL);
  let_play(media, 0.7);
  assert_loud(hear(media, HIGH));
}

static void test_voices(Media *media, gconstpointer unused)
{
  put_group(media, "crowd", LOW, "<Looping>1</Looping><Limit>500</Limit>");
  put_group(media, "cry", HIGH, "<Limit>2</Limit>");
  KilnSoundOptions quiet = {.gain = 0.01f, .priority = 50}, low = {.gain = 0.1f, .priority = 10},
                   high = {.gain = 0.1f, .priority = 90};
  KilnSoundId crowd[300];
  for (gsize i = 0; i < G_N_ELEMENTS(crowd); i++)
    crowd[i] = kiln_audio_play_sound(media->audio, "crowd", &quiet);
  g_assert_cmpuint(kiln_audio_play_sound(media->audio, "cry", &low), ==, 0);
  assert_silent(hear(media, HIGH));

  kiln_audio_play_sound(media->audio, "cry", &high);
  float one = hear(media, HIGH).both;
  g_assert_cmpfloat(one, >, 0.03);
  let_play(media, 1);
  for (int i = 0; i < 10; i++)
    kiln_audio_play_sound(media->audio, "cry", &high);
  g_assert_cmpfloat_with_epsilon(hear(media, HIGH).both, 2 * one, 0.005);

  /* The last has been waiting for a voice all along. */
  for (gsize i = 0; i + 1 < G_N_ELEMENTS(crowd); i++)
    kiln_audio_stop_sound(media->audio, crowd[i], 0);
  g_assert_cmpfloat_with_epsilon(hear(media, LOW).both, one / 10, 0.001);
}

static void test_regions(Media *media, gconstpointer unused)
{
  put_group(media, "brook", MIDDLE, "");

  /* Turned so that its length runs from the south-west to the north-east. */
  KilnSoundEvent event = {
      KILN_SOUND_PLAY,
      5,
      {g_intern_string("audio/brook.xml")},
      .region = {TRUE, .half_width = 2, .half_depth = 60, .yaw = KILN_PI / 4, .fade = 20, .gain = 1}};
  kiln_audio_play(media->audio, &event);
  look_at(media, 40, 40, 50);
  let_play(media, 1.5);
  float full = hear(media, MIDDLE).both;
  g_assert_cmpfloat(full, >, 0.3);
  look_at(media, 12 / (float)G_SQRT2, -12 / (float)G_SQRT2, 50);
  let_play(media, 0.7);
  g_assert_cmpfloat_with_epsilon(hear(media, MIDDLE).both, full / 2, 0.02);
  look_at(media, 40, -40, 50);
  let_play(media, 0.7);
  assert_silent(hear(media, MIDDLE));

  look_at(media, 0, 0, 50);
  kiln_audio_play(media->audio, &(KilnSoundEvent){KILN_SOUND_STOP, 5});
  let_play(media, 0.7);
  assert_loud(hear(media, MIDDLE));
  event.action = KILN_SOUND_STOP;
  kiln_audio_play(media->audio, &event);
  let_play(media, 1.1);
  assert_silent(hear(media, MIDDLE));
}

static void put_tracks(Media *media)
{
  put_bytes(media, "audio/music/low.ogg", make_tone(LOW, 6));
  put_bytes(media, "audio/music/high.ogg", make_tone(HIGH, 6));
}

static void test_cross_fade(Media *media, gconstpointer unused)
{
  put_tracks(media);
  KilnMusicOptions options = {.fade_seconds = 2};
  kiln_audio_play_music(media->audio, (const char *[]){"low", NULL}, &options);
  float full = hear(media, LOW).both;

  /* With no update at all, and past the end of the track, there is no gap. */
  g_autoptr(GArray) samples =
      g_array_set_size(g_array_new(FALSE, FALSE, sizeof(vec2s)), 7 * KILN_LOOPBACK_RATE);
  kiln_audio_render(media->audio, (float *)samples->data, (int)samples->len);
  g_assert_cmpfloat_with_epsilon(measure_tone(samples, LOW).both, full, 0.005);
  double seconds;
  kiln_audio_play_music(media->audio, (const char *[]){"low", NULL}, &options);
  g_assert_cmpstr(kiln_audio_get_music(media->audio, &seconds), ==, "low");
  g_assert_cmpfloat_with_epsilon(seconds, 1.25, 0.02);

  kiln_audio_play_music(media->audio, (const char *[]){"high", NULL}, &options);
  let_play(media, 0.9);
  g_autoptr(GArray) halfway = record(media, 0.2);
  g_assert_cmpfloat_with_epsilon(measure_tone(halfway, LOW).both, full / G_SQRT2, 0.02);
  g_assert_cmpfloat_with_epsilon(measure_tone(halfway, HIGH).both, full / G_SQRT2, 0.02);
  let_play(media, 1);
  assert_silent(hear(media, LOW));

  kiln_audio_set_paused(media->audio, TRUE);
  kiln_audio_reset(media->audio, NULL);
  assert_loud(hear(media, HIGH));
  kiln_audio_pause_music(media->audio, TRUE);
  assert_silent(hear(media, HIGH));
  kiln_audio_pause_music(media->audio, FALSE);
  assert_loud(hear(media, HIGH));
  kiln_audio_stop_music(media->audio, 0);
  assert_silent(hear(media, HIGH));
  g_assert_null(kiln_audio_get_music(media->audio, NULL));
}

static void test_playlist(Media *media, gconstpointer unused)
{
  put_tracks(media);
  put_text(media, "audio/music/broken.ogg", "OggS, and no more");
  const char *names[] = {"low", "broken", "high", NULL};
  kiln_audio_play_music(media->audio, names, &(KilnMusicOptions){.fade_seconds = 1});
  let_play(media, 7);
  assert_loud(hear(media, HIGH));
  assert_only_problem(media, "audio/music/broken.ogg: not an Ogg Vorbis file");
  kiln_audio_play_music(media->audio, names, &(KilnMusicOptions){.fade_seconds = 1});
  g_assert_cmpstr(kiln_audio_get_music(media->audio, NULL), ==, "high");
  let_play(media, 5);
  assert_loud(hear(media, LOW));

  kiln_audio_play_music(media->audio, (const char *[]){"high", "low", NULL},
                        &(KilnMusicOptions){.plays_once = TRUE});
  let_play(media, 11.5);
  assert_loud(hear(media, LOW));
  let_play(media, 0.5);
  g_assert_null(kiln_audio_get_music(media->audio, NULL));
}

/* On the null device, with no update: only the music's own thread can get to the end of the list. */
static void test_music_needs_no_frames(Media *media, gconstpointer unused)
{
  put_bytes(media, "audio/music/short.ogg", make_tone(LOW, 0.1));
  g_autoptr(KilnAudio) audio = kiln_audio_new(media->vfs, media->problems);
  kiln_audio_play_music(audio, (const char *[]){"short", "short", NULL},
                        &(KilnMusicOptions){.plays_once = TRUE});
  for (int waits = 0; waits < 6000 && kiln_audio_get_music(audio, NULL) != NULL; waits++)
    g_usleep(10000);
  g_assert_null(kiln_audio_get_music(audio, NULL));
}

static void test_no_device(Media *media, gconstpointer unused)
{
  put_tracks(media);
  put_group(media, "axe", LOW, "");
  g_setenv("ALSOFT_DRIVERS", "none-at-all", TRUE);
  g_autoptr(KilnAudio) audio = kiln_audio_new(media->vfs, media->problems);
  kiln_audio_play_sound(audio, "axe", NULL);
  kiln_audio_play_music(audio, (const char *[]){"low", NULL}, NULL);
  kiln_audio_set_volume(audio, KILN_BUS_MUSIC, 0.5f);
  kiln_audio_update(audio, 1);
  kiln_audio_unload_sound(audio, "axe", (KilnOrigin){0});
  g_assert_cmpstr(kiln_audio_get_music(audio, &(double){0}), ==, "low");
  kiln_audio_play_music(audio, (const char *[]){"lwo", NULL}, NULL);
  assert_only_problem(media, "there is no track lwo.ogg");
}

static void run_script(lua_State *lua, gpointer audio)
{
  kiln_audio_open_api(lua, audio);
  kiln_sandbox_run_file(lua, "gui/test.lua");
}

static void test_lua(Media *media, gconstpointer unused)
{
  put_tracks(media);
  put_group(media, "axe", MIDDLE / 2.0, "");
  put_text(media, "gui/test.lua",
           "local axe = kiln.play_sound('axe', { pitch = 2, loop = true, bus = 'voice' })\n"
           "assert(kiln.is_playing(axe) and not kiln.is_playing(nil))\n"
           "kiln.play_music({ 'low', 'high' }, { fade = 0 })\n"
           "kiln.set_volume('music', 0)\n"
           "assert(kiln.music() == 'low' and kiln.volume('music') == 0)\n"
           "assert(not pcall(kiln.set_volume, 'musik', 1) and not pcall(kiln.set_volume, 'music', 0 / 0))\n"
           "kiln.play_sound('axe', { volum = 1 })\n");
  KilnSandbox *sandbox = kiln_sandbox_new(&(KilnSandboxDesc){media->vfs, .random_state = &(guint64){1}});
  g_autoptr(GError) error = NULL;
  g_assert_false(kiln_sandbox_run(sandbox, run_script, media->audio, &error));
  g_assert_true(g_pattern_match_simple("gui/test.lua:7: *no option “volum”*", error->message));
  kiln_sandbox_free(sandbox);
  assert_loud(hear(media, MIDDLE));
  assert_silent(hear(media, LOW));
}

static void assert_frame(KilnVideo *video, guint32 colour)
{
  const KilnPixels *pixels = kiln_video_get_pixels(video);
  const guint8 *top = pixels->rgba + 8,
               *bottom = pixels->rgba + (gsize)pixels->width * pixels->height * 4 - 4;
  for (int channel = 0; channel < 3; channel++) {
    g_assert_cmpint(abs(top[channel] - (int)(colour >> (16 - 8 * channel) & 0xFF)), <=, 5);
    g_assert_cmpint(bottom[channel], <=, 5);
  }
}

static void test_video(Media *media, gconstpointer unused)
{
  const guint32 colours[] = {0xE02020, 0x20E020, 0x20E020, 0x2020E0, 0xFFFFFF, 0, 0, 0, 0, 0x808080};
  put_bytes(media, "film.ogv", make_video(50, 36, colours, G_N_ELEMENTS(colours), MIDDLE));
  g_autoptr(KilnVideo) video = kiln_video_load(media->vfs, "film.ogv", media->audio, NULL);
  g_assert_cmpint(kiln_video_get_pixels(video)->width, ==, 50);
  assert_frame(video, colours[0]);
  assert_silent(hear(media, MIDDLE));
  kiln_video_advance(video, 0.35);
  assert_frame(video, colours[3]);
  assert_loud(hear(media, MIDDLE));
  kiln_video_pause(video);
  assert_silent(hear(media, MIDDLE));
  kiln_video_advance(video, 0.6);
  assert_loud(hear(media, MIDDLE));
  g_assert_false(kiln_video_has_ended(video));
  kiln_video_advance(video, 0.1);
  g_assert_true(kiln_video_has_ended(video));
  assert_frame(video, colours[9]);
  kiln_video_rewind(video);
  assert_frame(video, colours[0]);
  assert_silent(hear(media, MIDDLE));
}

static void test_damaged_video(Media *media, gconstpointer unused)
{
  g_autoptr(GBytes) whole = make_video(32, 32, (guint32[]){0xFF0000, 0xFF00, 0xFF}, 3, LOW);
  gsize size = g_bytes_get_size(whole);
  int n_refused = 0, n_played = 0;
  for (gsize length = 0; length < size; length += 97) {
    put_bytes(media, "cut.ogv", g_bytes_new(g_bytes_get_data(whole, NULL), length));
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnVideo) video = kiln_video_load(media->vfs, "cut.ogv", media->audio, &error);
    n_refused += error != NULL && g_str_has_prefix(error->message, "cut.ogv: not an Ogg Theora video");
    if (video != NULL) {
      kiln_video_advance(video, 100);
      n_played += kiln_video_has_ended(video);
    }
  }
  g_assert_cmpint(n_refused + n_played, ==, (int)(size + 96) / 97);
  g_assert_true(n_refused > 0 && n_played > 0);
}

void add_audio_tests(void)
{
  add_media_test("/audio/names", test_names);
  add_media_test("/audio/buses-and-pausing", test_buses_and_pausing);
  add_media_test("/audio/places", test_places);
  add_media_test("/audio/fog", test_fog);
  add_media_test("/audio/voices", test_voices);
  add_media_test("/audio/regions", test_regions);
  add_media_test("/audio/cross-fade", test_cross_fade);
  add_media_test("/audio/playlist", test_playlist);
  add_media_test("/audio/music-needs-no-frames", test_music_needs_no_frames);
  add_media_test("/audio/no-device", test_no_device);
  add_media_test("/audio/lua", test_lua);
  add_media_test("/video/frames-and-sound", test_video);
  add_media_test("/video/damaged", test_damaged_video);
}
