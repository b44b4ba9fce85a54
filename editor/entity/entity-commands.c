/* Commands for templates and connections. */
#include "editor/entity/comparison.h"
#include "editor/entity/inheritance.h"
#include "editor/entity/value-edits.h"
#include "editor/entity/wire-arrows.h"
#include "editor/entity/wire-edits.h"
#include "editor/tools/catalogue.h"
#include "shared/base/number.h"

#define PARAMETERS(array) .parameters = (array), .n_parameters = G_N_ELEMENTS(array)

static KilnSubject get_selected(KilnStage *stage)
{
  return (KilnSubject){stage, stage != NULL ? kiln_stage_get_last_selected(stage) : 0};
}

static const KilnField of_derivation[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Of the new template, such as “characters/captain”")},
    {"parent", N_("Parent"), KILN_FIELD_TEXT, .subject = KILN_NAMES_TEMPLATE,
     .help = N_("The template to inherit from; with none, that of the selected entity")},
};

static gboolean derive(KilnCall *call, GError **error)
{
  KilnSubject selected = get_selected(call->stage);
  const char *parent = call->arguments[1].text;
  if (*parent == '\0' && selected.entity != 0)
    parent = kiln_subject_get_template_name(selected);
  call->result = kiln_template_derive(call->project, parent, call->arguments[0].text, error);
  if (call->result != NULL)
    call->file_to_show = kiln_template_dup_path(call->project->vfs, call->result);
  return call->result != NULL;
}

static const KilnField of_parent[] = {
    {"template", N_("Template"), KILN_FIELD_TEXT},
    {"parent", N_("Parent"), KILN_FIELD_TEXT, .help = N_("With any mixins before it, as in “mixin|parent”")},
};

static gboolean set_parent(KilnCall *call, GError **error)
{
  return kiln_template_set_parent(call->project, call->arguments[0].text, call->arguments[1].text, error);
}

static const KilnField of_cells[] = {
    {"template", N_("Template"), KILN_FIELD_TEXT, .help = N_("A name, or a pattern in which * is any text")},
    {"path", N_("Path"), KILN_FIELD_TEXT, .help = N_("Like “Health/Max”")},
    {"value", N_("Value"), KILN_FIELD_TEXT, .help = N_("A value, or a change such as *1.1, +5 or -10%")},
};

static gboolean change_templates(KilnCall *call, GError **error)
{
  g_autoptr(GPtrArray) names = kiln_templates_list(call->project->vfs, TRUE);
  g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(call->arguments[0].text);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  for (guint i = 0; i < names->len; i++) {
    KilnCell cell = {g_intern_string(names->pdata[i]), g_intern_string(call->arguments[1].text)};
    if (strchr(cell.path, '/') != NULL && g_pattern_spec_match_string(pattern, cell.template_name))
      g_array_append_val(cells, cell);
  }

  int count = kiln_cells_change(call->project, (const KilnCell *)cells->data, cells->len,
                                call->arguments[2].text, error);
  if (count == 0)
    return kiln_fail(error, NULL, 0, _("No template like “%s” has a value “%s”"), call->arguments[0].text,
                     call->arguments[1].text);
  call->result = g_strdup_printf("%d", count);
  return count > 0;
}

static const KilnField of_cell[] = {
    {"template", N_("Template"), KILN_FIELD_TEXT},
    {"path", N_("Path"), KILN_FIELD_TEXT, .help = N_("Like “Health/Max”")},
};

static gboolean get_template_value(KilnCall *call, GError **error)
{
  KilnCell cell = {g_intern_string(call->arguments[0].text), g_intern_string(call->arguments[1].text)};
  const char *text = kiln_cell_get_value(call->project, cell);
  double number;
  call->result =
      g_strdup(text != NULL && kiln_number_parse(text, &number) ? kiln_number_format(number).text : text);
  return TRUE;
}

static gboolean has_own_values(KilnToolbox *toolbox)
{
  KilnSubject selected = get_selected(kiln_toolbox_get_stage(toolbox));
  return selected.entity != 0 && kiln_stage_get_placement(selected.stage, selected.entity).overrides != 0 &&
         kiln_subject_has_template(selected);
}

static gboolean apply_to_template(KilnCall *call, GError **error)
{
  return kiln_subject_apply_to_template(get_selected(call->stage), NULL, error);
}

