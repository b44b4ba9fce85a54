#include "runtime/input/input.h"

/* They differ so that a stick which trembles between them presses only once. */
#define PRESS_STRENGTH 0.5f
#define RELEASE_STRENGTH 0.35f

#define SECONDS_BEFORE_REPEAT 0.4
#define SECONDS_BETWEEN_REPEATS 0.09

/* A control that is pushing a command. */
typedef struct {
  guint command;
  KilnControl control;
  int pad;
  float strength;
} Push;

typedef struct {
  KilnCommandState state;
  int rank; /* Of its context among the active ones, from 1; or 0. */
  double until_repeat;
} Command;

struct KilnInput {
  KilnBindings *bindings;
  Command *commands; /* One for each of the bindings'. */
  GArray *pushes;
  GArray *deflected; /* Push, with no command: every part of a pad that is not at rest. */
  GArray *strokes;
};

static KilnInputCommand *get_command(const KilnInput *input, guint index)
{
  return &g_array_index(input->bindings->commands, KilnInputCommand, index);
}

KilnInput *kiln_input_new(KilnBindings *bindings)
{
  KilnInput *input = g_new(KilnInput, 1);
  *input =
      (KilnInput){bindings, g_new0(Command, bindings->commands->len), g_array_new(FALSE, FALSE, sizeof(Push)),
                  g_array_new(FALSE, FALSE, sizeof(Push)), g_array_new(FALSE, FALSE, sizeof(KilnStroke))};
  return input;
}

void kiln_input_free(KilnInput *input)
{
  if (input == NULL)
    return;
  kiln_bindings_free(input->bindings);
  g_free(input->commands);
  g_array_unref(input->pushes);
  g_array_unref(input->deflected);
  g_array_unref(input->strokes);
  g_free(input);
}

const KilnBindings *kiln_input_get_bindings(const KilnInput *input)
{
  return input->bindings;
}

static void add_stroke(KilnInput *input, guint index, gboolean is_press)
{
  KilnStroke stroke = {get_command(input, index)->name, is_press};
  g_array_append_val(input->strokes, stroke);
  input->commands[index].state.was_pressed |= is_press;
  input->commands[index].state.was_released |= !is_press;
}

/* Brings every command into line with what pushes it. */
static void settle(KilnInput *input)
{
  for (guint index = 0; index < input->bindings->commands->len; index++) {
    Command *command = &input->commands[index];
    float strength = 0;
    for (guint i = 0; i < input->pushes->len; i++)
      if (g_array_index(input->pushes, Push, i).command == index)
        strength = MAX(strength, g_array_index(input->pushes, Push, i).strength);

    gboolean is_held = strength >= (command->state.is_held ? RELEASE_STRENGTH : PRESS_STRENGTH);
    if (is_held != command->state.is_held) {
      add_stroke(input, index, is_held);
      command->until_repeat = SECONDS_BEFORE_REPEAT;
    }
    command->state.strength = strength;
    command->state.is_held = is_held;
  }
}

void kiln_input_rebind(KilnInput *input, const char *command, const KilnControls *controls)
{
  KilnInputCommand *found = kiln_bindings_find_command(input->bindings, command);
  if (found != NULL)
    found->controls = *controls;
}

void kiln_input_set_contexts(KilnInput *input, const GPtrArray *contexts)
{
  for (guint i = 0; i < input->bindings->commands->len; i++) {
    guint place = 0;
    gboolean is_active = g_ptr_array_find((GPtrArray *)contexts, get_command(input, i)->context, &place);
    input->commands[i].rank = is_active ? (int)place + 1 : 0;
  }
  for (guint i = input->pushes->len; i > 0; i--)
    if (input->commands[g_array_index(input->pushes, Push, i - 1).command].rank == 0)
      g_array_remove_index(input->pushes, i - 1);
  settle(input);
}

/* How well a command fits a control; 0 if not at all. Ctrl+1 goes to what binds that, before what binds 1. */
static int rate(const KilnInput *input, guint index, KilnControl moved)
{
  const KilnControls *controls = &get_command(input, index)->controls;
  int n_contexts = (int)g_hash_table_size(input->bindings->context_labels), best = 0;
  for (guint i = 0; i < controls->count && input->commands[index].rank > 0; i++) {
    KilnControl bound = controls->each[i];
    if (bound.device == moved.device && bound.name == moved.name && bound.is_negative == moved.is_negative &&
        (bound.modifiers & ~moved.modifiers) == 0)
      best = MAX(best, __builtin_popcount(bound.modifiers) * (n_contexts + 1) + input->commands[index].rank);
  }
  return best;
}

