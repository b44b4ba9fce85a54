#include "editor/art/actor-outline.h"

#include "editor/assets/kinds.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"

enum {
  BEST_QUALITY = 255,
  MOST_FREQUENCY = 1000000
};

typedef struct {
  KilnVfs *vfs;
  KilnActorOutline *outline;
  guint group, index; /* Of the variant being read. */
  KilnOutlineVariant variant;
} Reader;

guint kiln_actor_count_levels(const KilnXml *xml)
{
  return kiln_xml_is(xml, kiln_xml_root(xml), "qualitylevels") ? kiln_address_count(xml, "actor") : 0;
}

static char *dup_level(const KilnXml *xml, guint level)
{
  guint count = kiln_actor_count_levels(xml);
  return count > 0 ? kiln_address_dup_item("actor", MIN(level, count - 1)) : g_strdup("");
}

static int read_quality(const KilnXml *xml, KilnNode node, const char *attribute, int fallback)
{
  const char *const names[] = {"low", "medium", "high"};
  const int qualities[] = {100, 150, 200};
  const char *text = kiln_xml_attribute(xml, node, attribute);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_strcmp0(text, names[i]) == 0)
      return qualities[i];
  double number = kiln_xml_number(xml, node, attribute, fallback, NULL);
  return (int)CLAMP(number, 0, BEST_QUALITY + 1);
}

int kiln_actor_get_quality(const KilnXml *xml, guint level)
{
  g_autofree char *address = dup_level(xml, level);
  gboolean is_last = (guint64)level + 1 >= kiln_actor_count_levels(xml);
  return is_last ? BEST_QUALITY : read_quality(xml, kiln_address_find(xml, address), "quality", BEST_QUALITY);
}

char *kiln_actor_dup_body(const KilnXml *xml, guint level)
{
  g_autofree char *address = dup_level(xml, level);
  gboolean is_inline = *address != '\0' && kiln_xml_attribute(xml, kiln_address_find(xml, address), "inline");
  return g_strdup(is_inline ? "inline[1]" : address);
}

gboolean kiln_actor_keeps(const KilnXml *xml, KilnNode node, int quality)
{
  return read_quality(xml, node, "minquality", 0) <= quality &&
         quality < read_quality(xml, node, "maxquality", BEST_QUALITY + 1);
}

static void clear_variant(gpointer data)
{
  KilnOutlineVariant *variant = data;
  g_free(variant->address);
  g_free(variant->name);
  g_free(variant->file);
}

static void clear_marker(gpointer data)
{
  KilnOutlineMarker *marker = data;
  g_free(marker->name);
  g_free(marker->address);
}

static void clear_animation(gpointer data)
{
  KilnOutlineAnimation *animation = data;
  g_free(animation->clip);
  g_free(animation->address);
  g_free(animation->source);
  g_array_unref(animation->markers);
}

static GArray *new_array(gsize size, GDestroyNotify clear)
{
  GArray *array = g_array_new(FALSE, FALSE, (guint)size);
  g_array_set_clear_func(array, clear);
  return array;
}

static const char *get_attribute(const KilnXml *xml, KilnNode node, const char *name)
{
  const char *value = kiln_xml_attribute(xml, node, name);
  return value != NULL ? value : "";
}

static GArray *read_markers(const KilnXml *xml, KilnNode node, const char *address)
{
  const char *const attributes[] = {"load", "event", "sound"};
  const char *const labels[] = {N_("loads"), N_("strikes"), N_("sounds")};
  GArray *markers = new_array(sizeof(KilnOutlineMarker), clear_marker);
  for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
    double at = kiln_xml_number(xml, node, attributes[i], -1, NULL);
    if (at < 0)
      continue;
    KilnOutlineMarker marker = {g_strdup(_(labels[i])), MIN(at, 1),
                                g_strdup_printf("%s/@%s", address, attributes[i]), -1};
    g_array_append_val(markers, marker);
  }

  int index = 0;
  KILN_XML_FOREACH (event, xml, node) {
    if (!kiln_xml_is(xml, event, "event"))
      continue;
    double at = kiln_xml_number(xml, event, "at", 0, NULL);
    KilnOutlineMarker marker = {g_strdup(get_attribute(xml, event, "name")), CLAMP(at, 0, 1),
                                g_strdup_printf("%s/event[%d]/@at", address, index + 1), index};
    g_array_append_val(markers, marker);
    index++;
  }
  return markers;
}

static void read_animations(Reader *reader, const KilnXml *xml, KilnNode variant, const char *address)
{
  g_autofree char *list = kiln_address_join(address, "animations/animation");
  guint index = 0;
  KILN_XML_FOREACH (node, xml, kiln_xml_child(xml, variant, "animations")) {
    if (!kiln_xml_is(xml, node, "animation"))
      continue;
    g_autofree char *name = g_ascii_strdown(get_attribute(xml, node, "name"), -1);
    KilnOutlineAnimation animation = {
        .name = g_intern_string(name),
        .clip = g_strdup(get_attribute(xml, node, "file")),
        .group = reader->group,
        .variant = reader->index,
        .path = kiln_xml_origin(xml, node).path,
        .index = index,
        .address = kiln_address_dup_item(list, index),
        .source = kiln_xml_dup_source(xml, node),
    };
    animation.markers = read_markers(xml, node, animation.address);
    g_array_append_val(reader->outline->animations, animation);
    index++;
  }
}

