/* Makes the selection into something that can be placed again: a template of one entity, or a prefab. */
#include "editor/tools/catalogue.h"
#include "editor/tools/copied-groups.h"
#include "editor/tools/entity-text.h"
#include "editor/tools/new-file.h"
#include "editor/tools/selection.h"
#include "editor/tools/transform.h"
#include "shared/base/number.h"
#include "shared/formats/prefab.h"
#include "shared/xml/xml-edit.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static KilnXml *parse_own(const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return kiln_xml_parse("", bytes, NULL);
}

/* It inherits from the entity's template, and sets what the entity did. */
static GBytes *write_template(const KilnXml *map, const KilnPlacement *placement)
{
  g_autofree char *shell =
      g_markup_printf_escaped(DECLARATION "<Entity parent=\"%s\">\n</Entity>\n", placement->template_name);
  g_autoptr(KilnXml) template = parse_own(shell);
  KILN_XML_FOREACH (component, map, placement->overrides) {
    g_autofree char *source = kiln_xml_dup_source(map, component);
    kiln_xml_insert(template, kiln_xml_root(template), 0, source, NULL);
  }
  return kiln_xml_serialise(template);
}

static void set_coordinate(KilnXml *xml, KilnNode entity, const char *attribute, double metres)
{
  const double steps_per_metre = 1e4;
  KilnNode position = kiln_xml_child(xml, entity, "Position");
  if (position == 0)
    position = kiln_xml_insert(xml, entity, 0, "<Position/>", NULL);
  kiln_xml_set_attribute(xml, position, attribute,
                         kiln_number_format(round(metres * steps_per_metre) / steps_per_metre).text);
}

static GBytes *write_prefab(KilnStage *stage, const GPtrArray *families)
{
  const KilnXml *map = kiln_stage_get_map(stage)->xml;
  g_autofree char *shell =
      g_strdup_printf(DECLARATION "<Entities kiln=\"%d\">\n</Entities>\n", KILN_MAP_FORMAT);
  g_autoptr(KilnXml) prefab = parse_own(shell);
  KilnVector centre = kiln_families_find_centre(families);
  for (guint i = 0; i < families->len; i++) {
    const GArray *family = families->pdata[i];
    for (guint n = 0; n < family->len; n++) {
      const KilnPlacement *member = &g_array_index(family, KilnPlacement, n);
      g_autofree char *source = kiln_xml_dup_source(map, member->node);
      KilnNode node = kiln_xml_insert(prefab, kiln_xml_root(prefab), 0, source, NULL);
      set_coordinate(prefab, node, "x", member->x - centre.x);
      set_coordinate(prefab, node, "z", member->z - centre.z);
      kiln_xml_set_attribute(prefab, node, "group", NULL);
      if (n == 0)
        kiln_xml_set_attribute(prefab, node, "parent", NULL);
    }
  }
  kiln_copies_note_fragments(stage, prefab);
  return kiln_xml_serialise(prefab);
}

/* The file's name, with underscores for spaces. */
static char *dup_checked_name(const char *typed, GError **error)
{
  g_autofree char *name = kiln_new_file_dup_name(typed, error);
  if (name == NULL)
    return NULL;
  if (g_regex_match_simple("^(template_|special/|mixins/)", name, 0, 0)) {
    kiln_fail(error, NULL, 0, _("A name that starts that way is kept for templates that are not placed"));
    return NULL;
  }
  return g_steal_pointer(&name);
}

/* Templates and prefabs are listed together, so neither may take the other's name. */
static char *dup_free_path(KilnVfs *vfs, const char *name, gboolean is_template, GError **error)
{
  g_autofree char *prefab_key = g_strconcat(KILN_PREFAB_PREFIX, name, NULL);
  g_autofree char *template = kiln_template_dup_path(vfs, name), *prefab = kiln_prefab_dup_path(prefab_key);
  const char *taken = kiln_vfs_exists(vfs, template) ? template : prefab;
  if (kiln_vfs_exists(vfs, taken)) {
    kiln_fail(error, NULL, 0, _("There is already a file %s"), taken);
    return NULL;
  }
  return g_strdup(is_template ? template : prefab);
}

static void adopt_template(KilnTransaction *transaction, KilnDocument *map, const KilnPlacement *placement,
                           const char *name)
{
  KilnNode template = kiln_xml_child(map->xml, placement->node, "Template");
  kiln_transaction_set_text(transaction, map, template, name);
  if (placement->overrides != 0)
    kiln_transaction_remove(transaction, map, placement->overrides);
}

static gboolean make_template(KilnCall *call, GError **error)
{
  g_autofree char *name = dup_checked_name(call->arguments[0].text, error);
  if (name == NULL)
    return FALSE;
  KilnDocument *map = kiln_stage_get_map(call->stage);
  g_autoptr(GPtrArray) families = kiln_family_gather_selection(call->stage);
  const KilnPlacement *first = kiln_family_get_head(families->pdata[0]);
  gboolean is_single = families->len == 1 && ((const GArray *)families->pdata[0])->len == 1;
  if (is_single && kiln_world_get_values(kiln_stage_get_world(call->stage), first->id) == NULL)
    return kiln_fail(error, NULL, 0, _("The entity's own template cannot be loaded"));

  g_autofree char *key = g_strconcat(is_single ? "" : KILN_PREFAB_PREFIX, name, NULL);
  g_autofree char *path = dup_free_path(call->project->vfs, name, is_single, error);
  if (path == NULL)
    return FALSE;
  KilnDocument *file = kiln_project_get_document(call->project, path, error);
  if (file == NULL)
    return FALSE;

  g_autoptr(GBytes) bytes = is_single ? write_template(map->xml, first) : write_prefab(call->stage, families);
  g_autofree char *title = kiln_template_dup_title(name),
                  *step_name = g_strdup_printf(_("Make Template %s"), title);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step_name);
  kiln_transaction_write_file(transaction, file, bytes);
  if (is_single)
    adopt_template(transaction, map, first, name);
  kiln_transaction_commit(transaction);

  kiln_option_set(call->toolbox, &kiln_place_template, (KilnValue){.text = key});
  kiln_toolbox_set_tool(call->toolbox, &kiln_place_tool);
  call->notice = g_strdup_printf(_("%s is now under Assets, and ready to place"), title);
  call->result = g_steal_pointer(&key);
  return TRUE;
}

static const KilnField parameters[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Such as “watchtower” or “village/farmstead”")},
};

const KilnCommand kiln_template_commands[] = {
    {.name = "make-template",
     .label = N_("Make Template"),
     .help = N_("Keep the selection as something to place again. One entity becomes a template, with its own "
                "values; several become a prefab, which is placed as a whole"),
     .section = KILN_SECTION_EDIT,
     .parameters = parameters,
     .n_parameters = G_N_ELEMENTS(parameters),
     .is_enabled = kiln_selection_is_shown,
     .run = make_template},
    {NULL},
};
