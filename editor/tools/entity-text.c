#include "editor/tools/entity-text.h"

#include "editor/document/map-edit.h"
#include "editor/tools/copied-groups.h"
#include "editor/tools/family.h"
#include "editor/tools/wall-record.h"
#include "shared/base/number.h"
#include "shared/formats/prefab.h"
#include "shared/xml/xml-edit.h"

char *kiln_entities_dup_text(KilnStage *stage)
{
  const KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GPtrArray) families = kiln_family_gather_selection(stage);
  g_autofree char *opening =
      g_markup_printf_escaped("<Entities kiln=\"%d\" map=\"%s\">\n", KILN_MAP_FORMAT, map->path);
  GString *text = g_string_new(opening);
  for (guint i = 0; i < families->len; i++) {
    const GArray *family = families->pdata[i];
    for (guint n = 0; n < family->len; n++) {
      g_autofree char *source = kiln_xml_dup_source(map->xml, g_array_index(family, KilnPlacement, n).node);
      g_string_append_printf(text, "%s\n", source);
    }
  }
  g_string_append(text, "</Entities>\n");

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  g_autoptr(KilnXml) copies = kiln_xml_parse(map->path, bytes, NULL);
  if (copies != NULL)
    kiln_copies_note_fragments(stage, copies);
  g_autoptr(GBytes) noted = copies != NULL ? kiln_xml_serialise(copies) : g_bytes_ref(bytes);
  return g_strndup(g_bytes_get_data(noted, NULL), g_bytes_get_size(noted));
}

static gboolean starts_with_entity(const char *text)
{
  return g_regex_match_simple("^(\\s|<!--.*?-->)*+<Entity[\\s>/]", text, G_REGEX_DOTALL | G_REGEX_CASELESS,
                              0);
}

KilnXml *kiln_entities_parse(const char *text, GError **error)
{
  const char *path = _("clipboard");
  if (!g_utf8_validate(text, -1, NULL) || text[strspn(text, " \t\r\n")] != '<') {
    kiln_fail(error, path, 1, _("this is not the XML of entities; copy some first"));
    return NULL;
  }

  /* The wrapping adds no line before the text, so errors keep their places. */
  char *whole =
      starts_with_entity(text) ? g_strconcat("<Entities>", text, "</Entities>", NULL) : g_strdup(text);
  g_autoptr(GBytes) bytes = g_bytes_new_take(whole, strlen(whole));
  g_autoptr(KilnXml) xml = kiln_xml_parse(g_intern_string(path), bytes, error);
  return xml != NULL && kiln_prefab_check(xml, error) ? g_steal_pointer(&xml) : NULL;
}

typedef struct {
  KilnStage *stage;
  KilnXml *xml;
  GHashTable *successors; /* An old uid or name to the new one, both as text. */
  GHashTable *taken;      /* The new ones. */
  GHashTable *numbers;    /* A name's stem to the last number that was tried after it. */
  KilnEntityId highest_id;
} Renaming;

static gboolean is_taken(const Renaming *renaming, const char *uid_or_name)
{
  return g_hash_table_contains(renaming->taken, uid_or_name) ||
         kiln_stage_look_up(renaming->stage, uid_or_name) != 0;
}

static void record(Renaming *renaming, KilnNode node, const char *attribute, const char *old, const char *new)
{
  if (!g_hash_table_contains(renaming->successors, old))
    g_hash_table_insert(renaming->successors, g_strdup(old), g_strdup(new));
  g_hash_table_add(renaming->taken, g_strdup(new));
  kiln_xml_set_attribute(renaming->xml, node, attribute, new);
}

static void give_uid(Renaming *renaming, KilnNode node)
{
  /* A map that counts its uids offers the same one until it is used. */
  KilnEntityId id = kiln_stage_make_id(renaming->stage);
  if (is_taken(renaming, kiln_number_format(id).text))
    id = renaming->highest_id;
  while (is_taken(renaming, kiln_number_format(id).text))
    id++;
  renaming->highest_id = MAX(renaming->highest_id, id);
  record(renaming, node, "uid", kiln_number_format(kiln_map_read_id(renaming->xml, node)).text,
         kiln_number_format(id).text);
}

