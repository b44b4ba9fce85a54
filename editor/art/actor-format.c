#include "editor/art/formats.h"
#include "shared/base/limits.h"
#include "shared/formats/actor.h"

/* What the variant's file says, or the file that this is based on in turn. */
static char *dup_inherited(const KilnArtProperty *property, KilnArtPlace place)
{
  KilnNode variant = kiln_address_find(place.xml, place.scope);
  const char *path = kiln_xml_reference(place.xml, variant, "file", KILN_VARIANT_FOLDER).path;
  for (int depth = 0; path != NULL && depth < KILN_MAX_VARIANT_CHAIN; depth++) {
    g_autoptr(KilnXml) base = kiln_xml_load(place.vfs, path, "variant", NULL);
    if (base == NULL)
      return NULL;
    char *value = kiln_property_dup_own(property, (KilnArtPlace){place.vfs, base, ""});
    if (value != NULL)
      return value;
    path = kiln_xml_reference(base, kiln_xml_root(base), "file", KILN_VARIANT_FOLDER).path;
  }
  return NULL;
}

/* A variant that gets its first mesh also gets the skin of that name. */
static void write_mesh(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                       const char *value)
{
  gboolean is_first = kiln_property_read_plainly(property, place) == NULL;
  kiln_property_write_plainly(property, place, edit, value);
  g_autofree char *texture = kiln_address_join(place.scope, "textures/texture[name=baseTex]/@file");
  if (value == NULL || !is_first || kiln_address_read(place.xml, texture) != NULL)
    return;

  g_autofree char *stem = kiln_path_dup_without_extension(value);
  g_autofree char *skin = g_strconcat(KILN_SKIN_FOLDER, stem, ".png", NULL);
  if (kiln_vfs_exists(place.vfs, skin))
    kiln_address_write(edit, texture, skin + strlen(KILN_SKIN_FOLDER));
}

static char *dup_initial_loop(const KilnArtProperty *property, KilnArtPlace place)
{
  const char *name = kiln_xml_attribute(place.xml, kiln_address_find(place.xml, place.scope), "name");
  return g_strdup(name != NULL && g_ascii_strcasecmp(name, "death") == 0 ? "false" : "true");
}

static const KilnArtProperty variant_properties[] = {
    {"name", N_("Name"), KILN_ART_TEXT, "@name", .dup_initial = dup_inherited,
     .help = N_("Variants of one name are chosen together, also in props. One that is named after an "
                "animation is used while that plays")},
    {"frequency", N_("Frequency"), KILN_ART_INTEGER, "@frequency", "0", 0, 20, .most = 1000000,
     .dup_initial = dup_inherited, .help = N_("How often it is chosen, against the others of its group")},
    {"base", N_("Based on"), KILN_ART_FILE, "@file", .folder = KILN_VARIANT_FOLDER,
     .choices = KILN_CHOICES(".xml"), .help = N_("A variant file, which many actors can share")},
    {NULL},
};

#define TEXTURE(key, label, name, text)                                                                      \
  {                                                                                                          \
    key, label, KILN_ART_FILE, "textures/texture[name=" name "]/@file",                                      \
        .folder = KILN_SKIN_FOLDER, .choices = KILN_PICTURE_FILES, .dup_initial = dup_inherited,             \
        .help = (text)                                                                                       \
  }

static const KilnArtProperty look_properties[] = {
    {"mesh", N_("Mesh"), KILN_ART_FILE, "mesh", .folder = KILN_MESH_FOLDER,
     .choices = KILN_CHOICES(".kmesh", ".dae", ".pmd"), .codec = &(const KilnArtCodec){NULL, write_mesh},
     .dup_initial = dup_inherited, .help = N_("It replaces the mesh of an earlier group")},
    TEXTURE("texture", N_("Texture"), "baseTex", N_("The colours. The material says what its alpha means")),
    {"colour", N_("Colour"), KILN_ART_COLOUR, "color", .max = 255, .unset_label = N_("None"),
     .dup_initial = dup_inherited,
     .help = N_("Shows where the texture's alpha is 0, with a material that takes the actor's colour")},
    {NULL},
};

static const KilnArtProperty map_properties[] = {
    TEXTURE("normal-map", N_("Normals"), "normTex", N_("Bumps, with height in its alpha")),
    TEXTURE("specular-map", N_("Specular"), "specTex", N_("How bright highlights are")),
    TEXTURE("occlusion-map", N_("Occlusion"), "aoTex", N_("Shade in corners, on the second UV set")),
    TEXTURE("emissive-map", N_("Emissive"), "emissiveTex", N_("The light that it gives off")),
    {NULL},
};

static const KilnArtProperty actor_properties[] = {
    {"material", N_("Material"), KILN_ART_FILE, "material", .folder = KILN_MATERIAL_FOLDER,
     .choices = KILN_CHOICES(".xml"), .help = N_("How every variant takes light")},
    {"casts-shadow", N_("Casts shadow"), KILN_ART_SWITCH, "castshadow", "false", .codec = &kiln_flag_codec,
     .help = N_("Its props then do too")},
    {"floats", N_("Floats"), KILN_ART_SWITCH, "float", "false", .codec = &kiln_flag_codec,
     .help = N_("It rests on water, and not on the ground below")},
    {NULL},
};

