#include "shared/formats/material.h"

#include "shared/base/text.h"

#include "shared/base/number.h"

static const char *const map_names[KILN_N_MAPS] = {"baseTex", "normTex", "specTex", "aoTex", "emissiveTex"};

/* In the order of KilnMaterialFlags. */
static const char *const flag_names[] = {"USE_NORMAL_MAP",   "USE_PARALLAX",   "USE_SPECULAR",
                                         "USE_SPECULAR_MAP", "USE_SELF_LIGHT", "USE_EMISSIVE_MAP",
                                         "USE_AO",           "USE_WIND",       "USE_TRIPLANAR",
                                         "USE_TWO_SIDES",    "USE_RIPPLES"};

static const char *const alpha_names[] = {
    [KILN_ALPHA_PLAYER_COLOUR] = "USE_PLAYERCOLOR",
    [KILN_ALPHA_OBJECT_COLOUR] = "USE_OBJECTCOLOR",
    [KILN_ALPHA_CUT_OUT] = "USE_TRANSPARENT",
    [KILN_ALPHA_BLENDED] = "USE_BLENDING",
};

typedef struct {
  KilnVfs *vfs;
  const KilnXml *xml;
  KilnProblems *problems;
  KilnMaterial *material;
  GString *defines;
  gboolean names_shader; /* Of its own, which may give any define a meaning. */
} Reader;

KilnMapKind kiln_map_kind_from_name(const char *name)
{
  KilnMapKind kind = 0;
  while (kind < KILN_N_MAPS && g_strcmp0(name, map_names[kind]) != 0)
    kind++;
  return kind;
}

const char *kiln_map_kind_get_name(KilnMapKind kind)
{
  return map_names[kind];
}

KilnMaterial kiln_material_default(void)
{
  return (KilnMaterial){.normal_strength = 1,
                        .parallax_depth = 0.0075f,
                        .specular_strength = 1,
                        .specular_power = 50,
                        .emissive_strength = 1,
                        .sway = 1};
}

static gboolean check_name(const Reader *reader, KilnNode node, const char *name)
{
  if (name != NULL && g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*$", name, G_REGEX_DOLLAR_ENDONLY, 0))
    return TRUE;
  kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(reader->xml, node),
                    _("<%s> needs a name of letters, digits and underscores"),
                    kiln_xml_name(reader->xml, node));
  return FALSE;
}

static gboolean is_built_in_define(const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS(flag_names); i++)
    if (g_str_equal(name, flag_names[i]))
      return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(alpha_names); i++)
    if (g_strcmp0(name, alpha_names[i]) == 0)
      return TRUE;
  return FALSE;
}

static void read_define(Reader *reader, KilnNode node, const char *name)
{
  KilnMaterial *material = reader->material;
  if (!check_name(reader, node, name))
    return;
  if (!reader->names_shader && !is_built_in_define(name))
    kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(reader->xml, node),
                      _("%s does nothing: Kiln has no such define, and the material has no GLSL of its own"),
                      name);
  double value = kiln_xml_number(reader->xml, node, "value", 1, reader->problems);
  g_string_append_printf(reader->defines, "#undef %s\n#define %s %s\n", name, name,
                         kiln_number_format(value).text);
  if (value == 0)
    return;

  for (guint i = 0; i < G_N_ELEMENTS(flag_names); i++)
    if (g_str_equal(name, flag_names[i]))
      material->flags |= 1U << i;
  for (KilnAlphaMeaning alpha = 0; alpha < G_N_ELEMENTS(alpha_names); alpha++)
    if (g_strcmp0(name, alpha_names[alpha]) == 0)
      material->alpha = MAX(material->alpha, alpha);
}

/* The uniforms that the built-in shaders understand. Most have Pyrogenesis's names. */
static void apply_uniform(KilnMaterial *material, const KilnUniform *uniform)
{
  const float *values = uniform->values;
  if (g_str_equal(uniform->name, "effectSettings")) {
    material->normal_strength = values[0];
    material->specular_power = uniform->n_values > 1 ? values[1] : material->specular_power;
    material->parallax_depth = uniform->n_values > 2 ? values[2] : material->parallax_depth;
  } else if (g_str_equal(uniform->name, "specularPower") || g_str_equal(uniform->name, "shininess")) {
    material->specular_power = values[0];
  } else if (g_str_equal(uniform->name, "specularColor")) {
    material->specular_strength = fmaxf(fmaxf(values[0], values[1]), values[2]);
  } else if (g_str_equal(uniform->name, "emissiveStrength")) {
    material->emissive_strength = values[0];
  } else if (g_str_equal(uniform->name, "windData")) {
    material->sway = values[0];
  } else if (g_str_equal(uniform->name, "translation")) {
    material->scroll = (vec2s){{values[0], -values[1]}};
  }
}

