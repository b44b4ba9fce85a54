#include "editor/document/map-edit.h"

#include "shared/base/number.h"

KilnNode kiln_ensure_child(KilnTransaction *transaction, KilnDocument *document, KilnNode parent,
                           KilnNode previous, const char *name)
{
  KilnNode child = kiln_xml_child(document->xml, parent, name);
  if (child != 0)
    return child;
  g_autofree char *source = g_strdup_printf("<%s/>", name);
  return kiln_transaction_insert(transaction, document, parent, previous, source, NULL);
}

/* A value that would only be spelled differently is left alone, to keep differences small. */
static void set_number(KilnTransaction *transaction, KilnDocument *map, KilnNode node, const char *attribute,
                       double value)
{
  if (kiln_xml_number(map->xml, node, attribute, NAN, NULL) != value)
    kiln_transaction_set_attribute(transaction, map, node, attribute, kiln_number_format(value).text);
}

void kiln_map_move_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double x,
                          double z)
{
  KilnNode position = kiln_ensure_child(transaction, map, entity, 0, "Position");
  set_number(transaction, map, position, "x", x);
  set_number(transaction, map, position, "z", z);
}

void kiln_map_turn_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double yaw)
{
  KilnNode orientation = kiln_ensure_child(transaction, map, entity,
                                           kiln_xml_child(map->xml, entity, "Position"), "Orientation");
  set_number(transaction, map, orientation, "y", remainder(yaw, 2 * G_PI));
}

static void set_optional_number(KilnTransaction *transaction, KilnDocument *map, KilnNode entity,
                                const char *child, const char *attribute, double value, double usual)
{
  KilnNode node = kiln_xml_child(map->xml, entity, child);
  if (value != usual)
    set_number(transaction, map, kiln_ensure_child(transaction, map, entity, 0, child), attribute, value);
  else if (kiln_xml_attribute(map->xml, node, attribute) != NULL)
    kiln_transaction_set_attribute(transaction, map, node, attribute, NULL);
}

void kiln_map_scale_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double scale)
{
  set_optional_number(transaction, map, entity, "Position", "scale",
                      CLAMP(scale, KILN_LEAST_SCALE, KILN_MOST_SCALE), 1);
}

void kiln_map_raise_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double height)
{
  set_optional_number(transaction, map, entity, "Position", "height",
                      CLAMP(height, -KILN_MOST_HEIGHT, KILN_MOST_HEIGHT), 0);
}

void kiln_map_tilt_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double pitch,
                          double roll)
{
  set_optional_number(transaction, map, entity, "Orientation", "pitch", remainder(pitch, 2 * G_PI), 0);
  set_optional_number(transaction, map, entity, "Orientation", "roll", remainder(roll, 2 * G_PI), 0);
}

void kiln_map_set_player(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, int player)
{
  KilnNode node =
      kiln_ensure_child(transaction, map, entity, kiln_xml_child(map->xml, entity, "Template"), "Player");
  kiln_transaction_set_text(transaction, map, node, kiln_number_format(player).text);
}

void kiln_map_set_seed(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, guint32 seed)
{
  set_number(transaction, map, kiln_ensure_child(transaction, map, entity, 0, "Actor"), "seed", seed);
}

void kiln_map_set_camera(KilnTransaction *transaction, KilnDocument *map, const KilnCamera *camera)
{
  KilnNode root = kiln_xml_root(map->xml);
  KilnNode node =
      kiln_ensure_child(transaction, map, root, kiln_xml_child(map->xml, root, "Environment"), "Camera");
  KilnNode position = kiln_ensure_child(transaction, map, node, 0, "Position");
  set_number(transaction, map, position, "x", camera->eye.x);
  set_number(transaction, map, position, "y", camera->eye.y);
  set_number(transaction, map, position, "z", camera->eye.z);
  set_number(transaction, map, kiln_ensure_child(transaction, map, node, 0, "Rotation"), "angle",
             camera->yaw);
  set_number(transaction, map, kiln_ensure_child(transaction, map, node, 0, "Declination"), "angle",
             camera->pitch);

  KilnNode orthographic = kiln_xml_child(map->xml, node, "Orthographic");
  if (camera->span > 0)
    set_number(transaction, map, kiln_ensure_child(transaction, map, node, 0, "Orthographic"), "span",
               camera->span);
  else if (orthographic != 0)
    kiln_transaction_remove(transaction, map, orthographic);
}

