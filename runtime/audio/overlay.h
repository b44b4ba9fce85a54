/* Shows what can be heard: the buses, the music and each sound, and the sounds' places in the view. */
#pragma once
#include "runtime/audio/audio.h"
#include "runtime/text/text.h"

/* `view` is in the painting's pixels. Without a world it is NULL. */
void kiln_audio_paint_overlay(KilnAudio *audio, KilnPainting *painting, KilnFonts *fonts,
                              const KilnView *view);
