/* Fixes for what is wrong in components, and in the entities of a map. */
#include "editor/check/fixes-private.h"

#include "editor/check/nearest.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"
#include "shared/formats/map.h"

#define NO_FIX ((KilnFix){KILN_FIX_NONE})

static KilnFix aimed(KilnFix fix, KilnNode node, const char *attribute)
{
  fix.node = node;
  fix.attribute = g_intern_string(attribute);
  return fix;
}

static KilnFix set_to(const char *value, KilnNode node, const char *attribute)
{
  return aimed(kiln_fix_make(KILN_FIX_SET, _("Set to %s"), value), node, attribute);
}

/* Also reads a decimal comma. */
static gboolean parse_loosely(const char *text, double *number)
{
  g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
  return kiln_number_parse(pointed, number);
}

/* The allowed value that is closest to `text`, interned; or NULL. */
static const char *find_allowed(const KilnField *field, const char *text)
{
  double number;
  if (field->type == KILN_FIELD_CHOICE) {
    KilnNearest nearest = {text};
    for (const char *const *choice = field->choices; *choice != NULL; choice++)
      kiln_nearest_offer(&nearest, *choice);
    return g_intern_string(nearest.best);
  }
  if (field->type == KILN_FIELD_BOOLEAN &&
      g_regex_match_simple("^(yes|on|no|off)$", text, G_REGEX_CASELESS, 0))
    return g_regex_match_simple("^(yes|on)$", text, G_REGEX_CASELESS, 0) ? "true" : "false";
  if (field->type == KILN_FIELD_BOOLEAN || !parse_loosely(text, &number))
    return NULL;
  if (field->min != field->max)
    number = CLAMP(number, field->min, field->max);
  return g_intern_string(kiln_number_format(field->type == KILN_FIELD_INTEGER ? round(number) : number).text);
}

static const KilnField *find_field(const KilnDescription *description, const char *path)
{
  const KilnField *field = kiln_description_find_field(description, path);
  return field != NULL ? field : kiln_description_find_entry_field(description, path);
}

static KilnFix remove_value(KilnNode node, const char *attribute)
{
  return aimed(kiln_fix_make(attribute != NULL ? KILN_FIX_SET : KILN_FIX_REMOVE, _("Remove the Value"), NULL),
               node, attribute);
}

static KilnFix mend_value(const KilnFault *fault, const KilnField *field, KilnNode node,
                          const char *attribute)
{
  const char *text = kiln_xml_get_value(fault->xml, node, attribute);
  KilnValue value;
  if (field == NULL || !kiln_fault_speaks_of(fault, field->key) ||
      kiln_field_parse(field, text, &value, NULL))
    return NO_FIX;
  const char *allowed = find_allowed(field, text);
  if (allowed != NULL && kiln_field_parse(field, allowed, &value, NULL))
    return set_to(allowed, node, attribute);
  return remove_value(node, attribute);
}

static KilnFix rename_to(const KilnFault *fault, KilnNode node, const KilnNearest *nearest)
{
  if (nearest->best == NULL || !kiln_fault_speaks_of(fault, nearest->wanted))
    return NO_FIX;
  return aimed(kiln_fix_make(KILN_FIX_RENAME, _("Rename to %s"), nearest->best), node, NULL);
}

static KilnFix mend_component_name(const KilnFault *fault, KilnNode node)
{
  const GPtrArray *descriptions = kiln_scanner_get_descriptions(fault->scanner);
  KilnNearest nearest = {kiln_xml_name(fault->xml, node)};
  for (guint i = 0; i < descriptions->len; i++)
    kiln_nearest_offer(&nearest, ((const KilnDescription *)descriptions->pdata[i])->name);
  return rename_to(fault, node, &nearest);
}

static KilnFix mend_field_name(const KilnFault *fault, const KilnDescription *description, KilnNode node,
                               const char *path)
{
  KilnNearest nearest = {path};
  for (guint i = 0; i < description->n_fields && strchr(path, '/') == NULL; i++)
    if (strpbrk(description->fields[i].key, "/@") == NULL)
      kiln_nearest_offer(&nearest, description->fields[i].key);
  return rename_to(fault, node, &nearest);
}

static KilnNode find_entity(const KilnXml *map, guint32 id, KilnNode except)
{
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map))
    if (node != except && kiln_map_read_id(map, node) == id)
      return node;
  return 0;
}

/* A connection in a template may be right on other maps. */
static KilnFix mend_connection(const KilnFault *fault, KilnNode node)
{
  const KilnXml *map = fault->xml;
  const char *target = kiln_xml_attribute(map, node, "target");
  if (kiln_map_get_entities(map) == 0)
    return NO_FIX;

  KilnNearest nearest = {target != NULL ? target : ""};
  KILN_XML_FOREACH (entity, map, kiln_map_get_entities(map))
    if (kiln_xml_attribute(map, entity, "name") != NULL)
      kiln_nearest_offer(&nearest, kiln_xml_attribute(map, entity, "name"));
  if (nearest.best != NULL && *nearest.wanted != '\0' && !g_str_equal(nearest.best, nearest.wanted))
    return aimed(kiln_fix_make(KILN_FIX_SET, _("Connect to %s"), nearest.best), node, "target");

  double uid;
  gboolean is_by_uid = kiln_number_parse(nearest.wanted, &uid) && uid >= 1 && uid <= G_MAXINT32;
  gboolean dangles =
      is_by_uid ? find_entity(map, (guint32)uid, 0) == 0 : *nearest.wanted != '\0' && nearest.best == NULL;
  gboolean is_blamed = fault->message != NULL && strstr(fault->message, kiln_xml_name(map, node)) != NULL;
  return dangles || is_blamed
             ? aimed(kiln_fix_make(KILN_FIX_REMOVE, _("Remove the Connection"), NULL), node, NULL)
             : NO_FIX;
}