static gboolean has_template(KilnToolbox *toolbox)
{
  KilnSubject selected = get_selected(kiln_toolbox_get_stage(toolbox));
  return selected.entity != 0 && kiln_subject_has_template(selected);
}

static gboolean open_template(KilnCall *call, GError **error)
{
  KilnSubject subject = {call->stage, get_selected(call->stage).entity, TRUE};
  call->file_to_show = kiln_template_dup_path(call->project->vfs, kiln_subject_get_template_name(subject));
  return TRUE;
}

static const KilnField of_wire[] = {
    {"entity", N_("Entity"), KILN_FIELD_TEXT,
     .help = N_("The name or uid of the one that sends the message")},
    {"message", N_("Message"), KILN_FIELD_TEXT},
    {"target", N_("Target"), KILN_FIELD_TEXT, .help = N_("A name or a uid; with none, the same entity")},
    {"action", N_("Action"), KILN_FIELD_TEXT},
    {"arguments", N_("Arguments"), KILN_FIELD_TEXT, .help = N_("With commas between several")},
    {"delay", N_("Delay"), KILN_FIELD_NUMBER, "0", 0, 1e6, "s"},
    {"once", N_("Once"), KILN_FIELD_BOOLEAN},
};

static gboolean connect_entities(KilnCall *call, GError **error)
{
  const KilnValue *given = call->arguments;
  const char *target = *given[2].text != '\0' ? given[2].text : given[0].text;
  KilnWire wire = {.source = kiln_stage_look_up(call->stage, given[0].text),
                   .message = given[1].text,
                   .target = kiln_stage_look_up(call->stage, target),
                   .action = given[3].text,
                   .argument = call->is_given[4] ? given[4].text : NULL,
                   .delay = given[5].number,
                   .is_once = given[6].boolean};
  if (wire.source == 0 || wire.target == 0)
    return kiln_fail(error, NULL, 0, _("no entity on this map has the name or uid “%s”"),
                     wire.source == 0 ? given[0].text : target);
  call->result = kiln_wire_add(call->stage, &wire, error);
  return call->result != NULL;
}

static gboolean toggle_arrows(KilnCall *call, GError **error)
{
  kiln_wire_arrows_set_shown(call->toolbox, !kiln_wire_arrows_are_shown(call->toolbox));
  return TRUE;
}

const KilnCommand kiln_entity_commands[] = {
    {.name = "open-template",
     .label = N_("Open Template"),
     .help = N_("Open the selected entity's template in a tab"),
     .icon = "document-edit-symbolic",
     .section = KILN_SECTION_EDIT,
     .is_enabled = has_template,
     .run = open_template},
    {.name = "apply-to-template",
     .label = N_("Apply to the Template"),
     .help = N_("Move all that the selected entity sets into its template, for every entity of its kind"),
     .section = KILN_SECTION_EDIT,
     .is_enabled = has_own_values,
     .run = apply_to_template},
    {.name = "derive-template",
     .label = N_("Derive Template"),
     .help = N_("Make a template that inherits everything from another, and follows its changes"),
     .section = KILN_SECTION_EDIT,
     .needs_no_map = TRUE,
     PARAMETERS(of_derivation),
     .run = derive},
    {.name = "set-template-parent",
     .label = N_("Set Template Parent"),
     .help = N_("Make a template inherit from another"),
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     PARAMETERS(of_parent),
     .run = set_parent},
    {.name = "template-value",
     .label = N_("Template Value"),
     .help = N_("Return a template's value after inheritance, or nil"),
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     PARAMETERS(of_cell),
     .run = get_template_value},
    {.name = "change-templates",
     .label = N_("Change Templates"),
     .help = N_("Change one value in every template that matches and has it, and return how many those are"),
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     PARAMETERS(of_cells),
     .run = change_templates},
    {.name = "connect",
     .label = N_("Connect"),
     .help = N_("Connect a message of one entity to an action of another, and return the connection's path"),
     .is_unlisted = TRUE,
     PARAMETERS(of_wire),
     .run = connect_entities},
    {.name = "show-connections",
     .label = N_("Connections"),
     .help = N_("Draw an arrow for each connection, which lights up when it fires in play"),
     .section = KILN_SECTION_VIEW,
     .is_on = kiln_wire_arrows_are_shown,
     .run = toggle_arrows},
    {NULL},
};
