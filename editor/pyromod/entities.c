/* An entity on one of the game's maps is a template, an owner and a place. Values of its own become a
 * template derived from its old one; what else Kiln gives it is listed, once for each kind. */
#include "editor/document/uid-places.h"
#include "editor/pyromod/conversion.h"
#include "shared/base/number.h"
#include "shared/formats/map.h"

/* The game keeps the lower uids for its system and its players, and makes tables as long as the highest. */
enum {
  FIRST_UID = 11,
  LAST_UID = 1000000,
  DIGEST_LENGTH = 10
};

typedef enum {
  LOSS_NAME,
  LOSS_PARENT,
  LOSS_SCALE,
  LOSS_TILT,
  N_LOSSES
} Loss;

typedef struct {
  KilnPyromod *mod;
  KilnXml *map;
  GHashTable *new_uids;
  guint n_lost[N_LOSSES];
  KilnOrigin first_lost[N_LOSSES];
} Conversion;

static void list_loss(KilnPyromod *mod, KilnOrigin first, Loss loss, guint count)
{
  switch (loss) {
  case LOSS_NAME:
    kiln_pyromod_list(mod, first,
                      ngettext("entities in 0 A.D. have no names, so %u loses its name",
                               "entities in 0 A.D. have no names, so %u lose theirs, from this one on",
                               count),
                      count);
    break;
  case LOSS_PARENT:
    kiln_pyromod_list(
        mod, first,
        ngettext(
            "entities in 0 A.D. have no parents, so %u keeps its place but does not follow",
            "entities in 0 A.D. have no parents, so %u keep their places but do not follow, from this one on",
            count),
        count);
    break;
  case LOSS_SCALE:
    kiln_pyromod_list(
        mod, first,
        ngettext("entities in 0 A.D. have no scale, so %u has the size of its model",
                 "entities in 0 A.D. have no scale, so %u have the size of their models, from this one on",
                 count),
        count);
    break;
  default:
    kiln_pyromod_list(
        mod, first,
        ngettext("entities in 0 A.D. have no tilt of their own, so %u loses it",
                 "entities in 0 A.D. have no tilt of their own, so %u lose it, from this one on", count),
        count);
    break;
  }
}

static void count_losses(Conversion *conversion, const KilnPlacement *placement)
{
  const gboolean is_lost[N_LOSSES] = {
      [LOSS_NAME] = *placement->name != '\0',
      [LOSS_PARENT] = placement->parent != 0,
      [LOSS_SCALE] = placement->scale != 1,
      [LOSS_TILT] = placement->pitch != 0 || placement->roll != 0,
  };
  for (Loss loss = 0; loss < N_LOSSES; loss++)
    if (is_lost[loss] && conversion->n_lost[loss]++ == 0)
      conversion->first_lost[loss] = kiln_xml_origin(conversion->map, placement->node);
}

/* Those that the game can use stay, as a map's own scripts may name them. */
static void choose_uids(Conversion *conversion)
{
  const KilnXml *map = conversion->map;
  guint32 last = FIRST_UID - 1;
  KILN_XML_FOREACH (entity, map, kiln_map_get_entities(map))
    if (kiln_map_read_id(map, entity) <= LAST_UID)
      last = MAX(last, kiln_map_read_id(map, entity));
  KILN_XML_FOREACH (entity, map, kiln_map_get_entities(map)) {
    guint32 uid = kiln_map_read_id(map, entity);
    if (uid != 0 && (uid < FIRST_UID || uid > LAST_UID))
      g_hash_table_insert(conversion->new_uids, GUINT_TO_POINTER(uid), GUINT_TO_POINTER(++last));
  }
}

static void set_number(KilnXml *xml, KilnNode node, const char *attribute, double value)
{
  kiln_xml_set_attribute(xml, node, attribute, kiln_number_format(value).text);
}

static void follow_uid(gconstpointer data, KilnNode node, const char *attribute)
{
  const Conversion *conversion = data;
  double old = kiln_xml_number(conversion->map, node, attribute, 0, NULL);
  gpointer uid =
      g_hash_table_lookup(conversion->new_uids, GUINT_TO_POINTER((guint)CLAMP(old, 0, G_MAXINT32)));
  if (uid != NULL)
    set_number(conversion->map, node, attribute, GPOINTER_TO_UINT(uid));
}

static void renumber(Conversion *conversion, const KilnPlacement *placement)
{
  KilnXml *map = conversion->map;
  KilnNode entity = placement->node;

  /* Without a seed, the uid chooses its variants. */
  if (g_hash_table_contains(conversion->new_uids, GUINT_TO_POINTER(placement->id)))
    set_number(map, kiln_pyromod_ensure(map, entity, "Actor"), "seed", placement->seed);
  kiln_entity_visit_uids(map, entity, follow_uid, conversion);
}

