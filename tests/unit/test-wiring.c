/* Making connections, their graph, and their firing. */
#include "editor/entity/entity-picker.h"
#include "editor/entity/wire-edits.h"
#include "editor/entity/wire-graph.h"
#include "editor/tools/rename.h"
#include "editor/tools/suggestions.h"
#include "runtime/game/firings.h"
#include "runtime/game/level.h"
#include "runtime/sim/live-edit.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#define GATEHOUSE "maps/gatehouse.xml"

static KilnSubject find(Fixture *fixture, const char *name)
{
  return (KilnSubject){fixture->stage, kiln_stage_look_up(fixture->stage, name)};
}

static const char *get_value(KilnSubject subject, const char *path)
{
  return kiln_param_get(kiln_subject_get_values(subject), path, NULL);
}

static void test_arguments(Fixture *fixture, gconstpointer unused)
{
  open_map(fixture, GATEHOUSE);
  KilnSubject lever = find(fixture, "Lever");
  g_assert_cmpstr(run_command(fixture, "connect", "entity", "Lever", "message", "Pulled", "target", "Knight",
                              "action", "Hurt", NULL),
                  ==, "Connections/HurtKnight");
  const char *whole = "Connections/HurtKnight/@argument", *second = "Connections/HurtKnight/@argument#2";
  g_autoptr(GArray) offered = kiln_suggest_values(lever, second);
  g_assert_cmpstr(g_array_index(offered, KilnSuggestion, 0).detail, ==, "Puller, from the message");
  g_assert_cmpstr(g_array_index(offered, KilnSuggestion, 1).text, ==, "Barracks");

  g_assert_true(kiln_subject_enter_value(lever, second, "Gate", NULL));
  g_assert_false(kiln_subject_enter_value(lever, whole, "much", NULL));
  g_assert_true(kiln_subject_enter_value(lever, whole, "25", NULL));
  g_assert_true(kiln_entity_rename(fixture->stage, find(fixture, "Gate").entity, "Portal", NULL));
  g_assert_cmpstr(get_value(lever, whole), ==, "25, Portal");

  /* Another action has other arguments, and one that wants an entity gets the message's. */
  g_assert_true(kiln_subject_enter_value(lever, "Connections/HurtKnight/@call", "Engage", NULL));
  g_assert_cmpstr(get_value(lever, whole), ==, KILN_MESSAGE_DATA);
  g_assert_true(kiln_subject_enter_value(lever, "Connections/HurtKnight/@call", "Kill", NULL));
  g_assert_null(get_value(lever, whole));
}

static void test_picking_names_its_target(Fixture *fixture, gconstpointer unused)
{
  kiln_toolbox_drop_template(fixture->toolbox, "props/well", 500, 400);
  KilnEntityId well = kiln_stage_get_last_selected(fixture->stage);
  kiln_toolbox_drop_template(fixture->toolbox, "buildings/gate", 250, 400);
  KilnSubject gate = {fixture->stage, kiln_stage_get_last_selected(fixture->stage)};

  kiln_entity_picker_start(fixture->toolbox, gate, "Door/Key");
  kiln_toolbox_escape(fixture->toolbox);
  g_assert_null(kiln_entity_picker_get_path(fixture->toolbox));
  kiln_entity_picker_start(fixture->toolbox, gate, "Door/Key");
  point(fixture, KILN_POINTER_PRESS, 500, 400);
  point(fixture, KILN_POINTER_RELEASE, 500, 400);
  g_assert_cmpuint(kiln_stage_look_up(fixture->stage, get_value(gate, "Door/Key")), ==, well);
  g_assert_cmpuint(kiln_stage_get_last_selected(fixture->stage), ==, gate.entity);
  g_assert_true(kiln_toolbox_get_tool(fixture->toolbox) == &kiln_select_tool);

  kiln_history_go_to(fixture->project->history, kiln_history_get_position(fixture->project->history) - 1);
  g_assert_null(get_value(gate, "Door/Key"));
  g_assert_cmpstr(kiln_stage_get_placement(fixture->stage, well).name, ==, "");
}

static const KilnGraphNode *find_node(const KilnWireGraph *graph, const char *title)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    if (g_str_equal(kiln_wire_graph_get_node(graph, i)->title, title))
      return kiln_wire_graph_get_node(graph, i);
  g_assert_not_reached();
}

