/* Materials and ground types. Kiln works out from a material's defines what the game has to be told. */
#include "editor/pyromod/conversion.h"
#include "shared/base/number.h"
#include "shared/formats/material.h"

static gboolean has_child(const KilnXml *xml, const char *element, const char *name)
{
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml))
    if (kiln_xml_is(xml, child, element) && g_strcmp0(kiln_xml_attribute(xml, child, "name"), name) == 0)
      return TRUE;
  return FALSE;
}

/* `value` may be NULL. */
static void ensure_child(KilnXml *xml, const char *element, const char *name, const char *value)
{
  if (has_child(xml, element, name))
    return;
  g_autofree char *source = g_strdup_printf("<%s name=\"%s\"/>", element, name);
  kiln_xml_set_attribute(xml, kiln_xml_insert(xml, kiln_xml_root(xml), 0, source, NULL), "value", value);
}

static void convert_defines(KilnPyromod *mod, KilnXml *xml)
{
  const char *const unknown[] = {"USE_EMISSIVE_MAP", "USE_TWO_SIDES", "USE_RIPPLES", NULL};
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml)) {
    const char *name = kiln_xml_is(xml, child, "define") ? kiln_xml_attribute(xml, child, "name") : NULL;
    if (name != NULL && g_strv_contains(unknown, name)) {
      kiln_pyromod_list(mod, kiln_xml_origin(xml, child), _("0 A.D. has no %s, so it is left out"), name);
      kiln_xml_remove(xml, child);
    } else if (g_strcmp0(name, "USE_BLENDING") == 0) {
      kiln_xml_set_attribute(xml, child, "name", "USE_TRANSPARENT");
    }
  }
}

static void choose_effect(KilnXml *xml, const KilnMaterial *material, gboolean is_for_ground)
{
  KilnNode shader = kiln_pyromod_ensure(xml, kiln_xml_root(xml), "shader");
  const char *effect = kiln_xml_attribute(xml, shader, "effect");
  gboolean is_transparent = material->alpha >= KILN_ALPHA_CUT_OUT;
  if (effect != NULL && !g_str_equal(effect, "model"))
    return;
  if (is_for_ground) {
    kiln_xml_set_attribute(xml, shader, "effect", "terrain_base");
  } else if (is_transparent) {
    kiln_xml_set_attribute(xml, shader, "effect", "model_transparent");
    kiln_pyromod_ensure(xml, kiln_xml_root(xml), "alpha_blending");
  } else if (effect == NULL) {
    kiln_xml_set_attribute(xml, shader, "effect", "model");
  }
}

/* The game's shaders have no defaults: a uniform that is not given is 0. */
static void add_uniforms(KilnXml *xml, const KilnMaterial *material)
{
  KilnNumberText power = kiln_number_format(material->specular_power);
  if (material->flags & (KILN_USE_NORMAL_MAP | KILN_USE_SPECULAR_MAP | KILN_USE_PARALLAX)) {
    g_autofree char *settings =
        g_strdup_printf("1 %s %s", power.text, kiln_number_format(material->parallax_depth).text);
    ensure_child(xml, "uniform", "effectSettings", settings);
  }
  if (material->flags & KILN_USE_SPECULAR) {
    ensure_child(xml, "uniform", "specularPower", power.text);
    ensure_child(xml, "uniform", "specularColor", "1 1 1");
  }
  if (material->flags & KILN_USE_WIND) {
    ensure_child(xml, "uniform", "windData", "1 1");
    ensure_child(xml, "renderquery", "sim_time", NULL);
  }
}

void kiln_pyromod_add_material(KilnPyromod *mod, const char *path)
{
  KilnMaterial material;
  g_autoptr(KilnXml) xml = kiln_pyromod_load(mod, path);
  if (xml == NULL || !kiln_material_load(mod->vfs, path, &material, NULL, &mod->error))
    return;
  convert_defines(mod, xml);
  choose_effect(xml, &material, g_hash_table_contains(mod->for_the_ground, g_intern_string(path)));
  add_uniforms(xml, &material);
  kiln_pyromod_fit_to_grammar(mod, xml, "art/materials/material.rng");
  kiln_pyromod_take(mod, path, kiln_xml_serialise(xml));
}

void kiln_pyromod_add_ground(KilnPyromod *mod, const char *path)
{
  g_autoptr(KilnXml) xml = kiln_pyromod_load(mod, path);
  if (xml == NULL)
    return;
  KilnNode material = kiln_pyromod_ensure(xml, kiln_xml_root(xml), "material");
  if (*kiln_xml_text(xml, material) == '\0')
    kiln_xml_set_text(xml, material, "terrain_base.xml");
  g_hash_table_add(mod->for_the_ground,
                   (gpointer)kiln_xml_reference(xml, material, NULL, KILN_MATERIAL_FOLDER).path);

  /* The game always draws a texture's repeats in line. */
  KilnNode properties = kiln_xml_child(xml, kiln_xml_root(xml), "props");
  if (properties != 0)
    kiln_xml_set_attribute(xml, properties, "regular", NULL);
  kiln_pyromod_fit_to_grammar(mod, xml, "art/terrains/terrain_texture.rng");
  kiln_pyromod_take(mod, path, kiln_xml_serialise(xml));
}
