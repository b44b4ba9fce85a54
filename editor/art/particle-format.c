#include "editor/art/curve.h"
#include "editor/art/formats.h"
#include "shared/base/number.h"
#include "shared/formats/particles.h"

#include <math.h>

#define FARTHEST 10000

typedef struct {
  double least, most;
} Range;

static gboolean sets_variable(const KilnXml *xml, KilnNode node, const char *name)
{
  const char *own = kiln_xml_attribute(xml, node, "name");
  return own != NULL && g_ascii_strcasecmp(own, name) == 0 &&
         (kiln_xml_is(xml, node, "constant") || kiln_xml_is(xml, node, "uniform") ||
          kiln_xml_is(xml, node, "copy") || kiln_xml_is(xml, node, "expr"));
}

/* The last element to set it, before `limit` if that is not 0. */
static KilnNode find_variable(const KilnXml *xml, const char *name, KilnNode limit)
{
  KilnNode found = 0;
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    if (node == limit)
      break;
    if (name != NULL && sets_variable(xml, node, name))
      found = node;
  }
  return found;
}

static Range evaluate(const KilnXml *xml, KilnNode node, double usual)
{
  while (kiln_xml_is(xml, node, "copy"))
    node = find_variable(xml, kiln_xml_attribute(xml, node, "from"), node);
  double least = kiln_xml_number(xml, node, kiln_xml_is(xml, node, "uniform") ? "min" : "value", usual, NULL);
  if (kiln_xml_is(xml, node, "expr"))
    least =
        fmin(kiln_xml_number(xml, node, "mul", 1, NULL), kiln_xml_number(xml, node, "max", FARTHEST, NULL));
  double most = kiln_xml_is(xml, node, "uniform") ? kiln_xml_number(xml, node, "max", least, NULL) : least;
  return (Range){least, fmax(least, most)};
}

static void set_number(KilnArtEdit edit, KilnNode node, const char *attribute, double value)
{
  if (kiln_xml_number(edit.document->xml, node, attribute, NAN, NULL) != value)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, attribute,
                                   kiln_number_format(value).text);
}

/* A <copy> or an <expr> stays for as long as it gives the range that is wanted. */
static void set_variable(KilnArtEdit edit, const char *name, Range range, double usual)
{
  const KilnXml *xml = edit.document->xml;
  KilnNode node = find_variable(xml, name, 0);
  Range old = evaluate(xml, node, usual);
  if (node != 0 && old.least == range.least && old.most == range.most)
    return;

  gboolean varies = range.most > range.least;
  const char *kind = varies ? "uniform" : "constant";
  if (!kiln_xml_is(xml, node, kind)) {
    g_autofree char *source = g_strdup_printf("<%s name=\"%s\"/>", kind, name);
    KilnNode replaced = node;
    node =
        kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_root(xml), replaced, source, NULL);
    if (replaced != 0)
      kiln_transaction_remove(edit.transaction, edit.document, replaced);
  }
  set_number(edit, node, varies ? "min" : "value", range.least);
  if (varies)
    set_number(edit, node, "max", range.most);
}

static void unset_variable(KilnArtEdit edit, const char *name)
{
  for (KilnNode node; (node = find_variable(edit.document->xml, name, 0)) != 0;)
    kiln_transaction_remove(edit.transaction, edit.document, node);
}

static double get_usual(const KilnArtProperty *property)
{
  return g_ascii_strtod(property->initial, NULL);
}

/* The property's address is the variable's name. A number stands for the middle of its range. */
static char *read_variable(const KilnArtProperty *property, KilnArtPlace place)
{
  KilnNode node = find_variable(place.xml, property->address, 0);
  if (node == 0)
    return NULL;
  Range range = evaluate(place.xml, node, get_usual(property));
  if (property->type != KILN_ART_RANGE)
    return g_strdup(kiln_number_format((range.least + range.most) / 2).text);
  return kiln_numbers_dup_text((double[]){range.least, range.most}, 2);
}

static void write_variable(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                           const char *value)
{
  double ends[2];
  if (value == NULL)
    unset_variable(edit, property->address);
  else if (kiln_numbers_parse(value, ' ', ends, 2))
    set_variable(edit, property->address, (Range){ends[0], fmax(ends[0], ends[1])}, get_usual(property));
  else if (kiln_number_parse(value, ends))
    set_variable(edit, property->address, (Range){ends[0], ends[0]}, get_usual(property));
}

static const char *const channels[] = {"color.r", "color.g", "color.b"};