/* `path` leads from the component to `node`. */
static KilnFix mend_member(const KilnFault *fault, const KilnDescription *description, KilnNode node,
                           const char *path)
{
  const KilnField *field = find_field(description, path);
  gboolean is_operand = kiln_xml_attribute(fault->xml, node, "op") != NULL;
  KilnFix fix = is_operand ? NO_FIX : mend_value(fault, field, node, NULL);
  const char *name = NULL, *value = NULL;
  while (fix.kind == KILN_FIX_NONE && kiln_xml_next_attribute(fault->xml, node, &name, &value)) {
    g_autofree char *key = g_strconcat(path, *path != '\0' ? "/@" : "@", name, NULL);
    fix = mend_value(fault, find_field(description, key), node, name);
  }
  if (fix.kind != KILN_FIX_NONE || field != NULL || *path == '\0')
    return fix;
  return g_str_equal(description->name, "Connections") ? mend_connection(fault, node)
                                                       : mend_field_name(fault, description, node, path);
}

static gboolean holds_components(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_is(xml, node, node == kiln_xml_root(xml) ? "Entity" : "Components");
}

static KilnFix mend_in_component(const KilnFault *fault, KilnNode node)
{
  g_autoptr(GString) path = g_string_new(NULL);
  KilnNode component = node;
  for (; component != 0 && !holds_components(fault->xml, kiln_xml_parent(fault->xml, component));
       component = kiln_xml_parent(fault->xml, component))
    g_string_prepend(g_string_prepend(path, path->len > 0 ? "/" : ""), kiln_xml_name(fault->xml, component));
  if (component == 0)
    return NO_FIX;
  const KilnDescription *description =
      kiln_scanner_find_description(fault->scanner, kiln_xml_name(fault->xml, component));
  if (description != NULL)
    return mend_member(fault, description, node, path->str);
  return node == component ? mend_component_name(fault, node) : NO_FIX;
}

static gboolean has_sound_ancestry(const KilnXml *map, KilnNode entity)
{
  for (int depth = 0; entity != 0 && depth <= KILN_MAX_PARENT_DEPTH; depth++) {
    guint32 parent = kiln_map_read_placement(map, entity, NULL).parent;
    if (parent == 0)
      return TRUE;
    entity = find_entity(map, parent, 0);
  }
  return FALSE;
}

static KilnFix mend_placed_entity(const KilnXml *map, KilnNode node)
{
  guint32 id = kiln_map_read_id(map, node), free_id = 0;
  if (id == 0 || find_entity(map, id, node) != 0) {
    KILN_XML_FOREACH (other, map, kiln_map_get_entities(map))
      free_id = MAX(free_id, kiln_map_read_id(map, other));
    for (free_id = free_id % G_MAXINT32 + 1; find_entity(map, free_id, 0) != 0;)
      free_id++;
    return aimed(kiln_fix_make(KILN_FIX_SET, _("Give It a New Uid"), kiln_number_format(free_id).text), node,
                 "uid");
  }
  return has_sound_ancestry(map, node)
             ? NO_FIX
             : aimed(kiln_fix_make(KILN_FIX_SET, _("Detach from the Parent"), NULL), node, "parent");
}

static gboolean is_called_no_number(const KilnFault *fault, const char *value)
{
  g_autofree char *complaint = g_strdup_printf(_("%s: “%s” is not a number such as 1.5"), "", value);
  return fault->message != NULL && g_str_has_suffix(fault->message, complaint);
}

/* In any file. */
static KilnFix mend_number(const KilnFault *fault, KilnNode node)
{
  const char *name = NULL, *value = kiln_xml_text(fault->xml, node);
  do {
    double number;
    if (strchr(value, ',') != NULL && kiln_fault_speaks_of(fault, value) && parse_loosely(value, &number))
      return set_to(kiln_number_format(number).text, node, name);
    if (is_called_no_number(fault, value))
      return remove_value(node, name);
  } while (kiln_xml_next_attribute(fault->xml, node, &name, &value));
  return NO_FIX;
}

static KilnFix mend_element(const KilnFault *fault, KilnNode node)
{
  KilnNode entities = kiln_map_get_entities(fault->xml);
  KilnFix fix = entities != 0 && kiln_xml_parent(fault->xml, node) == entities
                    ? mend_placed_entity(fault->xml, node)
                    : mend_in_component(fault, node);
  return fix.kind != KILN_FIX_NONE ? fix : mend_number(fault, node);
}

static KilnFix search(const KilnFault *fault, KilnNode node)
{
  KilnFix fix = kiln_xml_origin(fault->xml, node).line == fault->line ? mend_element(fault, node) : NO_FIX;
  KILN_XML_FOREACH (child, fault->xml, node) {
    KilnNode next = kiln_xml_next(fault->xml, child);
    if (fix.kind != KILN_FIX_NONE || kiln_xml_origin(fault->xml, child).line > fault->line)
      break;
    if (next == 0 || kiln_xml_origin(fault->xml, next).line >= fault->line)
      fix = search(fault, child);
  }
  return fix;
}

KilnFix kiln_fix_find_in_elements(const KilnFault *fault)
{
  return search(fault, kiln_xml_root(fault->xml));
}