static const KilnArtProperty prop_properties[] = {
    {"prop-actor", N_("Actor"), KILN_ART_FILE, "@actor", .folder = KILN_ACTOR_FOLDER,
     .choices = KILN_CHOICES(".xml"),
     .help = N_("With none, it only takes earlier groups' props off the point")},
    {"prop-point", N_("Point"), KILN_ART_POINT, "@attachpoint", .is_required = TRUE,
     .help = N_("Where on the mesh it is attached")},
    {"prop-x", N_("Offset X"), KILN_ART_NUMBER, "@x", "0", -5, 5, "m", -1000, 1000,
     .help = N_("From the point, in its axes")},
    {"prop-y", N_("Offset Y"), KILN_ART_NUMBER, "@y", "0", -5, 5, "m", -1000, 1000,
     .help = N_("From the point, in its axes")},
    {"prop-z", N_("Offset Z"), KILN_ART_NUMBER, "@z", "0", -5, 5, "m", -1000, 1000,
     .help = N_("From the point, in its axes")},
    {"prop-angle", N_("Angle"), KILN_ART_NUMBER, "@angle", "0", -180, 180, "°", -3600, 3600,
     .help = N_("Turns it about the point's up axis")},
    {"prop-scale", N_("Scale"), KILN_ART_NUMBER, "@scale", "1", 0.1, 3, "×", 0.01, 100,
     .help = N_("Of the prop and all that it carries")},
    {"prop-lowest", N_("Sinks by"), KILN_ART_NUMBER, "@minheight", "0", -20, 0, "m", -1000, 1000,
     .help = N_("How far down it may go to follow the ground")},
    {"prop-highest", N_("Rises by"), KILN_ART_NUMBER, "@maxheight", "0", 0, 20, "m", -1000, 1000,
     .help = N_("How far up it may go to follow the ground")},
    {NULL},
};

static const KilnArtProperty event_properties[] = {
    {"event-name", N_("Name"), KILN_ART_TEXT, "@name", .help = N_("What GUI scripts are told")},
    {"event-at", N_("At"), KILN_ART_NUMBER, "@at", "0", 0, 1, "%", .is_required = TRUE,
     .help = N_("A share of the animation's length")},
    {"event-sound", N_("Sound"), KILN_ART_FILE, "@sound", .folder = KILN_SOUND_FOLDER,
     .choices = KILN_CHOICES(".xml"), .help = N_("A sound group to play")},
    {NULL},
};

static const KilnArtSection event_section = {"events",
                                             N_("Events"),
                                             event_properties,
                                             KILN_SECTION_LIST,
                                             .element = "event",
                                             .starter = "<event name=\"event\" at=\"0.5\"/>",
                                             .noun = N_("Event"),
                                             .title = "@name",
                                             .detail = "@sound"};

static const KilnArtProperty animation_properties[] = {
    {"animation-name", N_("Name"), KILN_ART_TEXT, "@name", .is_required = TRUE,
     .help = N_("What the game asks for, such as “idle” or “walk”")},
    {"animation-file", N_("Clip"), KILN_ART_FILE, "@file", .folder = KILN_CLIP_FOLDER,
     .choices = KILN_CHOICES(".kanim", ".dae", ".psa"), .help = N_("It needs as many bones as the mesh has")},
    {"animation-speed", N_("Speed"), KILN_ART_INTEGER, "@speed", "100", 1, 300, " %", 1, 10000,
     .help = N_("100 is as it was recorded")},
    {"animation-loop", N_("Loops"), KILN_ART_SWITCH, "@loop", .dup_initial = dup_initial_loop,
     .help = N_("Otherwise it plays once, and holds its last frame")},
    {"animation-frequency", N_("Frequency"), KILN_ART_INTEGER, "@frequency", "1", 0, 20, .most = 1000000,
     .help = N_("How often it is chosen, against other animations of its name")},
    {"animation-id", N_("Id"), KILN_ART_TEXT, "@id", .help = N_("Props play their animation of the same id")},
    {"animation-load", N_("Loads at"), KILN_ART_NUMBER, "@load", NULL, 0, 1, "%",
     .help = N_("When ammunition appears in the hand")},
    {"animation-release", N_("Strikes at"), KILN_ART_NUMBER, "@event", NULL, 0, 1, "%",
     .help = N_("When it hits, or lets its ammunition go")},
    {"animation-sound", N_("Sounds at"), KILN_ART_NUMBER, "@sound", NULL, 0, 1, "%",
     .help = N_("When the event “sound” happens")},
    {NULL},
};