/* The tint is the brightest that each channel gets. */
static char *read_tint(const KilnArtProperty *property, KilnArtPlace place)
{
  double tint[3];
  gboolean is_set = FALSE;
  for (int i = 0; i < 3; i++) {
    KilnNode node = find_variable(place.xml, channels[i], 0);
    tint[i] = evaluate(place.xml, node, 1).most;
    is_set |= node != 0;
  }
  return is_set ? kiln_numbers_dup_text(tint, 3) : NULL;
}

static void write_tint(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                       const char *value)
{
  double tint[3];
  Range old[3];
  gboolean is_set = value != NULL && kiln_numbers_parse(value, ' ', tint, 3);
  for (int i = 0; i < 3; i++)
    old[i] = evaluate(place.xml, find_variable(place.xml, channels[i], 0), 1);
  for (int i = 0; i < 3; i++) {
    double darkest = old[i].most > 0 ? old[i].least / old[i].most : 1;
    if (is_set)
      set_variable(edit, channels[i], (Range){fmin(round(tint[i] * darkest * 1000) / 1000, tint[i]), tint[i]},
                   1);
    else
      unset_variable(edit, channels[i]);
  }
}

/* Forces add up. The property's address is an axis. */
static char *read_force(const KilnArtProperty *property, KilnArtPlace place)
{
  double sum = 0;
  gboolean is_set = FALSE;
  KILN_XML_FOREACH (node, place.xml, kiln_xml_root(place.xml)) {
    if (!kiln_xml_is(place.xml, node, "force") ||
        kiln_xml_attribute(place.xml, node, property->address) == NULL)
      continue;
    sum += kiln_xml_number(place.xml, node, property->address, 0, NULL);
    is_set = TRUE;
  }
  return is_set ? kiln_numbers_dup_text(&sum, 1) : NULL;
}

static void write_force(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                        const char *value)
{
  for (guint number = kiln_address_count(place.xml, "force"); number > 1; number--) {
    g_autofree char *later = g_strdup_printf("force[%u]/@%s", number, property->address);
    kiln_address_write(edit, later, NULL);
  }
  g_autofree char *first = g_strconcat("force/@", property->address, NULL);
  kiln_address_write(edit, first, value);
}

/* For a value that the file cannot set to 0, but which is 0 when it is absent. */
static void write_unless_zero(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                              const char *value)
{
  const double smallest = 0.05;
  double number = 0;
  if (value != NULL)
    kiln_number_parse(value, &number);
  kiln_property_write_plainly(property, place, edit,
                              number > 0 ? kiln_number_format(fmax(number, smallest)).text : NULL);
}

/* The rate of frames goes without taking the element along, since that is a switch. */
static void write_frame_rate(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                             const char *value)
{
  kiln_address_write(edit, "animation[1]/@rate", value);
}

static char *dup_initial_rate(const KilnArtProperty *property, KilnArtPlace place)
{
  return kiln_address_find(place.xml, "burst") != 0 ? g_strdup("0") : NULL;
}

static char *dup_initial_opacity(const KilnArtProperty *property, KilnArtPlace place)
{
  return kiln_address_find(place.xml, "trail") != 0 ? g_strdup("0 1;1 0") : NULL;
}

static const KilnArtCodec variable_codec = {read_variable, write_variable};
static const KilnArtCodec force_codec = {read_force, write_force};
static const KilnArtCodec unless_zero_codec = {NULL, write_unless_zero};

#define VARIABLE(key, label, name, usual, low, high, unit_name)                                              \
  key, label, KILN_ART_RANGE, name, usual " " usual, low, high, unit_name, .codec = &variable_codec
#define ANY_SIZE .least = -FARTHEST, .most = FARTHEST
#define FLAG(key, label, name) key, label, KILN_ART_SWITCH, name, "false", .codec = &kiln_flag_codec

static const KilnArtProperty emission_properties[] = {
    {"rate", N_("Rate"), KILN_ART_NUMBER, "emissionrate", "10", 0, 200, "/s", .most = FARTHEST,
     .codec = &variable_codec, .dup_initial = dup_initial_rate, .shown_if = "!trail",
     .help = N_("Particles a second")},
    {VARIABLE("lifetime", N_("Life"), "lifetime", "3", 0, 8, "s"), .most = 600,
     .help = N_("How long each particle lasts")},
    {FLAG("starts-full", N_("Starts full"), "start_full"), .help = N_("As if it had long been emitting")},
    {FLAG("trail", N_("Trail"), "trail"),
     .help = N_("One ribbon along the emitter's path, and no particles")},
    {NULL},
};

