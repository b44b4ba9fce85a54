#include "editor/art/waveform.h"

#include "shared/formats/sound.h"

KilnWaveform *kiln_waveform_load(KilnVfs *vfs, const char *path, GError **error)
{
  int channels, rate;
  g_autoptr(GBytes) bytes = kiln_sound_load(vfs, path, &channels, &rate, error);
  if (bytes == NULL)
    return NULL;

  gsize size;
  const gint16 *samples = g_bytes_get_data(bytes, &size);
  gsize count = size / sizeof samples[0];
  KilnWaveform *waveform = g_new0(KilnWaveform, 1);
  waveform->channels = channels;
  waveform->seconds = (double)count / channels / rate;
  for (gsize i = 0; i < count; i++) {
    float *peak = &waveform->peaks[(guint64)i * KILN_WAVEFORM_BARS / count];
    *peak = MAX(*peak, (float)ABS(samples[i]) / -G_MININT16);
  }
  return waveform;
}