static const KilnArtProperty decal_properties[] = {
    {"decal-width", N_("Width"), KILN_ART_NUMBER, "@width", "0", 0, 40, "m", -1000, 1000, .is_required = TRUE,
     .help = N_("From west to east. Below 0 it is mirrored")},
    {"decal-depth", N_("Depth"), KILN_ART_NUMBER, "@depth", "0", 0, 40, "m", -1000, 1000, .is_required = TRUE,
     .help = N_("From south to north. Below 0 it is mirrored")},
    {"decal-angle", N_("Angle"), KILN_ART_NUMBER, "@angle", "0", -180, 180, "°", -3600, 3600,
     .is_required = TRUE, .help = N_("How far it is turned")},
    {"decal-x", N_("Offset X"), KILN_ART_NUMBER, "@offsetx", "0", -20, 20, "m", -1000, 1000,
     .is_required = TRUE, .help = N_("From the actor's origin")},
    {"decal-z", N_("Offset Z"), KILN_ART_NUMBER, "@offsetz", "0", -20, 20, "m", -1000, 1000,
     .is_required = TRUE, .help = N_("From the actor's origin")},
    {"decal-lifetime", N_("Lifetime"), KILN_ART_NUMBER, "@lifetime", "0", 0, 120, "s", 0,
     KILN_MAX_DECAL_LIFETIME,
     .help = N_("One that is made in play fades over the second half of this time. With 0 it stays")},
    {NULL},
};

static const KilnArtProperty light_properties[] = {
    {"light-colour", N_("Colour"), KILN_ART_COLOUR, "@color", "255 255 255", .max = 255,
     .help = N_("As seen on screen")},
    {"light-range", N_("Range"), KILN_ART_NUMBER, "@range", "10", 0, 30, "m", .most = KILN_MAX_LIGHT_RANGE,
     .help = N_("Where it has faded to nothing")},
    {"light-intensity", N_("Intensity"), KILN_ART_NUMBER, "@intensity", "1", 0, 5,
     .most = KILN_MAX_LIGHT_INTENSITY,
     .help = N_("1 lights a wall at half its range as an overcast day does")},
    {"light-flicker", N_("Flicker"), KILN_ART_NUMBER, "@flicker", "0", 0, 1, "%",
     .help = N_("The share of it that comes and goes")},
    {"light-x", N_("Offset X"), KILN_ART_NUMBER, "@x", "0", -5, 5, "m", -1000, 1000,
     .help = N_("From the actor's origin")},
    {"light-y", N_("Height"), KILN_ART_NUMBER, "@y", "0", 0, 10, "m", -1000, 1000,
     .help = N_("Above the actor's origin")},
    {"light-z", N_("Offset Z"), KILN_ART_NUMBER, "@z", "0", -5, 5, "m", -1000, 1000,
     .help = N_("From the actor's origin")},
    {NULL},
};

static const KilnArtProperty flat_properties[] = {
    {"particles", N_("Particles"), KILN_ART_FILE, "particles/@file", .folder = KILN_PARTICLES_FOLDER,
     .choices = KILN_CHOICES(".xml"), .dup_initial = dup_inherited,
     .help = N_("Makes it an emitter. To have a mesh as well, attach one of the two as a prop")},
    {"sprite", N_("Sprite"), KILN_ART_FILE, "sprite/@file", .folder = KILN_SPRITE_FOLDER,
     .choices = KILN_CHOICES(".xml"), .dup_initial = dup_inherited, .help = N_("Makes it a flat picture")},
    {NULL},
};

const KilnArtSection kiln_variant_sections[] = {
    {"variant", N_("Variant"), variant_properties},
    {"look", N_("Look"), look_properties},
    {"props", N_("Props"), prop_properties, KILN_SECTION_LIST,
     N_("Drag an actor from Assets onto a point in the view, or click a point"), .element = "props/prop",
     .starter = "<prop attachpoint=\"root\"/>", .noun = N_("Prop"), .title = "@attachpoint",
     .detail = "@actor"},
    {"animations", N_("Animations"), animation_properties, KILN_SECTION_LIST,
     N_("Clips that the game plays by name"), .element = "animations/animation",
     .starter = "<animation name=\"idle\"/>", .noun = N_("Animation"), .title = "@name", .detail = "@file",
     .inner = &event_section},
    {"actor", N_("Whole Actor"), actor_properties, .is_general = TRUE},
    {"maps", N_("More Textures"), map_properties},
    {"decal", N_("Decal"), decal_properties, KILN_SECTION_OPTIONAL,
     N_("Lays the texture on the ground, in place of a mesh"), .element = "decal",
     .starter = "<decal width=\"4\" depth=\"4\" angle=\"0\" offsetx=\"0\" offsetz=\"0\"/>",
     .noun = N_("Decal")},
    {"light", N_("Light"), light_properties, KILN_SECTION_OPTIONAL,
     N_("A lamp that goes where the actor does"), .element = "light",
     .starter = "<light color=\"255 190 120\" range=\"8\" intensity=\"1.5\" y=\"1\"/>", .noun = N_("Light")},
    {"flat", N_("In Place of a Mesh"), flat_properties},
    {NULL},
};