static void read_uniform(Reader *reader, KilnNode node)
{
  const char *name = kiln_xml_attribute(reader->xml, node, "name");
  const char *text = kiln_xml_attribute(reader->xml, node, "value");
  KilnOrigin origin = kiln_xml_origin(reader->xml, node);
  if (!check_name(reader, node, name))
    return;

  KilnUniform uniform = {g_intern_string(name), G_N_ELEMENTS(uniform.values)};
  double values[G_N_ELEMENTS(uniform.values)];
  while (uniform.n_values > 0 && (text == NULL || !kiln_numbers_parse(text, ' ', values, uniform.n_values)))
    uniform.n_values--;
  for (int i = 0; i < uniform.n_values; i++)
    uniform.values[i] = (float)CLAMP(values[i], -FLT_MAX, FLT_MAX);

  if (uniform.n_values == 0) {
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin,
                      _("the value of %s must be one to four numbers"), name);
  } else if (reader->material->n_uniforms == KILN_MAX_UNIFORMS) {
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin, _("a material has at most %d uniforms"),
                      KILN_MAX_UNIFORMS);
  } else {
    reader->material->uniforms[reader->material->n_uniforms++] = uniform;
    apply_uniform(reader->material, &uniform);
  }
}

static void read_effect(Reader *reader, KilnNode node, const char *effect)
{
  const char *const plain_effects[] = {"model", "model_transparent", "terrain_base", NULL};
  if (g_str_equal(effect, "model_waterfall")) {
    reader->material->alpha = KILN_ALPHA_BLENDED;
    reader->material->flags |= KILN_USE_TWO_SIDES;
  } else if (g_str_equal(effect, "model_water")) {
    reader->material->flags |= KILN_USE_RIPPLES;
  } else if (!g_strv_contains(plain_effects, effect)) {
    kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(reader->xml, node),
                      _("Kiln has no effect “%s”, so the usual shading stands in; name GLSL with file=\"…\""),
                      effect);
  }
}

static void read_code(Reader *reader, KilnReference file)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = kiln_vfs_read(reader->vfs, file.path, &error);
  if (bytes == NULL) {
    kiln_problems_add_error(reader->problems, error, file.origin);
    return;
  }
  g_autoptr(GBytes) text = kiln_text_decode(bytes);
  g_autofree char *code = kiln_text_dup_string(text);
  if (strlen(code) != g_bytes_get_size(text)) {
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, file.origin, _("%s is not UTF-8 text"),
                      file.path);
    return;
  }
  reader->material->shader.file = file;
  reader->material->shader.code = g_intern_string(code);
}

static void read_child(Reader *reader, KilnNode node)
{
  const KilnXml *xml = reader->xml;
  if (kiln_xml_is(xml, node, "define")) {
    read_define(reader, node, kiln_xml_attribute(xml, node, "name"));
  } else if (kiln_xml_is(xml, node, "required_texture") && kiln_xml_attribute(xml, node, "define") != NULL) {
    read_define(reader, node, kiln_xml_attribute(xml, node, "define"));
  } else if (kiln_xml_is(xml, node, "uniform")) {
    read_uniform(reader, node);
  } else if (kiln_xml_is(xml, node, "shader")) {
    KilnReference file = kiln_xml_reference(xml, node, "file", KILN_SHADER_FOLDER);
    if (file.path != NULL && reader->material->shader.code != NULL)
      kiln_xml_report_repeat(xml, node, KILN_SEVERITY_WARNING, reader->problems);
    if (file.path != NULL)
      read_code(reader, file);
    if (kiln_xml_attribute(xml, node, "effect") != NULL)
      read_effect(reader, node, kiln_xml_attribute(xml, node, "effect"));
  }
}

gboolean kiln_material_load(KilnVfs *vfs, const char *path, KilnMaterial *material, KilnProblems *problems,
                            GError **error)
{
  *material = kiln_material_default();
  g_autoptr(KilnXml) xml = kiln_xml_load_content(vfs, path, "material", error);
  if (xml == NULL)
    return FALSE;

  g_autoptr(GString) defines = g_string_new(NULL);
  Reader reader = {vfs, xml, problems, material, defines};
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml))
    reader.names_shader |=
        kiln_xml_is(xml, child, "shader") && kiln_xml_attribute(xml, child, "file") != NULL;
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml))
    read_child(&reader, child);
  if (material->shader.code != NULL)
    material->shader.defines = g_intern_string(defines->str);
  return TRUE;
}
