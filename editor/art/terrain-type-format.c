#include "editor/art/formats.h"
#include "shared/base/number.h"
#include "shared/formats/terrain-type.h"

#define TEXTURE_FOLDER "art/textures/terrain/"

static char *dup_initial_regularity(const KilnArtProperty *property, KilnArtPlace place)
{
  g_autofree char *name = kiln_path_dup_stem(kiln_xml_origin(place.xml, kiln_xml_root(place.xml)).path);
  return g_strdup(kiln_terrain_type_is_named_like_a_pattern(name) ? "true" : "false");
}

static char *dup_initial_width(const KilnArtProperty *property, KilnArtPlace place)
{
  double height = kiln_xml_number(place.xml, kiln_address_find(place.xml, place.scope), "height", 0.4, NULL);
  return g_strdup(kiln_number_format(1.5 * height).text);
}

#define TEXTURE(key, label, name, text)                                                                      \
  key, label, KILN_ART_FILE, "textures/texture[name=" name "]/@file",                                        \
      .folder = TEXTURE_FOLDER, .choices = KILN_PICTURE_FILES, .help = (text)

static const KilnArtProperty pattern_properties[] = {
    {TEXTURE("texture", N_("Texture"), "baseTex", N_("The colours. It must repeat without a seam")),
     .is_required = TRUE},
    {"size", N_("Size"), KILN_ART_NUMBER, "props/@size", "32", 1, 128, "m", 0.01, 1e6, .is_logarithmic = TRUE,
     .help = N_("Of one repeat")},
    {"angle", N_("Angle"), KILN_ART_NUMBER, "props/@angle", "45", 0, 360, "°", -3600, 3600,
     .help = N_("How far the texture is turned")},
    {"regular", N_("Regular"), KILN_ART_SWITCH, "props/@regular", .dup_initial = dup_initial_regularity,
     .help = N_("A pattern such as paving, whose repeats must stay in line")},
    {NULL},
};

static const KilnArtProperty surface_properties[] = {
    {"material", N_("Material"), KILN_ART_FILE, "material", .folder = KILN_MATERIAL_FOLDER,
     .choices = KILN_CHOICES(".xml"), .help = N_("It switches on the textures below")},
    {TEXTURE("normal-map", N_("Normals"), "normTex", N_("Bumps, with height in its alpha"))},
    {TEXTURE("specular-map", N_("Specular"), "specTex", N_("How bright highlights are"))},
    {TEXTURE("emissive-map", N_("Emissive"), "emissiveTex", N_("The light that it gives off"))},
    {NULL},
};

static const KilnArtProperty grass_properties[] = {
    {"grass-density", N_("Density"), KILN_ART_NUMBER, "@density", "4", 0, 50, "/m²",
     .help = N_("Tufts a square metre")},
    {"grass-height", N_("Height"), KILN_ART_NUMBER, "@height", "0.4", 0.02, 2, "m", 0.02, 5,
     .help = N_("Of a tuft")},
    {"grass-width", N_("Width"), KILN_ART_NUMBER, "@width", NULL, 0.02, 3, "m", 0.02, 10,
     .dup_initial = dup_initial_width, .help = N_("Of a tuft")},
    {"grass-colour", N_("Colour"), KILN_ART_COLOUR, "@color", .max = 255, .unset_label = N_("As the ground"),
     .help = N_("Of the tips, or a tint for the picture")},
    {"grass-texture", N_("Picture"), KILN_ART_FILE, "@texture", .folder = TEXTURE_FOLDER,
     .choices = KILN_PICTURE_FILES, .unset_label = N_("Plain blades"), .help = N_("A cut-out tuft")},
    {NULL},
};

const KilnArtSection kiln_terrain_type_sections[] = {
    {"pattern", N_("Pattern"), pattern_properties},
    {"grass", N_("Grass"), grass_properties, KILN_SECTION_OPTIONAL,
     N_("Tufts that grow wherever this is painted"), .element = "grass",
     .starter = "<grass density=\"8\" height=\"0.4\"/>", .noun = N_("Grass")},
    {"surface", N_("Surface"), surface_properties},
    {NULL},
};
