/* Where XML files name other files. */
#include "editor/assets/mentions-private.h"

#include "editor/dialogue/fact-uses.h"
#include "runtime/gui/vocabulary.h"
#include "shared/formats/actor.h"
#include "shared/formats/sound.h"
#include "shared/schema/templates.h"

#define GROUND_TEXTURES "art/textures/terrain/"
#define ACTORS " actor qualitylevels variant "
#define PLACES " scenario entities biome look scatterset "

typedef struct {
  const char *roots; /* In lower case, with a space on either side of each. */
  const char *element, *attribute;
  const char *folder;
  KilnSpelling spelling;
  const char *separators; /* Between several names, or NULL. */
} Rule;

static const Rule rules[] = {
    {ACTORS, "mesh", NULL, KILN_MESH_FOLDER},
    {ACTORS, "texture", "file", KILN_SKIN_FOLDER},
    {ACTORS, "prop", "actor", KILN_ACTOR_FOLDER},
    {ACTORS, "actor", "file", KILN_ACTOR_FOLDER},
    {ACTORS, "animation", "file", KILN_CLIP_FOLDER},
    {ACTORS, "event", "sound", KILN_SOUND_FOLDER},
    {ACTORS, "variant", "file", KILN_VARIANT_FOLDER},
    {ACTORS, "particles", "file", KILN_PARTICLES_FOLDER},
    {ACTORS, "sprite", "file", KILN_SPRITE_FOLDER},
    {ACTORS "terrain ", "material", NULL, KILN_MATERIAL_FOLDER},
    {" terrain ", "texture", "file", GROUND_TEXTURES},
    {" terrain ", "grass", "texture", GROUND_TEXTURES},
    {" material ", "shader", "file", KILN_SHADER_FOLDER},
    {" material ", "alternative", "material", KILN_MATERIAL_FOLDER},
    {" particles sprite tileset ", "texture", NULL, ""},
    {" sprite ", "tint", "mask", ""},
    {" import ", "Made", "file", ""},
    {PLACES, "Template", NULL, KILN_TEMPLATE_FOLDER, KILN_SPELLED_AS_TEMPLATE},
    {PLACES, "Entity", "wall-piece", KILN_TEMPLATE_FOLDER, KILN_SPELLED_AS_TEMPLATE},
    {PLACES, "Entity", "wall-post", KILN_TEMPLATE_FOLDER, KILN_SPELLED_AS_TEMPLATE},
    {PLACES, "Plant", "template", KILN_TEMPLATE_FOLDER, KILN_SPELLED_AS_TEMPLATE},
    {PLACES, "Item", "template", KILN_TEMPLATE_FOLDER, KILN_SPELLED_AS_TEMPLATE},
    {PLACES, "Layer", "type", KILN_GROUND_FOLDER, KILN_SPELLED_AS_GROUND},
    {PLACES, "Terrain", "texture", KILN_GROUND_FOLDER, KILN_SPELLED_AS_GROUND},
    {PLACES, "ScatterSet", "only_on", KILN_GROUND_FOLDER, KILN_SPELLED_AS_GROUND, ", "},
    {PLACES, "ScatterSet", "never_on", KILN_GROUND_FOLDER, KILN_SPELLED_AS_GROUND, ", "},
    {PLACES, "TileLayer", "set", KILN_TILE_SET_FOLDER},
    {PLACES, "Table", NULL, "art/textures/grading/"},
    {PLACES, "SkySet", NULL, "art/textures/skies/", KILN_SPELLED_IN_PART},
};

typedef struct {
  KilnScan scan;
  const KilnXml *xml;
  GPtrArray *rules; /* Those for this kind of file. */
  gboolean places_entities;
} Reader;

static void aim(Reader *reader, KilnNode node, const char *attribute)
{
  reader->scan.place = (KilnMention){
      .origin = kiln_xml_origin(reader->xml, node), .node = node, .attribute = g_intern_string(attribute)};
}

/* Steps to the next name in `value`, and gives its length, or 0 at the end. Start with a `length` of 0. */
static gsize next_word(KilnScan *scan, const char *value, gsize length, const char *separators)
{
  scan->place.start += length;
  scan->place.start += strspn(value + scan->place.start, separators);
  return strcspn(value + scan->place.start, separators);
}

