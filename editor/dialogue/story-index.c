#include "editor/dialogue/story-index.h"

#include "editor/assets/kinds.h"
#include "editor/check/nearest.h"
#include "editor/code/lua-tokens.h"
#include "shared/base/text.h"
#include "shared/schema/templates.h"

#define WORD_SEPARATORS " \t\r\n,=+<>!%{}"

static void add_words(KilnStoryIndex *index, const char *text)
{
  g_auto(GStrv) words = g_strsplit_set(text, WORD_SEPARATORS, -1);
  for (char **word = words; *word != NULL; word++)
    g_hash_table_add(index->script_words, g_strdup(*word));
}

static void read_script(KilnStoryIndex *index, GBytes *bytes)
{
  g_autofree char *source = kiln_text_dup_string(bytes);
  g_autoptr(GArray) tokens = kiln_lua_tokenise(source, strlen(source), NULL);
  for (guint i = 0; i < tokens->len; i++) {
    KilnToken token = g_array_index(tokens, KilnToken, i);
    g_autofree char *text = token.kind == KILN_TOKEN_STRING ? kiln_token_dup_text(token) : NULL;
    if (text != NULL)
      add_words(index, text);
  }
}

static void read_dialogue(KilnStoryIndex *index, const KilnXml *xml)
{
  g_autoptr(KilnDialogue) dialogue = kiln_dialogue_read(xml, NULL);
  kiln_dialogue_collect_facts(dialogue, KILN_FACTS_ALL, index->facts);
  kiln_dialogue_collect_facts(dialogue, KILN_FACTS_SET, index->set_facts);
}

static void read_component(KilnStoryIndex *index, const KilnWorld *world, const KilnXml *xml, KilnNode node)
{
  const KilnDescription *description = kiln_world_find_description(world, kiln_xml_name(xml, node));
  KILN_XML_FOREACH (child, xml, node) {
    const KilnField *field =
        description != NULL ? kiln_description_find_field(description, kiln_xml_name(xml, child)) : NULL;
    if (field != NULL && field->syntax != KILN_SYNTAX_NONE) {
      kiln_facts_collect(kiln_xml_text(xml, child), field->syntax, KILN_FACTS_ALL, index->facts);
      kiln_facts_collect(kiln_xml_text(xml, child), field->syntax, KILN_FACTS_SET, index->set_facts);
    }
    if (kiln_xml_attribute(xml, child, "argument") != NULL)
      add_words(index, kiln_xml_attribute(xml, child, "argument"));
  }
}

/* Of a template, a patch, a prefab or a map. */
static void read_entities(KilnStoryIndex *index, const KilnWorld *world, const KilnXml *xml, KilnNode node)
{
  gboolean is_entity = kiln_xml_is(xml, node, "Entity");
  gboolean has_components = is_entity ? node == kiln_xml_root(xml) : kiln_xml_is(xml, node, "Components");
  if (is_entity && kiln_xml_attribute(xml, node, "name") != NULL)
    g_hash_table_add(index->entities, (gpointer)g_intern_string(kiln_xml_attribute(xml, node, "name")));
  KILN_XML_FOREACH (child, xml, node) {
    if (has_components)
      read_component(index, world, xml, child);
    else
      read_entities(index, world, xml, child);
  }
}

static void read_folder(KilnStoryIndex *index, const KilnWorld *world, const char *folder,
                        const char *left_out)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(index->vfs, folder, "");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    gboolean is_script = kiln_path_has_extension(path, ".lua");
    if (g_strcmp0(path, left_out) == 0 || (!is_script && !kiln_path_has_extension(path, ".xml")))
      continue;
    g_autoptr(GBytes) bytes = kiln_vfs_read(index->vfs, path, NULL);
    g_autoptr(KilnXml) xml = bytes != NULL && !is_script ? kiln_xml_parse(path, bytes, NULL) : NULL;
    if (bytes != NULL && is_script)
      read_script(index, bytes);
    else if (xml != NULL && kiln_file_get_kind(path) == KILN_FILE_DIALOGUE)
      read_dialogue(index, xml);
    else if (xml != NULL)
      read_entities(index, world, xml, kiln_xml_root(xml));
  }
}

KilnStoryIndex *kiln_story_index_new(KilnVfs *vfs, const KilnWorld *world, const char *left_out)
{
  KilnStoryIndex *index = g_new(KilnStoryIndex, 1);
  *index = (KilnStoryIndex){kiln_vfs_ref(vfs), g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL),
                            g_hash_table_new(NULL, NULL),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  read_folder(index, world, "simulation/", left_out);
  read_folder(index, world, "maps/", left_out);
  read_folder(index, world, "gui/", left_out);
  return index;
}

void kiln_story_index_free(KilnStoryIndex *index)
{
  if (index == NULL)
    return;
  kiln_vfs_unref(index->vfs);
  g_hash_table_unref(index->facts);
  g_hash_table_unref(index->set_facts);
  g_hash_table_unref(index->entities);
  g_hash_table_unref(index->script_words);
  g_free(index);
}

/* A script may spell only the start of a name, as in "feud/" .. group. Where that start is a folder of
 * templates, the fact has to be one of them. */
static gboolean is_known_to_scripts(const KilnStoryIndex *index, const char *fact)
{
  for (const char *end = fact; (end = strpbrk(end, "/_")) != NULL;) {
    g_autofree char *start = g_strndup(fact, (gsize)(++end - fact));
    if (!g_hash_table_contains(index->script_words, start))
      continue;
    g_autofree char *folder = g_strconcat(KILN_TEMPLATE_FOLDER, start, NULL);
    g_autoptr(GPtrArray) templates = end[-1] == '/' ? kiln_vfs_list(index->vfs, folder, ".xml") : NULL;
    if (templates == NULL || templates->len == 0)
      return TRUE;
  }
  return g_hash_table_contains(index->script_words, fact);
}

static void offer_all(KilnNearest *nearest, GHashTable *names)
{
  g_autoptr(GPtrArray) list = kiln_names_list(names);
  for (guint i = 0; i < list->len; i++)
    kiln_nearest_offer(nearest, list->pdata[i]);
}

char *kiln_story_index_dup_doubt(const KilnStoryIndex *index, const char *fact, GHashTable *also_set)
{
  const char *name = g_intern_string(fact);
  g_autofree char *template_path = g_strconcat(KILN_TEMPLATE_FOLDER, fact, ".xml", NULL);
  if (g_hash_table_contains(index->set_facts, name) ||
      (also_set != NULL && g_hash_table_contains(also_set, name)) ||
      kiln_vfs_exists(index->vfs, template_path) || is_known_to_scripts(index, fact))
    return NULL;

  KilnNearest nearest = {fact};
  offer_all(&nearest, index->set_facts);
  if (also_set != NULL)
    offer_all(&nearest, also_set);
  if (nearest.best == NULL)
    return g_strdup_printf(_("nothing sets the fact “%s”"), fact);
  return g_strdup_printf(_("nothing sets the fact “%s”; the nearest is “%s”"), fact, nearest.best);
}