static int find_best_rating(const KilnInput *input, KilnControl moved)
{
  int best = 0;
  for (guint i = 0; i < input->bindings->commands->len; i++)
    best = MAX(best, rate(input, i, moved));
  return best;
}

gboolean kiln_input_is_bound(const KilnInput *input, const KilnEvent *event)
{
  KilnControl moved;
  float strength;
  return kiln_control_from_event(event, &moved, &strength) && find_best_rating(input, moved) > 0;
}

/* Removes those of the same key, button or stick, and returns how hard it had been pushed the same way. */
static float remove_pushes(GArray *pushes, const Push *like)
{
  float strength = 0;
  for (guint i = pushes->len; i > 0; i--) {
    const Push *push = &g_array_index(pushes, Push, i - 1);
    if (push->control.device != like->control.device || push->control.name != like->control.name ||
        push->pad != like->pad)
      continue;
    if (push->control.is_negative == like->control.is_negative)
      strength = push->strength;
    g_array_remove_index(pushes, i - 1);
  }
  return strength;
}

static void move_control(KilnInput *input, Push push)
{
  gboolean was_pushing = remove_pushes(input->pushes, &push) > 0;
  gboolean was_down = remove_pushes(input->deflected, &push) >= RELEASE_STRENGTH;
  if (push.strength > 0 && push.control.device == KILN_DEVICE_PAD)
    g_array_append_val(input->deflected, push);

  /* A stick that was already over when its context came must be let go before it counts. */
  int best = push.strength > 0 && (was_pushing || !was_down) ? find_best_rating(input, push.control) : 0;
  for (push.command = 0; best > 0 && push.command < input->bindings->commands->len; push.command++)
    if (rate(input, push.command, push.control) == best)
      g_array_append_val(input->pushes, push);
  settle(input);
}

void kiln_input_ignore(KilnInput *input, const KilnEvent *event)
{
  Push push = {.pad = event->pad};
  if (event->kind != KILN_EVENT_PAD || !kiln_control_from_event(event, &push.control, &push.strength))
    return;
  remove_pushes(input->deflected, &push);
  g_array_append_val(input->deflected, push);
}

static void let_go(GArray *pushes, const KilnEvent *event)
{
  for (guint i = pushes->len; i > 0; i--) {
    const Push *push = &g_array_index(pushes, Push, i - 1);
    if (event->kind == KILN_EVENT_FOCUS_LOST ||
        (push->control.device == KILN_DEVICE_PAD && push->pad == event->pad))
      g_array_remove_index(pushes, i - 1);
  }
}

void kiln_input_handle(KilnInput *input, const KilnEvent *event)
{
  if (event->kind == KILN_EVENT_FOCUS_LOST || event->kind == KILN_EVENT_PAD_REMOVED) {
    let_go(input->pushes, event);
    let_go(input->deflected, event);
    settle(input);
  }
  Push push = {.pad = event->pad};
  if (event->is_repeat || !kiln_control_from_event(event, &push.control, &push.strength))
    return;
  move_control(input, push);
  if (event->kind == KILN_EVENT_POINTER && event->pointer.action == KILN_POINTER_SCROLL)
    move_control(input, (Push){.control = push.control});
}

void kiln_input_advance(KilnInput *input, double seconds)
{
  for (guint i = 0; i < input->bindings->commands->len; i++) {
    Command *command = &input->commands[i];
    if (!command->state.is_held || command->state.was_pressed || !get_command(input, i)->repeats)
      continue;
    command->until_repeat -= seconds;
    if (command->until_repeat > 0)
      continue;
    command->until_repeat = SECONDS_BETWEEN_REPEATS;
    add_stroke(input, i, TRUE);
  }
}

void kiln_input_end_frame(KilnInput *input)
{
  for (guint i = 0; i < input->bindings->commands->len; i++)
    input->commands[i].state.was_pressed = input->commands[i].state.was_released = FALSE;
}

gboolean kiln_input_take_stroke(KilnInput *input, KilnStroke *stroke)
{
  if (input->strokes->len == 0)
    return FALSE;
  *stroke = g_array_index(input->strokes, KilnStroke, 0);
  g_array_remove_index(input->strokes, 0);
  return TRUE;
}

KilnCommandState kiln_input_get_state(const KilnInput *input, const char *command)
{
  const KilnInputCommand *found = kiln_bindings_find_command(input->bindings, command);
  return found != NULL ? input->commands[found - get_command(input, 0)].state : (KilnCommandState){0};
}

gboolean kiln_input_is_idle(const KilnInput *input)
{
  return input->pushes->len == 0;
}
