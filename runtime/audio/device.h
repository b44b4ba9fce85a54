/* An OpenAL device with its context. Contexts are made current for each thread, so several can be open. */
#pragma once
#include <AL/al.h>
#include <AL/alext.h>
#include <glib.h>

typedef enum {
  KILN_DEVICE_SPEAKERS,
  KILN_DEVICE_LOOPBACK,
  KILN_DEVICE_NONE
} KilnDeviceKind;

typedef struct {
  KilnDeviceKind kind;
  gboolean has_tried;
  ALCdevice *device;
  ALCcontext *context;
  PFNALCSETTHREADCONTEXTPROC set_thread_context;
} KilnSoundDevice;

/* Opens it if that has not been tried. Then like kiln_sound_device_use(). */
gboolean kiln_sound_device_open(KilnSoundDevice *device);

/* TRUE if it is open, and so OpenAL may be called on this thread. */
gboolean kiln_sound_device_use(const KilnSoundDevice *device);

/* Before a thread that has used it ends. */
void kiln_sound_device_leave(const KilnSoundDevice *device);
void kiln_sound_device_close(KilnSoundDevice *device);

void kiln_sound_device_render(const KilnSoundDevice *device, float *samples, int n_frames);
const char *kiln_sound_device_get_name(const KilnSoundDevice *device);

/* A source that is placed in relation to the listener, and that distance does not make quieter. */
ALuint kiln_sound_source_new(void);
ALint kiln_sound_source_get(ALuint source, ALenum property);
