/* The outline of a sound with its length, or why it has none. The file is decoded on another thread. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_WAVEFORM_VIEW (kiln_waveform_view_get_type())
G_DECLARE_FINAL_TYPE(KilnWaveformView, kiln_waveform_view, KILN, WAVEFORM_VIEW, GtkBox)

KilnWaveformView *kiln_waveform_view_new(KilnSession *session);

/* Interned, or NULL. */
void kiln_waveform_view_set_path(KilnWaveformView *self, const char *path);

/* The share that has been heard; negative while it is silent. */
void kiln_waveform_view_set_progress(KilnWaveformView *self, double share);
