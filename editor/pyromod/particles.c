/* Particle effects lose Kiln's additions, and get a texture if they have none. */
#include "editor/pyromod/conversion.h"
#include "shared/formats/png.h"

#define DOT_PATH "art/textures/particles/kiln_dot.png"

enum {
  DOT_SIDE = 32
};

/* The soft dot that Kiln draws without a texture. */
static GBytes *encode_dot(void)
{
  guint8 pixels[DOT_SIDE][DOT_SIDE][4];
  const float middle = (DOT_SIDE - 1) / 2.0f;
  memset(pixels, G_MAXUINT8, sizeof pixels);
  for (int y = 0; y < DOT_SIDE; y++) {
    for (int x = 0; x < DOT_SIDE; x++) {
      float nearness = fmaxf(1 - hypotf((float)x - middle, (float)y - middle) / middle, 0);
      pixels[y][x][3] = (guint8)lroundf(G_MAXUINT8 * glm_smooth(nearness));
    }
  }
  return kiln_png_encode(KILN_PNG_RGBA, DOT_SIDE, DOT_SIDE, pixels);
}

void kiln_pyromod_add_particles(KilnPyromod *mod, const char *path)
{
  g_autoptr(KilnXml) xml = kiln_pyromod_load(mod, path);
  if (xml == NULL)
    return;
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml)) {
    const char *variable = kiln_xml_attribute(xml, child, "name");
    if (g_strcmp0(variable, "speed") == 0 || g_strcmp0(variable, "frame") == 0) {
      kiln_pyromod_list(mod, kiln_xml_origin(xml, child), _("0 A.D. has no %s, so it is left out"), variable);
      kiln_xml_remove(xml, child);
    }
  }

  KilnNode texture = kiln_pyromod_ensure(xml, kiln_xml_root(xml), "texture");
  if (*kiln_xml_text(xml, texture) == '\0') {
    kiln_xml_set_text(xml, texture, DOT_PATH);
    kiln_pyromod_take(mod, DOT_PATH, encode_dot());
  }
  kiln_pyromod_fit_to_grammar(mod, xml, "art/particles/particle.rng");
  kiln_pyromod_take(mod, path, kiln_xml_serialise(xml));
}
