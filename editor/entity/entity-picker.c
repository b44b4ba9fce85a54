#include "editor/entity/entity-picker.h"

#include "editor/entity/wire-arrows.h"
#include "editor/entity/wire-edits.h"
#include "editor/tools/picking.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool.h"
#include "runtime/render/pick.h"
#include "shared/base/number.h"

typedef struct {
  const KilnTool *previous;
  KilnSubject subject;
  const char *path;
  KilnEntityId hovered;
  char hint[300]; /* "" for the usual one. */
} Picker;

static const KilnTool picker_tool;

static Picker *get_picker(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &picker_tool);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  const char *hint = get_picker(toolbox)->hint;
  return *hint != '\0' ? hint : _("Click an entity to choose it · Esc gives up");
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  Picker *picker = get_picker(toolbox);
  picker->hovered = kiln_selection_pick(toolbox->stage, (vec2s){{toolbox->pointer.x, toolbox->pointer.y}});
  *picker->hint = '\0';
  if (picker->hovered != 0) {
    KilnPlacement placement = kiln_stage_get_placement(toolbox->stage, picker->hovered);
    g_autofree char *title = kiln_placement_dup_title(&placement);
    g_autofree char *shortened = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), 40));
    g_snprintf(picker->hint, sizeof picker->hint, _("Click to choose %s · Esc gives up"), shortened);
  }
  return KILN_OVERLAY_MOVED;
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  const Picker *picker = get_picker(toolbox);
  KilnScene *scene = kiln_stage_get_scene(toolbox->stage);
  KilnWhereabouts hovered = {.position = toolbox->ground};
  if (!toolbox->has_pointer)
    return;
  if (kiln_scene_locate(scene, picker->hovered, 0, &hovered))
    kiln_scene_highlight(scene, list, KILN_HIGHLIGHT_SELECTED, &picker->hovered, 1, NULL);
  if (picker->hovered != 0 || toolbox->is_on_ground)
    kiln_wire_arrow_draw_loose(scene, list, picker->subject.entity, hovered.position);
}

static gboolean put_down(KilnToolbox *toolbox)
{
  const KilnTool *previous = g_steal_pointer(&get_picker(toolbox)->previous);
  if (previous != NULL)
    kiln_toolbox_set_tool(toolbox, previous);
  return previous != NULL;
}

static gboolean enter(const Picker *picker, GError **error)
{
  KilnSubject subject = picker->subject;
  KilnNumberText uid = kiln_number_format(picker->hovered);
  if (strchr(picker->path, '/') != NULL)
    return kiln_subject_enter_entity(subject, picker->path, picker->hovered, error);
  return subject.is_many
             ? kiln_placement_field_set_selected(subject.stage, picker->path, uid.text, error)
             : kiln_placement_field_set(subject.stage, subject.entity, picker->path, uid.text, error);
}

/* A refusal shows as the hint, and another entity can be tried. */
static void release(KilnToolbox *toolbox)
{
  Picker *picker = get_picker(toolbox);
  g_autoptr(GError) error = NULL;
  hover(toolbox);
  if (kiln_stage_find(toolbox->stage, picker->subject.entity) == 0 ||
      (picker->hovered != 0 && enter(picker, &error)))
    put_down(toolbox);
  if (error != NULL)
    g_utf8_strncpy(picker->hint, error->message, sizeof picker->hint / 4 - 1);
}

static const KilnTool picker_tool = {
    .name = "entity",
    .label = N_("Pick an Entity"),
    .help = N_("Click the entity that the field should name"),
    .icon = "find-location-symbolic",
    .is_momentary = TRUE,
    .state_size = sizeof(Picker),
    .get_hint = get_hint,
    .hover = hover,
    .release = release,
    .draw = draw,
    .abandon = put_down,
};

void kiln_entity_picker_start(KilnToolbox *toolbox, KilnSubject subject, const char *path)
{
  kiln_entity_picker_stop(toolbox);
  *get_picker(toolbox) = (Picker){toolbox->tool, subject, g_intern_string(path)};
  kiln_toolbox_set_tool(toolbox, &picker_tool);
}

void kiln_entity_picker_stop(KilnToolbox *toolbox)
{
  if (toolbox->tool == &picker_tool)
    put_down(toolbox);
}

const char *kiln_entity_picker_get_path(KilnToolbox *toolbox)
{
  return toolbox->tool == &picker_tool ? get_picker(toolbox)->path : NULL;
}
