#include "runtime/audio/device.h"

#include "runtime/audio/audio.h"

static void open_loopback(KilnSoundDevice *device)
{
  const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                           ALC_STEREO_SOFT,
                           ALC_FORMAT_TYPE_SOFT,
                           ALC_FLOAT_SOFT,
                           ALC_FREQUENCY,
                           KILN_LOOPBACK_RATE,
                           0};
  LPALCLOOPBACKOPENDEVICESOFT open =
      (LPALCLOOPBACKOPENDEVICESOFT)alcGetProcAddress(NULL, "alcLoopbackOpenDeviceSOFT");
  device->device = open != NULL ? open(NULL) : NULL;
  device->context = device->device != NULL ? alcCreateContext(device->device, format) : NULL;
}

gboolean kiln_sound_device_open(KilnSoundDevice *device)
{
  if (device->has_tried || device->kind == KILN_DEVICE_NONE)
    return kiln_sound_device_use(device);
  device->has_tried = TRUE;
  device->set_thread_context = (PFNALCSETTHREADCONTEXTPROC)alcGetProcAddress(NULL, "alcSetThreadContext");
  if (device->set_thread_context == NULL)
    return FALSE;

  if (device->kind == KILN_DEVICE_LOOPBACK) {
    open_loopback(device);
  } else {
    device->device = alcOpenDevice(NULL);
    device->context = device->device != NULL ? alcCreateContext(device->device, NULL) : NULL;
  }
  return kiln_sound_device_use(device);
}

gboolean kiln_sound_device_use(const KilnSoundDevice *device)
{
  return device->context != NULL && device->set_thread_context(device->context);
}

void kiln_sound_device_leave(const KilnSoundDevice *device)
{
  if (device->context != NULL)
    device->set_thread_context(NULL);
}

void kiln_sound_device_close(KilnSoundDevice *device)
{
  kiln_sound_device_leave(device);
  g_clear_pointer(&device->context, alcDestroyContext);
  g_clear_pointer(&device->device, alcCloseDevice);
}

void kiln_sound_device_render(const KilnSoundDevice *device, float *samples, int n_frames)
{
  LPALCRENDERSAMPLESSOFT render = (LPALCRENDERSAMPLESSOFT)alcGetProcAddress(NULL, "alcRenderSamplesSOFT");
  if (device->context != NULL)
    render(device->device, samples, n_frames);
  else
    memset(samples, 0, sizeof(float) * 2 * n_frames);
}

const char *kiln_sound_device_get_name(const KilnSoundDevice *device)
{
  if (device->context != NULL)
    return alcGetString(device->device, ALC_ALL_DEVICES_SPECIFIER);
  return device->has_tried || device->kind == KILN_DEVICE_NONE ? _("No device") : _("Nothing has played yet");
}

ALuint kiln_sound_source_new(void)
{
  ALuint source = 0;
  alGenSources(1, &source);
  alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
  alSourcef(source, AL_ROLLOFF_FACTOR, 0);
  return source;
}

ALint kiln_sound_source_get(ALuint source, ALenum property)
{
  ALint value = 0;
  alGetSourcei(source, property, &value);
  return value;
}