static const KilnArtProperty colour_properties[] = {
    {"colour-curve", N_("Colour over life"), KILN_ART_GRADIENT, "curve[name=color]", "0 1 1 1;1 1 1 1", 0, 1,
     .codec = &kiln_curve_codec, .help = N_("It multiplies the texture and the tint")},
    {"opacity-curve", N_("Opacity over life"), KILN_ART_CURVE, "curve[name=opacity]", "0 0;0.167 0.833;1 0",
     0, 1, "%", .codec = &kiln_curve_codec, .dup_initial = dup_initial_opacity,
     .help = N_("From birth to death")},
    {"tint", N_("Tint"), KILN_ART_COLOUR, "", "1 1 1", .max = 1,
     .codec = &(const KilnArtCodec){read_tint, write_tint}, .help = N_("It multiplies the texture")},
    {"blend", N_("Blending"), KILN_ART_CHOICE, "blend/@mode", "over",
     .choices = KILN_CHOICES("over", "add", "subtract", "multiply"),
     .choice_labels = KILN_CHOICES(N_("Cover"), N_("Add Light"), N_("Subtract"), N_("Multiply")),
     .help = N_("What a particle does to what is behind it")},
    {"glow", N_("Glow"), KILN_ART_NUMBER, "emissive/@strength", NULL, 0.05, 8, NULL, 0.01,
     KILN_MAX_LIGHT_INTENSITY, .help = N_("It has a light of its own. Above 1 it blooms")},
    {FLAG("lit", N_("Takes light"), "lit"),
     .help = N_("Of the day and of lamps, as particles that cover always do")},
    {NULL},
};

static const KilnArtProperty size_properties[] = {
    {VARIABLE("size", N_("Size"), "size", "1", 0, 4, "m"), ANY_SIZE,
     .help = N_("Across a particle, at birth")},
    {VARIABLE("growth", N_("Growth"), "size.growthRate", "0", -2, 2, "m/s"), ANY_SIZE,
     .help = N_("How fast it swells")},
    {"size-curve", N_("Size over life"), KILN_ART_CURVE, "curve[name=size]", "0 1;1 1", 0, 2, "×",
     .most = 100, .codec = &kiln_curve_codec, .help = N_("It multiplies the size")},
    {VARIABLE("angle", N_("Angle"), "angle", "0", -180, 180, "°"), ANY_SIZE, .is_radians = TRUE,
     .help = N_("How it is turned at birth")},
    {VARIABLE("spin", N_("Spin"), "velocity.angle", "0", -360, 360, "°/s"), ANY_SIZE, .is_radians = TRUE,
     .help = N_("How fast it turns")},
    {"stretch", N_("Stretch"), KILN_ART_NUMBER, "stretch/@seconds", "0", 0, 1, "s",
     .help = N_("Smears a particle along that much of its motion")},
    {NULL},
};

static const KilnArtProperty launch_properties[] = {
    {VARIABLE("velocity-x", N_("East"), "velocity.x", "0", -5, 5, "m/s"), ANY_SIZE,
     .help = N_("Its first velocity along X")},
    {VARIABLE("velocity-y", N_("Up"), "velocity.y", "1", -5, 5, "m/s"), ANY_SIZE,
     .help = N_("Its first velocity along Y")},
    {VARIABLE("velocity-z", N_("North"), "velocity.z", "0", -5, 5, "m/s"), ANY_SIZE,
     .help = N_("Its first velocity along Z")},
    {VARIABLE("speed", N_("Any way"), "speed", "0", 0, 10, "m/s"), ANY_SIZE,
     .help = N_("Added in a direction of its own")},
    {FLAG("relative", N_("Turns along"), "use_relative_velocity"),
     .help = N_("Velocities turn with the emitter")},
    {NULL},
};

static const KilnArtProperty origin_properties[] = {
    {VARIABLE("position-x", N_("East"), "position.x", "0", -4, 4, "m"), ANY_SIZE,
     .help = N_("From the emitter")},
    {VARIABLE("position-y", N_("Up"), "position.y", "0", -4, 4, "m"), ANY_SIZE,
     .help = N_("From the emitter")},
    {VARIABLE("position-z", N_("North"), "position.z", "0", -4, 4, "m"), ANY_SIZE,
     .help = N_("From the emitter")},
    {NULL},
};

