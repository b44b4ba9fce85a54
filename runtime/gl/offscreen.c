#include "runtime/gl/offscreen.h"

#include "shared/formats/png.h"

#if !defined(G_OS_WIN32) && !defined(__APPLE__)

#define EGL_NO_X11
#include <epoxy/egl.h>

struct KilnOffscreen {
  EGLDisplay display;
  EGLContext context;
  KilnRenderer *renderer;
};

static EGLDisplay open_display(void)
{
  if (!epoxy_has_egl())
    return EGL_NO_DISPLAY;
  gboolean is_mesa = epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless");
  EGLDisplay display =
      is_mesa ? eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL)
              : eglGetDisplay(EGL_DEFAULT_DISPLAY);
  return display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) ? display : EGL_NO_DISPLAY;
}

static EGLContext create_context(EGLDisplay display, gboolean is_gles)
{
  const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
  const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  if (!eglBindAPI(is_gles ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
    return EGL_NO_CONTEXT;
  return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, is_gles ? embedded : desktop);
}

gboolean kiln_offscreen_is_supported(void)
{
  return TRUE;
}

KilnOffscreen *kiln_offscreen_new(GError **error)
{
  g_autoptr(KilnOffscreen) offscreen = g_new0(KilnOffscreen, 1);
  offscreen->display = open_display();
  if (offscreen->display != EGL_NO_DISPLAY && g_strcmp0(g_getenv("KILN_GLES"), "1") != 0)
    offscreen->context = create_context(offscreen->display, FALSE);
  if (offscreen->display != EGL_NO_DISPLAY && offscreen->context == EGL_NO_CONTEXT)
    offscreen->context = create_context(offscreen->display, TRUE);

  if (offscreen->context == EGL_NO_CONTEXT ||
      !eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context)) {
    kiln_fail(error, NULL, 0, _("cannot draw without a window: EGL offers no OpenGL; is Mesa installed?"));
    return NULL;
  }
  offscreen->renderer = kiln_renderer_new(error);
  return offscreen->renderer != NULL ? g_steal_pointer(&offscreen) : NULL;
}

void kiln_offscreen_free(KilnOffscreen *offscreen)
{
  if (offscreen == NULL)
    return;
  kiln_renderer_free(offscreen->renderer);
  if (offscreen->context != EGL_NO_CONTEXT) {
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(offscreen->display, offscreen->context);
  }
  g_free(offscreen);
}

#else

struct KilnOffscreen {
  KilnRenderer *renderer;
};

gboolean kiln_offscreen_is_supported(void)
{
  return FALSE;
}

KilnOffscreen *kiln_offscreen_new(GError **error)
{
  kiln_fail(error, NULL, 0, _("cannot draw without a window: this system has no EGL"));
  return NULL;
}

void kiln_offscreen_free(KilnOffscreen *offscreen)
{
  g_free(offscreen);
}

#endif

KilnRenderer *kiln_offscreen_get_renderer(KilnOffscreen *offscreen)
{
  return offscreen->renderer;
}

GBytes *kiln_photograph(KilnRenderer *renderer, KilnScene *scene, const KilnFrame *frame)
{
  g_autoptr(KilnDrawList) list = kiln_draw_list_new();
  kiln_scene_build(scene, frame, list);
  while (!kiln_renderer_prepare(renderer, list)) {
    kiln_scene_wait_for_assets(scene);
    kiln_scene_build(scene, frame, list);
  }
  kiln_renderer_draw(renderer, list);
  return kiln_renderer_read_pixels(renderer);
}

/* A PNG's colours are not premultiplied. Takes `pixels`. */
static GBytes *unmultiply(GBytes *pixels)
{
  gsize size;
  guint8 *rgba = g_bytes_unref_to_data(pixels, &size);
  for (gsize i = 0; i < size; i += 4)
    for (int channel = 0; channel < 3 && rgba[i + 3] > 0; channel++)
      rgba[i + channel] = (guint8)MIN(rgba[i + channel] * G_MAXUINT8 / rgba[i + 3], G_MAXUINT8);
  return g_bytes_new_take(rgba, size);
}

gboolean kiln_photograph_to_file(KilnRenderer *renderer, KilnScene *scene, const KilnFrame *frame,
                                 const char *filename, GError **error)
{
  g_autoptr(GBytes) pixels = unmultiply(kiln_photograph(renderer, scene, frame));
  g_autoptr(GBytes) png = kiln_png_encode(KILN_PNG_RGBA, (int)frame->view.width, (int)frame->view.height,
                                          g_bytes_get_data(pixels, NULL));
  return g_file_set_contents_full(filename, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                                  G_FILE_SET_CONTENTS_NONE, 0666, error);
}
