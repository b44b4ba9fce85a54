/* An empty mod to put files into, and Ogg files to put there. */
#pragma once
#include "runtime/audio/audio.h"

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnAudio *audio; /* On the loopback device. */
} Media;

void add_media_test(const char *path, void (*test)(Media *media, gconstpointer unused));

/* The first takes `bytes`. */
void put_bytes(Media *media, const char *path, GBytes *bytes);
void put_text(Media *media, const char *path, const char *text);

/* The only problem, as "file:line: text", must start like that. The list is then emptied. */
void assert_only_problem(Media *media, const char *start);

/* A sine at half of full scale, in one channel. */
GBytes *make_tone(double hertz, double seconds);

/* Ten frames a second, each of one sRGB colour in its top half and black below. With `hertz`, it has a tone.
 */
GBytes *make_video(int width, int height, const guint32 *colours, int n_frames, double hertz);

/* What the loopback device plays next, with the audio updated as by a game. */
typedef struct {
  float left, right; /* The amplitude at each side. */
  float both;
} Loudness;

GArray *record(Media *media, double seconds);
Loudness measure_tone(const GArray *samples, double hertz);

/* Records a fifth of a second, after a moment for changes to settle. */
Loudness hear(Media *media, double hertz);
