#include "editor/project/scatter-set.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/schema/description.h"

static const KilnField spread_fields[] = {
    {"density", "density", KILN_FIELD_NUMBER, NULL, KILN_DENSITY_RANGE},
    {"spacing", "spacing", KILN_FIELD_NUMBER, NULL, 0, KILN_MAX_COORDINATE},
    {"turn", "turn", KILN_FIELD_NUMBER, NULL, 0, 180},
    {"min_scale", "min_scale", KILN_FIELD_NUMBER, NULL, KILN_SCATTER_SCALE_RANGE},
    {"max_scale", "max_scale", KILN_FIELD_NUMBER, NULL, KILN_SCATTER_SCALE_RANGE},
    {"avoid_water", "avoid_water", KILN_FIELD_BOOLEAN},
};

GPtrArray *kiln_scatter_list_sets(KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_SCATTER_FOLDER, ".xml");
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(names,
                    kiln_path_dup_without_extension((char *)paths->pdata[i] + strlen(KILN_SCATTER_FOLDER)));
  return names;
}

/* `value` stays as it is if the attribute is absent. */
static gboolean read_attribute(const KilnXml *xml, KilnNode node, const KilnField *field, KilnValue *value,
                               GError **error)
{
  const char *text = kiln_xml_attribute(xml, node, field->key);
  g_autoptr(GError) fault = NULL;
  KilnOrigin origin = kiln_xml_origin(xml, node);
  return text == NULL || kiln_field_parse(field, text, value, &fault) ||
         kiln_fail(error, origin.path, origin.line, "%s", fault->message);
}

static gboolean read_item(KilnVfs *vfs, const KilnXml *xml, KilnNode node, GArray *items, GError **error)
{
  static const KilnField weight_field = {"weight", "weight", KILN_FIELD_NUMBER, NULL, 0, KILN_MOST_WEIGHT};
  const char *name = kiln_xml_attribute(xml, node, "template");
  KilnOrigin origin = kiln_xml_origin(xml, node);
  if (!kiln_xml_is(xml, node, "Item"))
    return kiln_fail(error, origin.path, origin.line, _("expected <Item>, not <%s>"),
                     kiln_xml_name(xml, node));
  if (name == NULL)
    return kiln_fail(error, origin.path, origin.line, _("an <Item> needs a template"));
  if (!kiln_template_check_exists(vfs, name, NULL))
    return kiln_fail(error, origin.path, origin.line, _("there is no template “%s”"), name);

  KilnValue weight = {.number = 1};
  if (!read_attribute(xml, node, &weight_field, &weight, error))
    return FALSE;
  g_array_append_vals(items, &(KilnScatterItem){g_intern_string(name), weight.number}, 1);
  return TRUE;
}

KilnXml *kiln_scatter_set_load(KilnVfs *vfs, const char *path, GArray *items, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "ScatterSet", error);
  if (xml == NULL || !kiln_xml_expect_version(xml, "version", KILN_SCATTER_FORMAT, error))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(spread_fields); i++)
    if (!read_attribute(xml, kiln_xml_root(xml), &spread_fields[i], &(KilnValue){0}, error))
      return NULL;
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (!read_item(vfs, xml, node, items, error))
      return NULL;
  return g_steal_pointer(&xml);
}
