#include "editor/art/formats.h"
#include "shared/base/number.h"
#include "shared/formats/material.h"

#include <math.h>

/* In the order of KilnAlphaMeaning, where a later one wins. */
static const char *const alpha_defines[] = {
    "none", "USE_PLAYERCOLOR", "USE_OBJECTCOLOR", "USE_TRANSPARENT", "USE_BLENDING", NULL};

/* A <required_texture> can set a define too. */
static gboolean names_define(const KilnXml *xml, KilnNode node, const char *define)
{
  const char *attribute = kiln_xml_is(xml, node, "define") ? "name" : "define";
  return (kiln_xml_is(xml, node, "define") || kiln_xml_is(xml, node, "required_texture")) &&
         g_strcmp0(kiln_xml_attribute(xml, node, attribute), define) == 0;
}

static gboolean is_defined(const KilnXml *xml, const char *define)
{
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (names_define(xml, node, define) && kiln_xml_number(xml, node, "value", 1, NULL) != 0)
      return TRUE;
  return FALSE;
}

static void set_defined(KilnArtEdit edit, const char *define, gboolean is_on)
{
  const KilnXml *xml = edit.document->xml;
  if (is_defined(xml, define) == is_on)
    return;
  if (is_on) {
    g_autofree char *address = g_strdup_printf("define[name=%s]/@value", define);
    kiln_address_write(edit, address, "1");
    return;
  }
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (names_define(xml, node, define))
      kiln_transaction_remove(edit.transaction, edit.document, node);
}

static char *read_define(const KilnArtProperty *property, KilnArtPlace place)
{
  return is_defined(place.xml, property->address) ? g_strdup("true") : NULL;
}

static void write_define(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                         const char *value)
{
  set_defined(edit, property->address, g_strcmp0(value, "true") == 0);
}

static char *read_alpha(const KilnArtProperty *property, KilnArtPlace place)
{
  for (int i = KILN_ALPHA_BLENDED; i > KILN_ALPHA_IGNORED; i--)
    if (is_defined(place.xml, alpha_defines[i]))
      return g_strdup(alpha_defines[i]);
  return NULL;
}

static void write_alpha(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                        const char *value)
{
  for (int i = KILN_ALPHA_BLENDED; i > KILN_ALPHA_IGNORED; i--)
    set_defined(edit, alpha_defines[i], g_strcmp0(value, alpha_defines[i]) == 0);
}

/* Returns how many there are, up to four. */
static int parse_uniform(const char *text, double values[4])
{
  for (int count = 4; text != NULL && count > 0; count--) {
    double parsed[4];
    if (kiln_numbers_parse(text, ' ', parsed, count)) {
      memcpy(values, parsed, (gsize)count * sizeof parsed[0]);
      return count;
    }
  }
  return 0;
}

/* The property's variant says which of a uniform's numbers it is. */
static char *read_component(const KilnArtProperty *property, KilnArtPlace place)
{
  double values[4];
  int count = parse_uniform(kiln_property_read_plainly(property, place), values);
  return property->variant < count ? kiln_numbers_dup_text(&values[property->variant], 1) : NULL;
}

static void write_component(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                            const char *value)
{
  KilnMaterial usual = kiln_material_default();
  gboolean is_scroll = strstr(property->address, "translation") != NULL;
  double values[4] = {0};
  if (!is_scroll)
    memcpy(values, (double[]){usual.normal_strength, usual.specular_power, usual.parallax_depth},
           3 * sizeof values[0]);
  int count = parse_uniform(kiln_property_read_plainly(property, place), values);
  kiln_number_parse(value != NULL ? value : property->initial, &values[property->variant]);

  int needed = is_scroll ? 2 : property->variant + 1;
  g_autofree char *text = kiln_numbers_dup_text(values, MAX(count, needed));
  kiln_property_write_plainly(property, place, edit, text);
}

/* Three uniforms can set the highlight's power, and the last in the file does. Gives its node, and which of
 * its numbers that is. */
