#include "editor/ui/stamp-picture.h"

#include "editor/tools/stamps.h"

/* How tall the relief is drawn, as a share of the picture's half-width. */
#define RELIEF 0.55f

static float get_lift(const KilnStamp *stamp, float right, float up, float spacing)
{
  return stamp != NULL ? kiln_stamp_sample(stamp, (vec2s){{right, up}}, spacing) : 0;
}

static guint8 shade(const KilnStamp *stamp, float right, float up, float spacing)
{
  const vec3s to_light = {{-0.5f, 0.707f, 0.5f}};
  const float ambient = 0.1f, direct = 0.55f, by_height = 0.3f;
  float lift = get_lift(stamp, right, up, spacing);
  vec3s normal = kiln_vec3(lift - get_lift(stamp, right + spacing, up, spacing), spacing / RELIEF,
                           lift - get_lift(stamp, right, up + spacing, spacing));
  float light = fmaxf(glms_vec3_dot(glms_vec3_normalize(normal), to_light), 0);
  return (guint8)(G_MAXUINT8 * glm_clamp_zo(ambient + direct * light + by_height * lift));
}

GdkTexture *kiln_stamp_picture_new(KilnVfs *vfs, const char *name, int side)
{
  g_autoptr(KilnStamp) stamp = kiln_stamp_load(vfs, name, NULL);
  gsize stride = (gsize)side * 3;
  float spacing = 2 / (float)side;
  guint8 *rgb = g_malloc(stride * side);
  for (gsize y = 0; y < (gsize)side; y++)
    for (gsize x = 0; x < (gsize)side; x++)
      memset(rgb + y * stride + 3 * x, shade(stamp, (float)x * spacing - 1, 1 - (float)y * spacing, spacing),
             3);
  g_autoptr(GBytes) pixels = g_bytes_new_take(rgb, stride * side);
  return gdk_memory_texture_new(side, side, GDK_MEMORY_R8G8B8, pixels, stride);
}