/* An entity, with the highest id from the start of the file up to it. It may since have been removed. */
typedef struct {
  guint32 highest_id;
  KilnNode node;
} Landmark;

enum {
  LANDMARK_SPACING = 32
};

static guint count_landmarks_up_to(const GArray *landmarks, guint32 id)
{
  guint low = 0, high = landmarks->len;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index(landmarks, Landmark, middle).highest_id <= id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* The entity that a new one follows. Keeping ids in order spreads random ones through the file, so that two
 * branches seldom add lines at the same place. Each search leaves landmarks that shorten the next. */
static KilnNode find_predecessor(KilnDocument *map, KilnNode entities, guint32 id)
{
  const KilnXml *xml = map->xml;
  if (map->landmarks == NULL)
    map->landmarks = g_array_new(FALSE, FALSE, sizeof(Landmark));
  if (map->landmarks->len > 0 &&
      kiln_xml_parent(xml, g_array_index(map->landmarks, Landmark, 0).node) != entities)
    g_array_set_size(map->landmarks, 0);

  guint place = count_landmarks_up_to(map->landmarks, id);
  Landmark reached = place > 0 ? g_array_index(map->landmarks, Landmark, place - 1)
                               : (Landmark){0, kiln_xml_first_child(xml, entities)};
  for (guint n_passed = 1; kiln_xml_next(xml, reached.node) != 0; n_passed++) {
    KilnNode next = kiln_xml_next(xml, reached.node);
    guint32 next_id = kiln_map_read_id(xml, next);
    if (next_id > id)
      return reached.node;
    reached = (Landmark){MAX(reached.highest_id, next_id), next};
    if (n_passed % LANDMARK_SPACING == 0)
      g_array_insert_vals(map->landmarks, place++, &reached, 1);
  }
  return 0;
}

KilnNode kiln_map_insert_entity(KilnTransaction *transaction, KilnDocument *map, guint32 id,
                                const char *source)
{
  KilnNode entities = kiln_ensure_child(transaction, map, kiln_xml_root(map->xml), 0, "Entities");
  return kiln_transaction_insert(transaction, map, entities, find_predecessor(map, entities, id), source,
                                 NULL);
}

KilnNode kiln_map_add_entity(KilnTransaction *transaction, KilnDocument *map, const KilnPlacement *placement)
{
  g_autofree char *source = g_markup_printf_escaped(
      "<Entity uid=\"%u\">\n\t<Template>%s</Template>\n</Entity>", placement->id, placement->template_name);
  KilnNode entity = kiln_map_insert_entity(transaction, map, placement->id, source);
  if (entity == 0)
    return 0;

  if (placement->player >= 0)
    kiln_map_set_player(transaction, map, entity, placement->player);
  kiln_map_move_entity(transaction, map, entity, placement->x, placement->z);
  kiln_map_turn_entity(transaction, map, entity, placement->yaw);
  kiln_map_raise_entity(transaction, map, entity, placement->height);
  kiln_map_scale_entity(transaction, map, entity, kiln_placement_get_scale(placement));
  kiln_map_tilt_entity(transaction, map, entity, placement->pitch, placement->roll);
  kiln_map_set_seed(transaction, map, entity, placement->seed);
  return entity;
}

int kiln_map_ensure_layer(KilnTransaction *transaction, KilnDocument *map, const char *type)
{
  int existing = kiln_terrain_find_layer(map->terrain, type);
  if (existing >= 0)
    return existing;
  if (map->terrain->shape.is_tiled)
    return kiln_transaction_add_layer(transaction, map, (KilnLayer){.type = type, .origin.path = map->path});

  /* The random part keeps the layer clear of pages that an earlier one of this type left behind. */
  g_autofree char *name = kiln_path_dup_identifier(type);
  g_autofree char *id = g_strdup_printf("%s-%06x", name, g_random_int() >> 8);
  g_autofree char *source = g_markup_printf_escaped("<Layer id=\"%s\" type=\"%s\"/>", id, type);
  KilnNode node = kiln_transaction_insert(
      transaction, map, kiln_xml_child(map->xml, kiln_xml_root(map->xml), "Terrain"), 0, source, NULL);
  return kiln_transaction_add_layer(transaction, map, (KilnLayer){type, id, kiln_xml_origin(map->xml, node)});
}
