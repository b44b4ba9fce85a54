/* Actors and variants come to name the converted models, and imported animations get the names that the game
 * asks for. */
#include "editor/assets/kinds.h"
#include "editor/pyromod/conversion.h"
#include "shared/base/number.h"

/* The game multiplies the speed of these two by the unit's own. They are those of its common soldier, in m/s.
 */
#define WALKING_SPEED 9.0
#define RUNNING_SPEED 15.0

enum {
  MAX_WORDS = 5
};

/* Kiln finds "walking_a" when it is asked for "walk", and the game does not. The first word that is found
 * counts. */
static const struct {
  const char *name, *words[MAX_WORDS];
} wanted[] = {
    {"idle", {"idle"}},
    {"walk", {"walk", "run"}},
    {"run", {"run", "walk"}},
    {"death", {"death", "die", "dying"}},
    {"attack_melee", {"melee_attack", "attack"}},
    {"attack_ranged", {"ranged_shoot", "shoot", "throw", "attack"}},
    {"attack_capture", {"melee_attack", "attack"}},
    {"attack_slaughter", {"melee_attack", "attack"}},
    {"promotion", {"cheer"}},
};

static gboolean is_imported(const KilnXml *xml, KilnNode animation)
{
  const char *file = kiln_xml_attribute(xml, animation, "file");
  return file != NULL && kiln_path_has_extension(file, ".kanim");
}

static char *dup_lower_name(const KilnXml *xml, KilnNode animation)
{
  const char *name = kiln_xml_attribute(xml, animation, "name");
  return g_ascii_strdown(name != NULL ? name : "", -1);
}

static gboolean has_animation(const KilnXml *xml, KilnNode list, const char *name)
{
  KILN_XML_FOREACH (animation, xml, list) {
    g_autofree char *own_name = dup_lower_name(xml, animation);
    if (g_str_equal(own_name, name))
      return TRUE;
  }
  return FALSE;
}

/* As in Kiln, a name that starts with the word comes before one that has it later. */
static KilnNode find_by_word(const KilnXml *xml, KilnNode list, const char *word)
{
  KilnNode chosen = 0;
  KILN_XML_FOREACH (animation, xml, list) {
    g_autofree char *name = dup_lower_name(xml, animation);
    const char *found = is_imported(xml, animation) ? strstr(name, word) : NULL;
    if (found == name)
      return animation;
    if (found != NULL && chosen == 0 && found[-1] == '_')
      chosen = animation;
  }
  return chosen;
}

static void add_wanted_names(KilnXml *xml, KilnNode list)
{
  for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++) {
    KilnNode found = 0;
    for (const char *const *word = wanted[i].words; found == 0 && *word != NULL; word++)
      found = find_by_word(xml, list, *word);
    if (found == 0 || has_animation(xml, list, wanted[i].name))
      continue;

    g_autofree char *source = kiln_xml_dup_source(xml, found);
    KilnNode copy = kiln_xml_insert(xml, list, 0, source, NULL);
    kiln_xml_set_attribute(xml, copy, "name", wanted[i].name);

    /* They are listed once, at the original's line. */
    KILN_XML_FOREACH (event, xml, copy)
      kiln_xml_remove(xml, event);
  }
}

/* The game takes whole percentages, and decides by itself which animations loop. */
static void convert_timing(KilnXml *xml, KilnNode animation)
{
  g_autofree char *name = dup_lower_name(xml, animation);
  double given = kiln_xml_number(xml, animation, "speed", 0, NULL), percent = given > 0 ? given : 100;
  if (is_imported(xml, animation) && g_str_equal(name, "walk"))
    percent /= WALKING_SPEED;
  if (is_imported(xml, animation) && g_str_equal(name, "run"))
    percent /= RUNNING_SPEED;
  percent = fmax(round(percent), 1);
  if (percent != given)
    kiln_xml_set_attribute(xml, animation, "speed", kiln_number_format(percent).text);
  kiln_xml_set_attribute(xml, animation, "loop", NULL);
}

/* `attribute` is NULL for the element's text. */
static void follow_model(KilnPyromod *mod, KilnXml *xml, KilnNode node, const char *attribute,
                         const char *folder)
{
  const char *path = kiln_xml_reference(xml, node, attribute, folder).path;
  char *converted;
  if (path == NULL || !g_hash_table_lookup_extended(mod->models, path, NULL, (gpointer *)&converted))
    return;
  if (converted == NULL)
    kiln_xml_remove(xml, node);
  else if (attribute != NULL)
    kiln_xml_set_attribute(xml, node, attribute, converted + strlen(folder));
  else
    kiln_xml_set_text(xml, node, converted + strlen(folder));
}

static void convert_element(KilnPyromod *mod, KilnXml *xml, KilnNode node)
{
  if (kiln_xml_is(xml, node, "animations")) {
    add_wanted_names(xml, node);
  } else if (kiln_xml_is(xml, node, "animation")) {
    convert_timing(xml, node);
    follow_model(mod, xml, node, "file", KILN_CLIP_FOLDER);
  } else if (kiln_xml_is(xml, node, "mesh")) {
    follow_model(mod, xml, node, NULL, KILN_MESH_FOLDER);
  }
  KILN_XML_FOREACH (child, xml, node)
    convert_element(mod, xml, child);
}

void kiln_pyromod_add_actor(KilnPyromod *mod, const char *path)
{
  g_autoptr(KilnXml) xml = kiln_pyromod_load(mod, path);
  if (xml == NULL)
    return;
  convert_element(mod, xml, kiln_xml_root(xml));
  gboolean is_variant = g_str_has_prefix(path, KILN_VARIANT_FOLDER);
  kiln_pyromod_fit_to_grammar(mod, xml, is_variant ? "art/variants/variant.rng" : "art/actors/actor.rng");
  kiln_pyromod_take(mod, path, kiln_xml_serialise(xml));
}
