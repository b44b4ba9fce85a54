#include "editor/art/formats.h"

/* With its final slash, unless it is the mod's root. */
static const char *get_folder(const KilnXml *xml)
{
  return kiln_path_intern_folder(kiln_xml_text(xml, kiln_address_find(xml, "Path")));
}

char *kiln_sound_group_dup_path(const KilnXml *xml, guint index)
{
  const char *folder = get_folder(xml);
  g_autofree char *item = kiln_address_dup_item("Sound", index);
  return g_strconcat(folder, kiln_address_read(xml, item), NULL);
}

/* The length of the deepest folder that both begin with. */
static gsize measure_common_folder(const char *first, const char *second)
{
  gsize length = 0;
  for (gsize i = 0; first[i] != '\0' && first[i] == second[i]; i++)
    if (first[i] == '/')
      length = i + 1;
  return length;
}

void kiln_sound_group_add(KilnArtEdit edit, const char *path)
{
  const KilnXml *xml = edit.document->xml;
  guint count = kiln_address_count(xml, "Sound");
  const char *old_folder = get_folder(xml);
  g_autofree char *folder = g_strndup(path, measure_common_folder(path, count > 0 ? old_folder : path));
  if (!g_str_equal(folder, old_folder)) {
    for (guint i = 0; i < count; i++) {
      g_autofree char *item = kiln_address_dup_item("Sound", i), *sound = kiln_sound_group_dup_path(xml, i);
      kiln_address_write(edit, item, sound + strlen(folder));
    }
    kiln_address_write(edit, "Path", folder);
  }
  g_autofree char *source = g_markup_printf_escaped("<Sound>%s</Sound>", path + strlen(folder));
  kiln_address_append(edit, "Sound", source);
}

/* The property's address is the stem of two elements' names. */
static char *read_bounds(const KilnArtProperty *property, KilnArtPlace place)
{
  g_autofree char *lower = g_strconcat(property->address, "Lower", NULL);
  g_autofree char *upper = g_strconcat(property->address, "Upper", NULL);
  const char *least = kiln_address_read(place.xml, lower), *most = kiln_address_read(place.xml, upper);
  if (least == NULL && most == NULL)
    return NULL;
  g_auto(GStrv) usual = g_strsplit(property->initial, " ", 2);
  return g_strjoin(" ", least != NULL ? least : usual[0], most != NULL ? most : usual[1], NULL);
}

static void write_bounds(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                         const char *value)
{
  g_autofree char *lower = g_strconcat(property->address, "Lower", NULL);
  g_autofree char *upper = g_strconcat(property->address, "Upper", NULL);
  g_auto(GStrv) bounds = value != NULL ? g_strsplit(value, " ", 2) : NULL;
  kiln_address_write(edit, lower, bounds != NULL ? bounds[0] : NULL);
  kiln_address_write(edit, upper, bounds != NULL ? bounds[1] : NULL);
}

static const KilnArtCodec bounds_codec = {read_bounds, write_bounds};

static const KilnArtProperty volume_properties[] = {
    {"gain", N_("Volume"), KILN_ART_NUMBER, "Gain", "0.7", 0, 1, "%", .shown_if = "!gain-varies",
     .help = N_("Against the file's own")},
    {"gain-range", N_("Volume"), KILN_ART_RANGE, "Gain", "0.8 1", 0, 1, "%", .shown_if = "gain-varies",
     .codec = &bounds_codec, .help = N_("Against the file's own")},
    {"gain-varies", N_("Varies"), KILN_ART_SWITCH, "RandGain", "false", .codec = &kiln_digit_codec,
     .help = N_("It is drawn anew each time")},
    {NULL},
};

static const KilnArtProperty pitch_properties[] = {
    {"pitch", N_("Pitch"), KILN_ART_NUMBER, "Pitch", "1", 0.5, 2, "×", 0.05, 10, .shown_if = "!pitch-varies",
     .help = N_("2 is an octave up, and twice as fast")},
    {"pitch-range", N_("Pitch"), KILN_ART_RANGE, "Pitch", "0.9 1.1", 0.5, 2, "×", 0.05, 10,
     .shown_if = "pitch-varies", .codec = &bounds_codec, .help = N_("2 is an octave up, and twice as fast")},
    {"pitch-varies", N_("Varies"), KILN_ART_SWITCH, "RandPitch", "false", .codec = &kiln_digit_codec,
     .help = N_("It is drawn anew each time")},
    {NULL},
};

static const KilnArtProperty playing_properties[] = {
    {"looping", N_("Loops"), KILN_ART_SWITCH, "Looping", "false", .codec = &kiln_digit_codec,
     .help = N_("It goes on until it is stopped")},
    {"everywhere", N_("Everywhere"), KILN_ART_SWITCH, "Omnipresent", "false", .codec = &kiln_digit_codec,
     .help = N_("It comes from no place, and does not fade with distance")},
    {"bus", N_("Bus"), KILN_ART_CHOICE, "Bus", "automatic",
     .choices = KILN_CHOICES("automatic", "effects", "ambience", "interface", "voice", "music"),
     .choice_labels = KILN_CHOICES(N_("Automatic"), N_("Effects"), N_("Ambience"), N_("Interface"),
                                   N_("Voice"), N_("Music")),
     .help = N_("Which of the player's volume sliders applies")},
    {"priority", N_("Priority"), KILN_ART_INTEGER, "Priority", "60", 0, 100, NULL, 0, 1000,
     .help = N_("When voices run out, the higher is heard")},
    {"limit", N_("At once"), KILN_ART_INTEGER, "Limit", "6", 1, 16, NULL, 1, 1000,
     .help = N_("No more of its sounds than this play together")},
    {NULL},
};

const KilnArtSection kiln_sound_group_sections[] = {
    {"volume", N_("Volume"), volume_properties},
    {"pitch", N_("Pitch"), pitch_properties},
    {"playing", N_("Playing"), playing_properties},
    {NULL},
};