static KilnXml *derive_template(Conversion *conversion, const KilnPlacement *placement, const KilnParam *base)
{
  const char empty[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Entity/>\n";
  g_autoptr(GBytes) bytes = g_bytes_new(empty, strlen(empty));
  KilnXml *xml = kiln_xml_parse("", bytes, NULL);
  KilnNode root = kiln_xml_root(xml);
  kiln_xml_set_attribute(xml, root, "parent", placement->template_name);
  KILN_XML_FOREACH (component, conversion->map, placement->overrides) {
    g_autofree char *source = kiln_xml_dup_source(conversion->map, component);
    kiln_xml_insert(xml, root, 0, source, NULL);
  }

  g_autoptr(KilnParam) values = kiln_templates_override(conversion->mod->templates, base, xml, root);
  kiln_pyromod_complete_components(xml, root, values);
  if (placement->height != 0) {
    double altitude =
        g_ascii_strtod(kiln_param_get(values, "Position/Altitude", "0"), NULL) + placement->height;
    KilnNode node = kiln_pyromod_ensure(xml, root, "Position/Altitude");
    kiln_xml_set_attribute(xml, node, "op", NULL);
    kiln_xml_set_text(xml, node, kiln_number_format(altitude).text);
  }
  return xml;
}

/* Entities with the same values share one template. It lies beside its parent, as the game's rules and its
 * computer players go by the folder. */
static char *dup_derived_name(const char *parent, GBytes *file)
{
  g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file);
  const char *last_bar = strrchr(parent, '|');
  const char *plain = last_bar != NULL ? last_bar + 1 : parent;
  gboolean is_scenery = strstr(parent, KILN_SCENERY_PREFIX) != NULL;
  return g_strdup_printf("%s_%.*s", is_scenery ? "scenery/actor" : plain, DIGEST_LENGTH, digest);
}

static void resolve_own_values(Conversion *conversion, const KilnPlacement *placement)
{
  KilnPyromod *mod = conversion->mod;
  KilnXml *map = conversion->map;
  kiln_pyromod_prune_components(mod, map, placement->overrides);
  if (kiln_xml_first_child(map, placement->overrides) == 0 && placement->height == 0)
    return;
  const KilnParam *base =
      kiln_templates_get(mod->templates, placement->template_name, placement->template_origin);
  if (base == NULL)
    return;
  if (kiln_param_find(base, "SkirmishReplacer") != NULL) {
    kiln_pyromod_list(mod, kiln_xml_origin(map, placement->node),
                      _("0 A.D. replaces %s as the game starts, so its own values are left out"),
                      placement->template_name);
    return;
  }

  g_autoptr(KilnXml) derived = derive_template(conversion, placement, base);
  GBytes *file = kiln_xml_serialise(derived);
  g_autofree char *name = dup_derived_name(placement->template_name, file);
  g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL);
  kiln_pyromod_take(mod, path, file);
  kiln_xml_set_text(map, kiln_xml_child(map, placement->node, "Template"), name);
}

/* The game reads plain decimals, and takes a missing number for an error. */
static void ensure_decimal(KilnXml *map, KilnNode node, const char *attribute, double value)
{
  const char *text = kiln_xml_attribute(map, node, attribute);
  if (text == NULL || *text == '\0' || text[strspn(text, "-.0123456789")] != '\0')
    set_number(map, node, attribute, value);
}

static void remove_additions(KilnXml *map, const KilnPlacement *placement)
{
  const char *const of_entity[] = {"name",        "parent",      "group",       "hidden",     "locked",
                                   "wall",        "wall-line",   "wall-at",     "wall-piece", "wall-post",
                                   "wall-length", "wall-smooth", "wall-closed", "wall-joints"};
  for (gsize i = 0; i < G_N_ELEMENTS(of_entity); i++)
    if (kiln_xml_attribute(map, placement->node, of_entity[i]) != NULL)
      kiln_xml_set_attribute(map, placement->node, of_entity[i], NULL);
  if (placement->overrides != 0)
    kiln_xml_remove(map, placement->overrides);

  KilnNode position = kiln_pyromod_ensure(map, placement->node, "Position");
  KilnNode orientation = kiln_pyromod_ensure(map, placement->node, "Orientation");
  kiln_xml_set_attribute(map, position, "height", NULL);
  kiln_xml_set_attribute(map, position, "scale", NULL);
  kiln_xml_set_attribute(map, orientation, "pitch", NULL);
  kiln_xml_set_attribute(map, orientation, "roll", NULL);
  ensure_decimal(map, position, "x", placement->x);
  ensure_decimal(map, position, "z", placement->z);
  ensure_decimal(map, orientation, "y", placement->yaw);
}

/* Kiln gives nature what names no player, and the game would give it to nobody. */
static void ensure_owner(Conversion *conversion, const KilnPlacement *placement)
{
  KilnXml *map = conversion->map;
  if (kiln_xml_child(map, placement->node, "Player") != 0 ||
      g_str_has_prefix(placement->template_name, KILN_SCENERY_PREFIX))
    return;
  const KilnParam *values =
      kiln_templates_get(conversion->mod->templates, placement->template_name, placement->template_origin);
  if (kiln_param_find(values, "Ownership") != NULL)
    kiln_xml_insert(map, placement->node, kiln_xml_child(map, placement->node, "Template"),
                    "<Player>0</Player>", NULL);
}

int kiln_pyromod_convert_entities(KilnPyromod *mod, KilnXml *map)
{
  g_autoptr(GHashTable) new_uids = g_hash_table_new(NULL, NULL);
  Conversion conversion = {mod, map, new_uids};
  int highest_player = 0;
  choose_uids(&conversion);
  KILN_XML_FOREACH (entity, map, kiln_map_get_entities(map)) {
    if (kiln_map_read_id(map, entity) == 0)
      continue;
    KilnPlacement placement = kiln_map_read_placement(map, entity, NULL);
    highest_player = MAX(highest_player, placement.player);
    count_losses(&conversion, &placement);
    ensure_owner(&conversion, &placement);
    resolve_own_values(&conversion, &placement);
    remove_additions(map, &placement);
    renumber(&conversion, &placement);
  }
  for (Loss loss = 0; loss < N_LOSSES; loss++)
    if (conversion.n_lost[loss] > 0)
      list_loss(mod, conversion.first_lost[loss], loss, conversion.n_lost[loss]);
  return highest_player;
}
