#include "editor/entity/wires.h"

#include "editor/tools/tool.h"
#include "shared/base/number.h"

typedef struct {
  GArray *wires;
  guint history_revision, content_revision;
} Cache;

static void clear_cache(gpointer state)
{
  g_clear_pointer(&((Cache *)state)->wires, g_array_unref);
}

static const char *read_word(const KilnParam *entry, const char *key)
{
  return g_intern_string(kiln_param_get(entry, key, ""));
}

static void add_wires(GArray *wires, KilnStage *stage, KilnEntityId source)
{
  KilnWorld *world = kiln_stage_get_world(stage);
  const KilnParam *entries =
      kiln_param_find(kiln_world_get_values(world, source), KILN_CONNECTIONS_COMPONENT);
  if (kiln_param_count(entries) == 0)
    return;
  KilnPlacement placement = kiln_stage_get_placement(stage, source);
  const KilnParam *inherited = kiln_param_find(
      kiln_templates_get(kiln_world_get_templates(world), placement.template_name, placement.template_origin),
      KILN_CONNECTIONS_COMPONENT);

  for (guint i = 0; i < entries->children->len; i++) {
    const KilnParam *entry = entries->children->pdata[i];
    if (entry->name[0] == '@')
      continue;
    KilnWire wire = {.source = source,
                     .name = entry->name,
                     .message = read_word(entry, "@on"),
                     .target_text = read_word(entry, "@target"),
                     .action = read_word(entry, "@call"),
                     .argument = read_word(entry, "@argument"),
                     .is_inherited = kiln_param_find(inherited, entry->name) != NULL};
    wire.target = *wire.target_text != '\0' ? kiln_stage_look_up(stage, wire.target_text) : source;
    kiln_number_parse(kiln_param_get(entry, "@delay", "0"), &wire.delay);
    kiln_boolean_parse(kiln_param_get(entry, "@once", "false"), &wire.is_once);
    g_array_append_val(wires, wire);
  }
}

static int compare_ids(gconstpointer first, gconstpointer second)
{
  return (first > second) - (first < second);
}

const GArray *kiln_wires_list(KilnToolbox *toolbox)
{
  static const KilnTool keeper = {.state_size = sizeof(Cache), .clear_state = clear_cache};
  Cache *cache = kiln_toolbox_get_state(toolbox, &keeper);
  const KilnProject *project = kiln_stage_get_project(toolbox->stage);
  guint revision = kiln_history_get_revision(project->history);
  if (cache->wires != NULL && cache->history_revision == revision &&
      cache->content_revision == project->content_revision)
    return cache->wires;

  clear_cache(cache);
  *cache = (Cache){g_array_new(FALSE, FALSE, sizeof(KilnWire)), revision, project->content_revision};
  g_autoptr(GList) linkers = g_list_sort(kiln_stage_list_linkers(toolbox->stage), compare_ids);
  for (const GList *each = linkers; each != NULL; each = each->next)
    add_wires(cache->wires, toolbox->stage, GPOINTER_TO_UINT(each->data));
  return cache->wires;
}

char *kiln_wire_dup_path(const KilnWire *wire)
{
  return g_strconcat(KILN_CONNECTIONS_COMPONENT "/", wire->name, NULL);
}

char *kiln_wire_dup_remarks(const KilnWire *wire)
{
  g_autofree char *delay = g_strdup_printf(_("%s s"), kiln_number_format(wire->delay).text);
  const char *remarks[] = {wire->argument, wire->delay > 0 ? delay : "", wire->is_once ? _("once") : ""};
  GString *text = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(remarks); i++)
    if (*remarks[i] != '\0')
      g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", remarks[i]);
  return g_string_free(text, FALSE);
}

static void add_port(GArray *ports, KilnPort port)
{
  for (guint i = 0; i < ports->len; i++)
    if (g_str_equal(g_array_index(ports, KilnPort, i).name, port.name))
      return;
  g_array_append_val(ports, port);
}

static void add_ports(GArray *ports, const KilnDescription *description, gboolean are_actions)
{
  static const KilnSignature takes_nothing = {""};
  const KilnSignature *signatures =
      are_actions ? description->action_signatures : description->message_signatures;
  const char *const *names = are_actions ? description->actions : description->messages;
  for (; names != NULL && *names != NULL; names++) {
    const KilnSignature *signature = are_actions && description->script == NULL
                                         ? &takes_nothing
                                         : kiln_signatures_find(signatures, *names);
    if (signature == NULL || !signature->is_for_scripts)
      add_port(ports, (KilnPort){*names, description->name, signature});
  }
}

/* Those of scripts come first, being what makes an entity special. */
static GArray *list_ports(KilnSubject subject, gboolean are_actions)
{
  GArray *ports = g_array_new(FALSE, FALSE, sizeof(KilnPort));
  const KilnParam *values = kiln_subject_get_values(subject);
  for (int round = 0; round < 2; round++) {
    for (guint i = kiln_param_count(values); i > 0; i--) {
      const KilnParam *component = values->children->pdata[i - 1];
      const KilnDescription *description = kiln_subject_find_description(subject, component->name);
      if (description != NULL && (description->script != NULL) == (round == 0))
        add_ports(ports, description, are_actions);
    }
  }
  return ports;
}

GArray *kiln_subject_list_messages(KilnSubject subject)
{
  return list_ports(subject, FALSE);
}

GArray *kiln_subject_list_actions(KilnSubject subject)
{
  static const KilnSignature destroy = {"Destroy", N_("Takes it out of the game")};
  GArray *ports = list_ports(subject, TRUE);
  add_port(ports, (KilnPort){destroy.name, NULL, &destroy});
  return ports;
}