static void follow_rule(Reader *reader, KilnNode node, const Rule *rule)
{
  const char *value = kiln_xml_get_value(reader->xml, node, rule->attribute);
  if (value == NULL)
    return;
  aim(reader, node, rule->attribute);
  KilnScan *scan = &reader->scan;
  const char *separators = rule->separators != NULL ? rule->separators : "";
  for (gsize length = 0; (length = next_word(scan, value, length, separators)) > 0;) {
    g_autofree char *folder = rule->spelling == KILN_SPELLED_IN_PART ? g_strconcat(value, "/*", NULL) : NULL;
    if (folder != NULL)
      kiln_scan_add(scan, KILN_SPELLED_AS_PATH, rule->folder, folder, strlen(folder));
    else if (rule->spelling == KILN_SPELLED_AS_TEMPLATE)
      kiln_scan_add_template(scan, value + scan->place.start, length);
    else
      kiln_scan_add(scan, rule->spelling, rule->folder, value + scan->place.start, length);
  }
}

/* A word in a list of tokens may have a minus in front. */
static void guess_words(KilnScan *scan, const char *value)
{
  for (gsize length = 0; (length = next_word(scan, value, length, " \t\r\n,")) > 0;) {
    KilnScan word = *scan;
    gsize minus = value[scan->place.start] == '-';
    word.place.start += minus;
    const char *name = value + word.place.start;
    if (strcspn(name, "/.") < length - minus)
      kiln_scan_add_guesses(&word, name, length - minus);
  }
}

/* A fact may be called after a template, as those that count items are. */
static void read_facts(Reader *reader, const char *value, KilnFieldSyntax syntax)
{
  g_autoptr(GArray) uses = kiln_fact_uses_find(value, syntax);
  for (guint i = 0; i < uses->len; i++) {
    KilnFactUse use = g_array_index(uses, KilnFactUse, i);
    g_autofree char *name = g_strndup(value + use.start, use.length);
    g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL);
    KilnScan fact = reader->scan;
    fact.place.start = use.start;
    fact.place.certainty = strchr(name, '/') != NULL ? KILN_MENTION_LIKELY : KILN_MENTION_DOUBTFUL;
    if (kiln_vfs_exists(kiln_scanner_get_vfs(fact.scanner), path))
      kiln_scan_add_template(&fact, name, use.length);
  }
}

static void read_value(Reader *reader, const KilnDescription *description, const char *path,
                       const char *value)
{
  const KilnField *field = description != NULL ? kiln_description_find_field(description, path) : NULL;
  if (field == NULL && description != NULL)
    field = kiln_description_find_entry_field(description, path);

  if (field != NULL && field->type == KILN_FIELD_FILE && g_strcmp0(field->folder, KILN_SOUND_FOLDER) == 0 &&
      !kiln_path_has_extension(value, ".xml"))
    kiln_scan_add(&reader->scan, KILN_SPELLED_AS_SOUND, field->folder, value, strlen(value));
  else if (field != NULL && field->type == KILN_FIELD_FILE)
    kiln_scan_add(&reader->scan, KILN_SPELLED_AS_PATH, field->folder, value, strlen(value));
  else if (field != NULL && field->subject == KILN_NAMES_TEMPLATE)
    kiln_scan_add_template(&reader->scan, value, strlen(value));
  else if (field != NULL && field->syntax != KILN_SYNTAX_NONE)
    read_facts(reader, value, field->syntax);
  else
    guess_words(&reader->scan, value);
}

/* `path` leads from the component to `node`, and is as it was on return. */
static void read_values(Reader *reader, const KilnDescription *description, KilnNode node, GString *path)
{
  gsize length = path->len;
  const char *slash = length > 0 ? "/" : "", *name = NULL, *value = NULL;
  aim(reader, node, NULL);
  read_value(reader, description, path->str, kiln_xml_text(reader->xml, node));
  while (kiln_xml_next_attribute(reader->xml, node, &name, &value)) {
    g_string_append_printf(path, "%s@%s", slash, name);
    aim(reader, node, name);
    read_value(reader, description, path->str, value);
    g_string_truncate(path, length);
  }
  KILN_XML_FOREACH (child, reader->xml, node) {
    g_string_append(g_string_append(path, slash), kiln_xml_name(reader->xml, child));
    read_values(reader, description, child, path);
    g_string_truncate(path, length);
  }
}

static void read_components(Reader *reader, KilnNode holder)
{
  g_autoptr(GString) path = g_string_new(NULL);
  KILN_XML_FOREACH (component, reader->xml, holder) {
    const KilnDescription *description =
        kiln_scanner_find_description(reader->scan.scanner, kiln_xml_name(reader->xml, component));

    /* A component is called after its script, but an element cannot be given another name in place. */
    if (description != NULL && description->script != NULL) {
      aim(reader, component, NULL);
      reader->scan.place.certainty = KILN_MENTION_DOUBTFUL;
      kiln_scan_add(&reader->scan, KILN_SPELLED_AS_PATH, "", description->script,
                    strlen(description->script));
    }
    read_values(reader, description, component, path);
  }
}