static KilnNode find_power(const KilnXml *xml, int *component)
{
  KilnNode found = 0;
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    const char *name = kiln_xml_is(xml, node, "uniform") ? kiln_xml_attribute(xml, node, "name") : NULL;
    double values[4];
    int count = parse_uniform(kiln_xml_attribute(xml, node, "value"), values);
    gboolean is_second = g_strcmp0(name, "effectSettings") == 0 && count > 1;
    if (is_second ||
        (count > 0 && (g_strcmp0(name, "specularPower") == 0 || g_strcmp0(name, "shininess") == 0))) {
      found = node;
      *component = is_second;
    }
  }
  return found;
}

static char *read_power(const KilnArtProperty *property, KilnArtPlace place)
{
  int component = 0;
  double values[4];
  KilnNode node = find_power(place.xml, &component);
  int count = parse_uniform(kiln_xml_attribute(place.xml, node, "value"), values);
  return component < count ? kiln_numbers_dup_text(&values[component], 1) : NULL;
}

static void write_power(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                        const char *value)
{
  int component = 0;
  double values[4] = {0};
  KilnNode node = find_power(place.xml, &component);
  if (node == 0) {
    kiln_property_write_plainly(property, place, edit, value);
    return;
  }
  int count = parse_uniform(kiln_xml_attribute(place.xml, node, "value"), values);
  kiln_number_parse(value != NULL ? value : property->initial, &values[component]);
  g_autofree char *text = kiln_numbers_dup_text(values, count);
  kiln_transaction_set_attribute(edit.transaction, edit.document, node, "value", text);
}

/* Settings that come to reach past the power must carry it along, or they would override it. */
static void write_setting(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                          const char *value)
{
  const KilnArtProperty *power = kiln_sections_find_property(kiln_material_sections, "gloss");
  g_autofree char *before = read_power(power, place);
  write_component(property, place, edit, value);
  g_autofree char *after = read_power(power, place);
  if (before != NULL && g_strcmp0(before, after) != 0)
    write_power(power, place, edit, before);
}

static char *read_brightest(const KilnArtProperty *property, KilnArtPlace place)
{
  double values[4] = {0};
  if (parse_uniform(kiln_property_read_plainly(property, place), values) == 0)
    return NULL;
  return g_strdup(kiln_number_format(fmax(values[0], fmax(values[1], values[2]))).text);
}

static void write_grey(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                       const char *value)
{
  g_autofree char *text = value != NULL ? g_strjoin(" ", value, value, value, NULL) : NULL;
  kiln_property_write_plainly(property, place, edit, text);
}

static const KilnArtCodec define_codec = {read_define, write_define};
static const KilnArtCodec component_codec = {read_component, write_component};
static const KilnArtCodec setting_codec = {read_component, write_setting};

#define DEFINE(key, label, name, text)                                                                       \
  {                                                                                                          \
    key, label, KILN_ART_SWITCH, name, "false", .codec = &define_codec, .help = (text)                       \
  }

static const KilnArtProperty surface_properties[] = {
    {"alpha", N_("Alpha means"), KILN_ART_CHOICE, "", "none", .choices = alpha_defines,
     .choice_labels =
         KILN_CHOICES(N_("Nothing"), N_("Player colour"), N_("Actor colour"), N_("Holes"), N_("Opacity")),
     .codec = &(const KilnArtCodec){read_alpha, write_alpha}, .help = N_("What the texture's alpha is for")},
    DEFINE("two-sided", N_("Two sides"), "USE_TWO_SIDES", N_("Back faces are drawn and lit")),
    DEFINE("occlusion", N_("Occlusion"), "USE_AO", N_("Shades corners with the actor's occlusion texture")),
    DEFINE("triplanar", N_("For cliffs"), "USE_TRIPLANAR", N_("Steep ground is textured from the sides")),
    {NULL},
};

static const KilnArtProperty relief_properties[] = {
    DEFINE("normals", N_("Normal map"), "USE_NORMAL_MAP", N_("Takes bumps from the normals texture")),
    {"normal-strength", N_("Strength"), KILN_ART_NUMBER, "uniform[name=effectSettings]/@value", "1", 0, 3,
     .least = -10, .most = 10, .shown_if = "normals", .codec = &setting_codec,
     .help = N_("How steep the bumps are")},
    DEFINE("parallax", N_("Parallax"), "USE_PARALLAX",
           N_("Takes depth from the alpha of the normals texture")),
    {"parallax-depth", N_("Depth"), KILN_ART_NUMBER, "uniform[name=effectSettings]/@value", "0.0075", 0, 0.05,
     "%", .most = 1, .shown_if = "parallax", .variant = 2, .codec = &setting_codec,
     .help = N_("A share of one repeat of the texture")},
    {NULL},
};