static void read_layer(Reader *reader, const KilnXml *xml, KilnNode node, const char *address, int depth)
{
  const char *path = kiln_xml_reference(xml, node, "file", KILN_VARIANT_FOLDER).path;
  g_autoptr(KilnXml) base = path != NULL && depth < KILN_MAX_VARIANT_CHAIN
                                ? kiln_xml_load(reader->vfs, path, "variant", NULL)
                                : NULL;
  if (base != NULL)
    read_layer(reader, base, kiln_xml_root(base), "", depth + 1);

  KilnOutlineVariant *variant = &reader->variant;
  if (kiln_xml_attribute(xml, node, "name") != NULL) {
    g_free(variant->name);
    variant->name = g_strdup(kiln_xml_attribute(xml, node, "name"));
  }
  double frequency = kiln_xml_number(xml, node, "frequency", variant->frequency, NULL);
  variant->frequency = (guint)CLAMP(frequency, 0, MOST_FREQUENCY);
  read_animations(reader, xml, node, address);
}

/* Takes `address`. */
static void read_variant(Reader *reader, const KilnXml *xml, KilnNode node, char *address, gboolean is_kept)
{
  GArray *group = reader->outline->groups->pdata[reader->group];
  reader->index = group->len;
  reader->variant = (KilnOutlineVariant){
      address, g_strdup(""), g_strdup(kiln_xml_attribute(xml, node, "file")), .is_left_out = !is_kept};
  read_layer(reader, xml, node, address, 0);
  g_array_append_val(group, reader->variant);
}

/* A pick travels as its name, so it ends up with the first variant that has that name. */
static void share_out(GArray *group)
{
  KilnOutlineVariant *variants = (KilnOutlineVariant *)group->data;
  double total = 0, n_kept = 0;
  for (guint i = 0; i < group->len; i++) {
    total += variants[i].is_left_out ? 0 : variants[i].frequency;
    n_kept += !variants[i].is_left_out;
  }
  for (guint i = 0; i < group->len; i++) {
    if (variants[i].is_left_out)
      continue;
    guint first = 0;
    while (variants[first].is_left_out || g_ascii_strcasecmp(variants[first].name, variants[i].name) != 0)
      first++;
    double share = total > 0 ? variants[i].frequency / total : 1 / n_kept;
    variants[first].share += share;
    variants[i].is_eclipsed = first != i && share > 0;
  }
}

static GArray *start_group(Reader *reader)
{
  reader->group = reader->outline->groups->len;
  g_ptr_array_add(reader->outline->groups, new_array(sizeof(KilnOutlineVariant), clear_variant));
  return reader->outline->groups->pdata[reader->group];
}

static void read_group(Reader *reader, const KilnXml *xml, KilnNode node, int quality)
{
  GArray *group = start_group(reader);
  g_autofree char *groups = kiln_address_join(reader->outline->body, "group");
  KILN_XML_FOREACH (variant, xml, node)
    if (kiln_xml_is(xml, variant, "variant"))
      read_variant(reader, xml, variant,
                   g_strdup_printf("%s[%u]/variant[%u]", groups, reader->group + 1, group->len + 1),
                   kiln_actor_keeps(xml, node, quality) && kiln_actor_keeps(xml, variant, quality));
  share_out(group);
}

KilnActorOutline *kiln_actor_outline_new(KilnVfs *vfs, const KilnXml *xml, guint level)
{
  KilnActorOutline *outline = g_new0(KilnActorOutline, 1);
  outline->groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  outline->animations = new_array(sizeof(KilnOutlineAnimation), clear_animation);
  Reader reader = {vfs, outline};
  if (kiln_xml_is(xml, kiln_xml_root(xml), "variant")) {
    GArray *group = start_group(&reader);
    read_variant(&reader, xml, kiln_xml_root(xml), g_strdup(""), TRUE);
    share_out(group);
    return outline;
  }

  outline->body = kiln_actor_dup_body(xml, level);
  KILN_XML_FOREACH (node, xml, kiln_address_find(xml, outline->body))
    if (kiln_xml_is(xml, node, "group"))
      read_group(&reader, xml, node, kiln_actor_get_quality(xml, level));
  return outline;
}

void kiln_actor_outline_free(KilnActorOutline *outline)
{
  if (outline == NULL)
    return;
  g_free(outline->body);
  g_ptr_array_unref(outline->groups);
  g_array_unref(outline->animations);
  g_free(outline);
}

guint kiln_actor_outline_count_variants(const KilnActorOutline *outline, guint group)
{
  return group < outline->groups->len ? ((const GArray *)outline->groups->pdata[group])->len : 0;
}

const KilnOutlineVariant *kiln_actor_outline_get(const KilnActorOutline *outline, guint group, guint variant)
{
  if (variant >= kiln_actor_outline_count_variants(outline, group))
    return NULL;
  return &g_array_index((GArray *)outline->groups->pdata[group], KilnOutlineVariant, variant);
}