static const KilnArtProperty force_properties[] = {
    {"force-y", N_("Up"), KILN_ART_NUMBER, "y", "0", -12, 12, "m/s²", ANY_SIZE, .codec = &force_codec,
     .help = N_("Gravity is −9.8")},
    {"force-x", N_("East"), KILN_ART_NUMBER, "x", "0", -12, 12, "m/s²", ANY_SIZE, .codec = &force_codec,
     .help = N_("An acceleration along X")},
    {"force-z", N_("North"), KILN_ART_NUMBER, "z", "0", -12, 12, "m/s²", ANY_SIZE, .codec = &force_codec,
     .help = N_("An acceleration along Z")},
    {"drag", N_("Drag"), KILN_ART_NUMBER, "drag/@value", "0", 0, 10, "/s", .most = 100,
     .codec = &unless_zero_codec, .help = N_("How quickly the air slows it")},
    {"wind", N_("Wind"), KILN_ART_NUMBER, "wind/@value", "0", 0, 2, "%", .most = 10,
     .help = N_("The share of the map's wind that carries it along")},
    {NULL},
};

static const KilnArtProperty picture_properties[] = {
    {"texture", N_("Texture"), KILN_ART_FILE, "texture", .folder = "", .choices = KILN_PICTURE_FILES,
     .unset_label = N_("Soft dot"), .help = N_("One picture, or a sheet of frames")},
    {"columns", N_("Columns"), KILN_ART_INTEGER, "sheet/@columns", "1", 1, 16, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .help = N_("Frames across the texture")},
    {"rows", N_("Rows"), KILN_ART_INTEGER, "sheet/@rows", "1", 1, 16, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .help = N_("Frames down the texture")},
    {VARIABLE("frame", N_("First frame"), "frame", "0", 0, 16, NULL), .most = KILN_MAX_SHEET_FRAMES,
     .help = N_("Counted from 0 at the top left")},
    {FLAG("animated", N_("Animated"), "animation"), .help = N_("It steps through the frames")},
    {"frame-rate", N_("Frame rate"), KILN_ART_NUMBER, "animation/@rate", NULL, 0, 60, "/s",
     .most = KILN_MAX_FRAME_RATE, .shown_if = "animated",
     .codec = &(const KilnArtCodec){NULL, write_frame_rate},
     .help = N_("With none, it goes through them once in its life")},
    {FLAG("pixel-art", N_("Pixel art"), "pixel_art"), .help = N_("It is enlarged with hard edges")},
    {NULL},
};

static const KilnArtProperty variety_properties[] = {
    {VARIABLE("red", N_("Red"), "color.r", "1", 0, 1, "%"), .most = 100, .help = N_("Of the tint")},
    {VARIABLE("green", N_("Green"), "color.g", "1", 0, 1, "%"), .most = 100, .help = N_("Of the tint")},
    {VARIABLE("blue", N_("Blue"), "color.b", "1", 0, 1, "%"), .most = 100, .help = N_("Of the tint")},
    {NULL},
};

static const KilnArtProperty burst_properties[] = {
    {"burst-count", N_("Count"), KILN_ART_INTEGER, "@count", "10", 1, 300, NULL, 1, KILN_MAX_LIVE_PARTICLES,
     .help = N_("Particles at once")},
    {"burst-delay", N_("Delay"), KILN_ART_NUMBER, "@delay", "0", 0, 5, "s", .most = 600,
     .help = N_("Before the first")},
    {"burst-every", N_("Every"), KILN_ART_NUMBER, "@every", "0", 0, 10, "s", .most = 600,
     .codec = &unless_zero_codec, .help = N_("With 0 it happens once")},
    {"burst-from", N_("Counts from"), KILN_ART_CHOICE, "@from", "birth",
     .choices = KILN_CHOICES("birth", "animation"),
     .choice_labels = KILN_CHOICES(N_("The entity's birth"), N_("Each animation")),
     .help = N_("When the delay begins")},
    {NULL},
};

const KilnArtSection kiln_particle_sections[] = {
    {"emission", N_("Emission"), emission_properties},
    {"colour", N_("Colour"), colour_properties},
    {"size", N_("Size and Turn"), size_properties},
    {"launch", N_("Launch"), launch_properties},
    {"forces", N_("Forces"), force_properties},
    {"origin", N_("Birthplace"), origin_properties},
    {"bursts", N_("Bursts"), burst_properties, KILN_SECTION_LIST, N_("Many particles at once"),
     .element = "burst", .starter = "<burst count=\"40\" every=\"1.5\"/>", .noun = N_("Burst"),
     .detail = "@count"},
    {"picture", N_("Picture"), picture_properties},
    {"variety", N_("Variety of Tint"), variety_properties},
    {NULL},
};
