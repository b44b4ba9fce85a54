/* Named sets for the Scatter tool: files of the project that hold its items and how they are spread. */
#include "editor/tools/catalogue.h"
#include "editor/tools/scatter.h"
#include "shared/base/number.h"

/* Each is an attribute of the root, named by its key. */
static const KilnOption *const saved_options[] = {
    &kiln_scatter_density,   &kiln_scatter_spacing, &kiln_scatter_turn,     &kiln_scatter_min_scale,
    &kiln_scatter_max_scale, &kiln_scatter_only_on, &kiln_scatter_never_on, &kiln_scatter_avoid_water};

static char *dup_path(const KilnCall *call, GError **error)
{
  const char *name = call->arguments[0].text;
  g_autofree char *path = g_strconcat(KILN_SCATTER_FOLDER, name, ".xml", NULL);
  if (*name != '\0' && kiln_path_is_safe(path))
    return g_steal_pointer(&path);
  kiln_fail(error, NULL, 0, _("A set needs a name that a file could have"));
  return NULL;
}

static char *dup_attribute(const KilnToolbox *toolbox, const KilnOption *option)
{
  KilnValue value = kiln_option_get(toolbox, option);
  const char *key = option->field.key;
  if (option->field.type == KILN_FIELD_BOOLEAN)
    return g_strdup_printf(" %s=\"%s\"", key, value.boolean ? "true" : "false");
  if (option->field.type == KILN_FIELD_NUMBER)
    return g_strdup_printf(" %s=\"%s\"", key, kiln_number_format(value.number).text);
  return *value.text != '\0' ? g_markup_printf_escaped(" %s=\"%s\"", key, value.text) : g_strdup("");
}

static gboolean save(KilnCall *call, GError **error)
{
  g_autofree char *path = dup_path(call, error);
  KilnDocument *document = path != NULL ? kiln_project_get_document(call->project, path, error) : NULL;
  if (document == NULL)
    return FALSE;

  GString *text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_string_append_printf(text, "<ScatterSet version=\"%d\"", KILN_SCATTER_FORMAT);
  for (gsize i = 0; i < G_N_ELEMENTS(saved_options); i++) {
    g_autofree char *attribute = dup_attribute(call->toolbox, saved_options[i]);
    g_string_append(text, attribute);
  }
  g_string_append(text, ">\n");
  g_autoptr(GArray) items = kiln_scatter_get_items(call->toolbox);
  for (guint i = 0; i < items->len; i++) {
    const KilnScatterItem *item = &g_array_index(items, KilnScatterItem, i);
    g_autofree char *line =
        g_markup_printf_escaped("  <Item template=\"%s\" weight=\"%s\"/>\n", item->template_name,
                                kiln_number_format(item->weight).text);
    g_string_append(text, line);
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, "</ScatterSet>\n"));

  g_autofree char *step_name = g_strdup_printf(_("Save Scatter Set %s"), call->arguments[0].text);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step_name);
  kiln_transaction_write_file(transaction, document, bytes);
  kiln_transaction_commit(transaction);
  return TRUE;
}

/* An option's range and its initial value can depend on the size of the map's tiles. */
static gboolean read_attribute(const KilnXml *xml, KilnNode node, KilnField field, KilnValue *value,
                               GError **error)
{
  const char *text = kiln_xml_attribute(xml, node, field.key);
  g_autoptr(GError) fault = NULL;
  KilnOrigin origin = kiln_xml_origin(xml, node);
  return kiln_field_parse(&field, text != NULL ? text : kiln_field_get_initial(&field), value, &fault) ||
         kiln_fail(error, origin.path, origin.line, "%s", fault->message);
}

static gboolean load(KilnCall *call, GError **error)
{
  g_autofree char *path = dup_path(call, error);
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(KilnScatterItem));
  g_autoptr(KilnXml) xml =
      path != NULL ? kiln_scatter_set_load(call->project->vfs, path, items, error) : NULL;
  if (xml == NULL)
    return FALSE;

  KilnValue values[G_N_ELEMENTS(saved_options)];
  for (gsize i = 0; i < G_N_ELEMENTS(saved_options); i++)
    if (!read_attribute(xml, kiln_xml_root(xml), kiln_option_get_field(call->toolbox, saved_options[i]),
                        &values[i], error))
      return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(saved_options); i++)
    kiln_option_set(call->toolbox, saved_options[i], values[i]);
  kiln_scatter_set_items(call->toolbox, items);
  return TRUE;
}

static gboolean has_items(KilnToolbox *toolbox)
{
  return kiln_option_get_name(toolbox, &kiln_scatter_set) != NULL;
}

static const KilnField name_parameter = {"name", N_("Name"), KILN_FIELD_TEXT,
                                         .help = N_("Of a file in editor/scatter/, without its extension")};

const KilnCommand kiln_scatter_commands[] = {
    {.name = "save-scatter-set",
     .label = N_("Save Scatter Set"),
     .help = N_("Keep the Scatter tool's set and its spread in the project, in place of any of that name"),
     .icon = "document-save-symbolic",
     .section = KILN_SECTION_TOOLS,
     .parameters = &name_parameter,
     .n_parameters = 1,
     .is_enabled = has_items,
     .run = save},
    {.name = "load-scatter-set",
     .label = N_("Load Scatter Set"),
     .help = N_("Give the Scatter tool a saved set, with its spread"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .parameters = &name_parameter,
     .n_parameters = 1,
     .run = load},
    {NULL},
};
