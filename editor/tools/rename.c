#include "editor/tools/rename.h"

typedef struct {
  KilnNode node;
  const char *attribute; /* NULL for the element's text. */
} Mention;

/* NULL if none of a connection's arguments, which may be NULL too, is `name`. */
static char *dup_renamed_arguments(const char *arguments, const char *name, const char *new_name)
{
  g_auto(GStrv) each = g_strsplit(arguments != NULL ? arguments : "", ",", -1);
  gboolean is_found = FALSE;
  for (char **argument = each; *argument != NULL; argument++) {
    if (!g_str_equal(g_strstrip(*argument), name))
      continue;
    g_free(*argument);
    *argument = g_strdup(new_name);
    is_found = TRUE;
  }
  return is_found ? g_strjoinv(", ", each) : NULL;
}

static gboolean mentions_argument(const char *arguments, const char *name)
{
  g_autofree char *renamed = dup_renamed_arguments(arguments, name, name);
  return renamed != NULL;
}

static void find_in_component(KilnStage *stage, KilnNode component, const char *name, GArray *mentions)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  const KilnDescription *description =
      kiln_world_find_description(kiln_stage_get_world(stage), kiln_xml_name(xml, component));
  if (description == NULL)
    return;
  gboolean is_connections = g_str_equal(description->name, "Connections");
  KILN_XML_FOREACH (node, xml, component) {
    const KilnField *field = kiln_description_find_field(description, kiln_xml_name(xml, node));
    Mention mention = {node, is_connections ? "target" : NULL};
    if (is_connections && mentions_argument(kiln_xml_attribute(xml, node, "argument"), name))
      g_array_append_val(mentions, ((Mention){node, "argument"}));
    if (is_connections ? g_strcmp0(kiln_xml_attribute(xml, node, "target"), name) == 0
                       : field != NULL && field->subject == KILN_NAMES_ENTITY &&
                             g_str_equal(kiln_xml_text(xml, node), name))
      g_array_append_val(mentions, mention);
  }
}

static GArray *find_mentions(KilnStage *stage, KilnEntityId id, const char *name)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  GArray *mentions = g_array_new(FALSE, FALSE, sizeof(Mention));
  if (*name == '\0' || kiln_stage_look_up(stage, name) != id)
    return mentions;
  KILN_XML_FOREACH (entity, xml, kiln_map_get_entities(xml))
    KILN_XML_FOREACH (component, xml, kiln_xml_child(xml, entity, "Components"))
      find_in_component(stage, component, name, mentions);
  return mentions;
}

gboolean kiln_entity_rename(KilnStage *stage, KilnEntityId id, const char *name, GError **error)
{
  KilnPlacement placement = kiln_stage_get_placement(stage, id);
  gboolean is_named = *name != '\0';
  if (g_str_equal(placement.name, name))
    return TRUE;
  if (is_named && strspn(name, "0123456789") == strlen(name))
    return kiln_fail(error, NULL, 0, _("A name cannot be a number, which would be taken for a uid"));
  if (is_named && kiln_stage_look_up(stage, name) != 0)
    return kiln_fail(error, NULL, 0, _("Another entity is already called “%s”"), name);

  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) mentions = find_mentions(stage, id, placement.name);
  g_autofree char *uid = g_strdup_printf("%u", id);
  KilnTransaction *transaction = kiln_history_begin(kiln_stage_get_project(stage)->history, _("Change Name"));
  kiln_transaction_set_attribute(transaction, map, placement.node, "name", is_named ? name : NULL);
  for (guint i = 0; i < mentions->len; i++) {
    Mention mention = g_array_index(mentions, Mention, i);

    /* A connection can do with a uid. A field cannot, and Problems will say so. */
    const char *reference = is_named ? name : uid;
    g_autofree char *arguments =
        g_strcmp0(mention.attribute, "argument") == 0
            ? dup_renamed_arguments(kiln_xml_attribute(map->xml, mention.node, "argument"), placement.name,
                                    reference)
            : NULL;
    if (mention.attribute != NULL)
      kiln_transaction_set_attribute(transaction, map, mention.node, mention.attribute,
                                     arguments != NULL ? arguments : reference);
    else if (is_named)
      kiln_transaction_set_text(transaction, map, mention.node, name);
  }
  kiln_transaction_commit(transaction);
  return TRUE;
}