/* "Gate" and "Gate 2" both lead to the first free of "Gate 2", "Gate 3" and so on. */
static char *dup_free_name(Renaming *renaming, const char *name)
{
  if (!is_taken(renaming, name))
    return g_strdup(name);
  const char *space = strrchr(name, ' ');
  gboolean is_numbered = space != NULL && g_ascii_string_to_unsigned(space + 1, 10, 0, G_MAXINT, NULL, NULL);
  char *stem = is_numbered ? g_strndup(name, space - name) : g_strdup(name);

  guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(renaming->numbers, stem)), 1);
  char *candidate = NULL;
  do {
    g_free(candidate);
    candidate = g_strdup_printf("%s %u", stem, ++number);
  } while (is_taken(renaming, candidate));
  g_hash_table_replace(renaming->numbers, stem, GUINT_TO_POINTER(number));
  return candidate;
}

static void give_name(Renaming *renaming, KilnNode node)
{
  const char *name = kiln_xml_attribute(renaming->xml, node, "name");
  if (name == NULL || *name == '\0')
    return;
  g_autofree char *free_name = dup_free_name(renaming, name);
  record(renaming, node, "name", name, free_name);
}

static const char *find_successor(const Renaming *renaming, const char *reference)
{
  return reference != NULL && !g_str_equal(reference, "0")
             ? g_hash_table_lookup(renaming->successors, reference)
             : NULL;
}

/* A parent that was not copied is kept only on its own map, since elsewhere its uid means another. */
static void follow_parent(const Renaming *renaming, KilnNode node)
{
  KilnXml *xml = renaming->xml;
  KilnEntityId parent = kiln_map_read_placement(xml, node, NULL).parent;
  const char *successor = find_successor(renaming, kiln_number_format(parent).text);
  gboolean is_at_home = g_strcmp0(kiln_xml_attribute(xml, kiln_xml_root(xml), "map"),
                                  kiln_stage_get_map(renaming->stage)->path) == 0;
  if (successor != NULL || (parent != 0 && !(is_at_home && kiln_stage_find(renaming->stage, parent) != 0)))
    kiln_xml_set_attribute(xml, node, "parent", successor);
}

static void follow_references(const Renaming *renaming, KilnNode component)
{
  KilnXml *xml = renaming->xml;
  const KilnDescription *description =
      kiln_world_find_description(kiln_stage_get_world(renaming->stage), kiln_xml_name(xml, component));
  KILN_XML_FOREACH (child, xml, component) {
    const KilnField *field =
        description != NULL ? kiln_description_find_field(description, kiln_xml_name(xml, child)) : NULL;
    const char *target = find_successor(renaming, kiln_xml_attribute(xml, child, "target"));
    const char *named = find_successor(renaming, kiln_xml_text(xml, child));
    if (target != NULL && kiln_xml_is(xml, component, "Connections"))
      kiln_xml_set_attribute(xml, child, "target", target);
    else if (named != NULL && field != NULL && field->subject == KILN_NAMES_ENTITY)
      kiln_xml_set_text(xml, child, named);
  }
}

static void rename_all(KilnStage *stage, KilnXml *xml)
{
  g_autoptr(GHashTable) successors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Renaming renaming = {stage, xml, successors, taken, numbers};
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    /* Without a seed of its own an entity takes its looks from its uid. */
    KilnPlacement placement = kiln_map_read_placement(xml, node, NULL);
    g_autofree char *seed = g_strdup_printf("<Actor seed=\"%u\"/>", placement.seed);
    if (kiln_xml_child(xml, node, "Actor") == 0 && placement.id != 0)
      kiln_xml_insert(xml, node, 0, seed, NULL);
    give_uid(&renaming, node);
    give_name(&renaming, node);
  }
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    follow_parent(&renaming, node);
    KILN_XML_FOREACH (component, xml, kiln_xml_child(xml, node, "Components"))
      follow_references(&renaming, component);
  }
}

void kiln_entities_insert(KilnTransaction *transaction, KilnStage *stage, KilnXml *entities)
{
  rename_all(stage, entities);
  kiln_walls_renumber(entities);
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  KILN_XML_FOREACH (node, entities, kiln_xml_root(entities)) {
    KilnEntityId id = kiln_map_read_id(entities, node);

    /* A copy must be seen and moved, whatever its original was. */
    kiln_xml_set_attribute(entities, node, "hidden", NULL);
    kiln_xml_set_attribute(entities, node, "locked", NULL);
    g_autofree char *source = kiln_xml_dup_source(entities, node);
    kiln_map_insert_entity(transaction, kiln_stage_get_map(stage), id, source);
    g_array_append_val(ids, id);
  }
  kiln_stage_set_selection(stage, (const KilnEntityId *)ids->data, ids->len);
}