static void read_element(Reader *reader, KilnNode node)
{
  if (reader->places_entities && kiln_xml_is(reader->xml, node, "Components")) {
    read_components(reader, node);
    return;
  }
  for (guint i = 0; i < reader->rules->len; i++)
    if (kiln_xml_is(reader->xml, node, ((const Rule *)reader->rules->pdata[i])->element))
      follow_rule(reader, node, reader->rules->pdata[i]);
  KILN_XML_FOREACH (child, reader->xml, node)
    read_element(reader, child);
}

static void read_sound_group(Reader *reader, KilnNode root)
{
  const char *path = kiln_xml_text(reader->xml, kiln_xml_child(reader->xml, root, "Path"));
  const char *folder = kiln_path_intern_folder(path);
  KILN_XML_FOREACH (child, reader->xml, root)
    if (kiln_xml_is(reader->xml, child, "Sound"))
      follow_rule(reader, child, &(Rule){.folder = folder});
}

static void read_widgets(Reader *reader, KilnNode node)
{
  int kind = kiln_widget_kind_find(kiln_xml_name(reader->xml, node));
  const char *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(reader->xml, node, &name, &value)) {
    int attribute = kind >= 0 ? kiln_gui_attribute_find(kind, name) : kiln_gui_attribute_find_styled(name);
    const KilnGuiAttributeInfo *info = attribute >= 0 ? &kiln_gui_attributes[attribute] : NULL;
    if (attribute == KILN_GUI_TEMPLATE)
      follow_rule(reader, node, &(Rule){.attribute = name, .spelling = KILN_SPELLED_AS_TEMPLATE});
    else if (info != NULL && info->type == KILN_GUI_TYPE_FILE)
      follow_rule(reader, node,
                  &(Rule){.attribute = name,
                          .folder = info->folder,
                          .spelling = info->extension != NULL ? KILN_SPELLED_AS_STEM : KILN_SPELLED_AS_PATH});
    else if (info != NULL && info->type == KILN_GUI_TYPE_SOUND)
      follow_rule(reader, node,
                  &(Rule){.attribute = name, .folder = KILN_SOUND_FOLDER, .spelling = KILN_SPELLED_AS_SOUND});
  }
  KILN_XML_FOREACH (child, reader->xml, node)
    read_widgets(reader, child);
}

static void read_step(Reader *reader, KilnNode node)
{
  static const struct {
    const char *attribute;
    KilnFieldSyntax syntax;
  } values[] = {{"if", KILN_SYNTAX_CONDITION}, {"set", KILN_SYNTAX_EFFECTS}, {NULL, KILN_SYNTAX_NONE}};
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
    const char *value = kiln_xml_get_value(reader->xml, node, values[i].attribute);
    aim(reader, node, values[i].attribute);
    if (value != NULL)
      read_facts(reader, value, values[i].syntax);
  }
  const char *argument = kiln_xml_attribute(reader->xml, node, "argument");
  aim(reader, node, "argument");
  if (argument != NULL)
    guess_words(&reader->scan, argument);
}

GArray *kiln_scanner_scan_xml(KilnScanner *scanner, const KilnXml *xml)
{
  KilnNode root = kiln_xml_root(xml);
  g_autofree char *lower = g_ascii_strdown(kiln_xml_name(xml, root), -1);
  g_autofree char *root_word = g_strconcat(" ", lower, " ", NULL);
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    if (strstr(rules[i].roots, root_word) != NULL)
      g_ptr_array_add(chosen, (gpointer)&rules[i]);

  Reader reader = {{scanner, g_array_new(FALSE, FALSE, sizeof(KilnMention))},
                   xml,
                   chosen,
                   strstr(PLACES, root_word) != NULL};
  if (kiln_xml_is(xml, root, "Entity")) {
    follow_rule(&reader, root, &(Rule){.attribute = "parent", .spelling = KILN_SPELLED_AS_TEMPLATE});
    read_components(&reader, root);
  } else if (kiln_xml_is(xml, root, "SoundGroup")) {
    read_sound_group(&reader, root);
  } else if (kiln_xml_is(xml, root, "Page") || kiln_xml_is(xml, root, "Styles")) {
    read_widgets(&reader, root);
  } else if (kiln_xml_is(xml, root, "Dialogue")) {
    KILN_XML_FOREACH (step, xml, root)
      read_step(&reader, step);
  } else if (chosen->len > 0) {
    read_element(&reader, root);
  }
  return reader.scan.found;
}
