#include "runtime/sim/world-private.h"

guint64 kiln_world_count_ticks(const KilnWorld *world, double seconds)
{
  return (guint64)fmax(floor(seconds * world->tick_rate + 0.5), 1);
}

static int compare_timers(gconstpointer first, gconstpointer second, gpointer unused)
{
  const KilnTimer *a = first, *b = second;
  if (a->due != b->due)
    return a->due < b->due ? -1 : 1;
  return (a->number > b->number) - (a->number < b->number);
}

static void schedule(KilnEntityLayer *layer, KilnTimer *timer, guint64 ticks)
{
  if (timer->place != NULL)
    g_sequence_remove(timer->place);
  timer->due = layer->clock + ticks;
  timer->place = g_sequence_insert_sorted(layer->timers, timer, compare_timers, NULL);
}

void kiln_timers_add(KilnWorld *world, KilnEntity *entity, const KilnTimer *timer, guint64 ticks)
{
  KilnTimer *added = g_memdup2(timer, sizeof *timer);
  if (added->number == 0)
    added->number = ++world->n_timers_started;
  added->entity = entity;
  added->next = entity->timers;
  added->link = &entity->timers;
  added->place = NULL;
  if (added->next != NULL)
    added->next->link = &added->next;
  entity->timers = added;
  world->n_timers++;
  schedule(&world->layers.all[entity->execute_layer], added, ticks);
}

static void remove_timer(KilnWorld *world, KilnTimer *timer)
{
  *timer->link = timer->next;
  if (timer->next != NULL)
    timer->next->link = timer->link;
  g_sequence_remove(timer->place);
  kiln_scripts_release(world->scripts, timer->data);
  world->n_timers--;
  g_free(timer);
}

void kiln_timers_cancel(KilnWorld *world, KilnEntity *entity, const char *component, const char *handler)
{
  for (KilnTimer *timer = entity->timers, *next; timer != NULL; timer = next) {
    next = timer->next;
    if ((component == NULL || timer->component == component) &&
        (handler == NULL || timer->handler == handler))
      remove_timer(world, timer);
  }
}

void kiln_timers_move(KilnWorld *world, KilnEntity *entity, int layer)
{
  guint64 old_clock = world->layers.all[entity->execute_layer].clock;
  for (KilnTimer *timer = entity->timers; timer != NULL; timer = timer->next)
    schedule(&world->layers.all[layer], timer, timer->due > old_clock ? timer->due - old_clock : 0);
}

/* The handler may cancel the timer, so it is called from a copy that has data of its own. */
static void fire(KilnWorld *world, KilnEntityLayer *layer, KilnTimer *timer)
{
  KilnTimer call = *timer;
  if (timer->period > 0) {
    call.data = kiln_scripts_keep_again(world->scripts, timer->data);
    schedule(layer, timer, timer->period);
  } else {
    timer->data = 0;
    remove_timer(world, timer);
  }

  if (call.component != NULL)
    kiln_scripts_call(world->scripts, call.entity, call.component, call.handler, call.data);
  else
    kiln_entity_act(world, call.entity, call.handler, call.data);
  kiln_scripts_release(world->scripts, call.data);
}

void kiln_timers_fire(KilnWorld *world, int layer_number)
{
  KilnEntityLayer *layer = &world->layers.all[layer_number];
  while (!g_sequence_is_empty(layer->timers)) {
    KilnTimer *soonest = g_sequence_get(g_sequence_get_begin_iter(layer->timers));
    if (soonest->due > layer->clock)
      return;
    fire(world, layer, soonest);
  }
}