static void test_layout(Fixture *fixture, gconstpointer unused)
{
  open_map(fixture, GATEHOUSE);
  run_command(fixture, "connect", "entity", "Barracks", "message", "Spawned", "target", "Knight", "action",
              "Kill", NULL);
  run_command(fixture, "connect", "entity", "Knight", "message", "Died", "target", "Barracks", "action",
              "Stop", NULL);
  run_command(fixture, "connect", "entity", "Gate", "message", "Closed", "action", "Open", NULL);
  g_assert_true(
      kiln_subject_enter_value(find(fixture, "Lever"), "Connections/CloseGate/@target", "Nobody", NULL));
  g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_array_append_val(wanted, (KilnEntityId){find(fixture, "Muster").entity});
  g_autoptr(KilnWireGraph) graph = kiln_wire_graph_new(fixture->toolbox, wanted);
  kiln_wire_graph_lay_out(graph, 1000);

  g_assert_cmpuint(graph->edges->len, ==, 6);
  g_assert_cmpuint(find_node(graph, "Nobody")->id, ==, 0);
  g_assert_cmpfloat(find_node(graph, "Lever")->place.x, <, find_node(graph, "Barracks")->place.x);
  g_assert_cmpfloat(find_node(graph, "Barracks")->place.x, <, find_node(graph, "Knight")->place.x);
  for (guint i = 0; i < graph->nodes->len; i++) {
    for (guint n = 0; n < graph->nodes->len; n++) {
      const KilnGraphNode *a = kiln_wire_graph_get_node(graph, i), *b = kiln_wire_graph_get_node(graph, n);
      g_assert_true(i == n || fabsf(a->place.x - b->place.x) >= KILN_NODE_WIDTH || a->place.y > b->place.y ||
                    a->place.y + kiln_graph_node_get_height(a, FALSE) <= b->place.y);
    }
  }
  for (guint i = 0; i < graph->edges->len; i++) {
    const KilnGraphEdge *edge = kiln_wire_graph_get_edge(graph, i);
    const KilnGraphNode *target = kiln_wire_graph_get_node(graph, edge->to);
    g_assert_cmpstr(kiln_graph_node_get_port_info(target, KILN_SIDE_ACTIONS, edge->action)->name, ==,
                    edge->wire.action);
    g_assert_cmpuint(edge->action, <, target->n_folded_rows);
  }
}

/* Returns the hash. With no `output`, nothing is published. */
static guint64 pull_lever(Fixture *fixture, KilnOutput *output)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnLevel) level = kiln_level_load(fixture->project->vfs, GATEHOUSE, 1, problems, NULL);
  kiln_world_start(level->world);
  g_assert_true(kiln_world_edit(level->world,
                                (KilnLiveEdit){KILN_LIVE_CALL, find(fixture, "Lever").entity, "Pull"}, NULL));
  kiln_world_tick(level->world, NULL);
  if (output != NULL)
    kiln_world_publish(level->world, output);
  return kiln_world_hash(level->world);
}

static void test_firing(Fixture *fixture, gconstpointer unused)
{
  open_map(fixture, GATEHOUSE);
  g_autoptr(KilnOutput) output = kiln_output_new();
  g_assert_cmpuint(pull_lever(fixture, output), ==, pull_lever(fixture, NULL));
  g_assert_cmpuint(output->firings->len, ==, 2);

  g_autoptr(GArray) lit = g_array_new(FALSE, FALSE, sizeof(KilnFiring));
  kiln_firings_update(lit, output->firings, 10);
  const KilnFiring *delayed =
      kiln_firings_find(lit, find(fixture, "Lever").entity, g_intern_string("CallGuards"));
  g_assert_cmpuint(delayed->target, ==, find(fixture, "Barracks").entity);
  g_assert_cmpfloat(kiln_firing_get_progress(delayed, 10.25), ==, 0.25);
  g_array_set_size(output->firings, 0);
  kiln_firings_update(lit, output->firings, 20);
  g_assert_cmpuint(lit->len, ==, 0);
}

void add_wiring_tests(void)
{
  add_editing_test("/wiring/arguments", test_arguments);
  add_editing_test("/wiring/picking", test_picking_names_its_target);
  add_editing_test("/wiring/layout", test_layout);
  add_editing_test("/wiring/firing", test_firing);
}