static const KilnArtProperty highlight_properties[] = {
    DEFINE("specular", N_("All over"), "USE_SPECULAR", N_("A highlight in the light's colour")),
    DEFINE("specular-map", N_("From a map"), "USE_SPECULAR_MAP", N_("As bright as the specular texture")),
    {"gloss", N_("Tightness"), KILN_ART_NUMBER, "uniform[name=specularPower]/@value", "50", 4, 256,
     .least = 1, .most = 10000, .is_logarithmic = TRUE,
     .codec = &(const KilnArtCodec){read_power, write_power},
     .help = N_("On a solid surface it is rounded to 6, 18, 54 or 162")},
    {"shine", N_("Strength"), KILN_ART_NUMBER, "uniform[name=specularColor]/@value", "1", 0, 2, .most = 100,
     .codec = &(const KilnArtCodec){read_brightest, write_grey}, .help = N_("How bright the highlight is")},
    {NULL},
};

static const KilnArtProperty glow_properties[] = {
    DEFINE("emissive", N_("Emissive map"), "USE_EMISSIVE_MAP", N_("Gives off the emissive texture's light")),
    {"glow", N_("Strength"), KILN_ART_NUMBER, "uniform[name=emissiveStrength]/@value", "1", 0, 8, .most = 100,
     .shown_if = "emissive", .help = N_("Above 1 it blooms")},
    DEFINE("self-light", N_("Self-lit"), "USE_SELF_LIGHT",
           N_("Where the specular texture's alpha is 0, the colour shows whatever the light")),
    {NULL},
};

static const KilnArtProperty motion_properties[] = {
    DEFINE("wind", N_("Sways"), "USE_WIND", N_("Moves in the wind, the more the higher above its origin")),
    {"sway", N_("Amount"), KILN_ART_NUMBER, "uniform[name=windData]/@value", "1", 0, 5, .most = 100,
     .shown_if = "wind", .codec = &component_codec, .help = N_("1 is as far as a tree")},
    {"scroll-u", N_("Scroll across"), KILN_ART_NUMBER, "uniform[name=translation]/@value", "0", -2, 2, "/s",
     -100, 100, .codec = &component_codec, .help = N_("Repeats of the texture a second")},
    {"scroll-v", N_("Scroll along"), KILN_ART_NUMBER, "uniform[name=translation]/@value", "0", -2, 2, "/s",
     -100, 100, .variant = 1, .codec = &component_codec, .help = N_("Repeats of the texture a second")},
    {NULL},
};

static const KilnArtProperty shader_properties[] = {
    {"shader", N_("Code"), KILN_ART_FILE, "shader/@file", .folder = KILN_SHADER_FOLDER,
     .choices = KILN_CHOICES(".glsl"), .help = N_("A file with shape_vertex(), paint_surface() or both")},
    {NULL},
};

static const KilnArtProperty uniform_properties[] = {
    {"uniform-name", N_("Name"), KILN_ART_TEXT, "@name", .is_required = TRUE,
     .help = N_("Letters, digits and underscores")},
    {"uniform-value", N_("Value"), KILN_ART_TEXT, "@value", .is_required = TRUE,
     .help = N_("One to four numbers")},
    {NULL},
};

const KilnArtSection kiln_material_sections[] = {
    {"surface", N_("Surface"), surface_properties},
    {"relief", N_("Relief"), relief_properties},
    {"highlight", N_("Highlight"), highlight_properties},
    {"glow", N_("Glow"), glow_properties},
    {"motion", N_("Motion"), motion_properties},
    {"shader", N_("Own GLSL"), shader_properties},
    {"uniforms", N_("Uniforms"), uniform_properties, KILN_SECTION_LIST, N_("Numbers that the GLSL can read"),
     .element = "uniform", .starter = "<uniform name=\"amount\" value=\"1\"/>", .noun = N_("Uniform"),
     .title = "@name", .detail = "@value"},
    {NULL},
};
