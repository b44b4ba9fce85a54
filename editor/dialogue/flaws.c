#include "editor/dialogue/flaws.h"

#include "editor/graph/ranks.h"

gboolean kiln_link_is_tried(const GPtrArray *links, guint index)
{
  const KilnStep *step = links->pdata[index];
  for (guint i = 0; i < index; i++) {
    const KilnStep *earlier = links->pdata[i];
    if (earlier->kind == KILN_STEP_CHOICE && step->kind == KILN_STEP_CHOICE)
      return TRUE;
    if (*earlier->condition == '\0')
      return FALSE;
  }
  return TRUE;
}

static GHashTable *list_reachable(const KilnDialogue *dialogue)
{
  GHashTable *reached = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  g_ptr_array_add(waiting, dialogue->start);
  while (waiting->len > 0) {
    const GPtrArray *links = g_ptr_array_steal_index(waiting, waiting->len - 1);
    for (guint i = 0; i < links->len; i++)
      if (kiln_link_is_tried(links, i) && g_hash_table_add(reached, links->pdata[i]))
        g_ptr_array_add(waiting, ((KilnStep *)links->pdata[i])->next);
  }
  return reached;
}

/* A circle may count a fact down and then leave. It cannot if it changes nothing, or has no other way to go.
 */
static gboolean changes_nothing(const KilnStep *step, guint link)
{
  return *step->effects == '\0' && *step->call == '\0' && kiln_link_is_tried(step->next, link);
}

static gboolean has_no_other_way(const KilnStep *step, guint link)
{
  return link == 0 && *((const KilnStep *)step->next->pdata[0])->condition == '\0';
}

/* Adds to `closers` each branch that closes a circle of such links. */
static void find_circles(const KilnDialogue *dialogue, gboolean (*counts)(const KilnStep *, guint),
                         GHashTable *closers)
{
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < dialogue->steps->len; i++)
    g_hash_table_insert(numbers, dialogue->steps->pdata[i], GUINT_TO_POINTER(i));

  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(KilnArc));
  for (guint i = 0; i < dialogue->steps->len; i++) {
    const KilnStep *step = dialogue->steps->pdata[i];
    for (guint link = 0; step->kind == KILN_STEP_BRANCH && link < step->next->len; link++) {
      KilnArc arc = {i, GPOINTER_TO_UINT(g_hash_table_lookup(numbers, step->next->pdata[link]))};
      if (counts(step, link))
        g_array_append_val(arcs, arc);
    }
  }

  g_autofree guint *ranks = kiln_ranks_new(dialogue->steps->len, arcs);
  for (guint i = 0; i < arcs->len; i++) {
    KilnArc arc = g_array_index(arcs, KilnArc, i);
    if (ranks[arc.to] <= ranks[arc.from])
      g_hash_table_add(closers, dialogue->steps->pdata[arc.from]);
  }
}

static void add(GArray *flaws, KilnStepFlaw flaw)
{
  g_array_append_val(flaws, flaw);
}

GArray *kiln_dialogue_find_flaws(const KilnDialogue *dialogue)
{
  GArray *flaws = g_array_new(FALSE, FALSE, sizeof(KilnStepFlaw));
  g_autoptr(GHashTable) reached = list_reachable(dialogue);
  g_autoptr(GHashTable) closers = g_hash_table_new(NULL, NULL);
  find_circles(dialogue, changes_nothing, closers);
  find_circles(dialogue, has_no_other_way, closers);
  if (dialogue->start->len == 0)
    add(flaws, (KilnStepFlaw){NULL, _("the dialogue has no start")});

  for (guint i = 0; i < dialogue->steps->len; i++) {
    const KilnStep *step = dialogue->steps->pdata[i];
    if (dialogue->start->len > 0 && !g_hash_table_contains(reached, step))
      add(flaws, (KilnStepFlaw){step, _("this step is never reached"), TRUE});
    if (g_hash_table_contains(closers, step))
      add(flaws, (KilnStepFlaw){step, _("branches run in a circle here")});
    if (step->kind != KILN_STEP_BRANCH && *step->text == '\0')
      add(flaws, (KilnStepFlaw){step, _("this step has no text")});
  }
  return flaws;
}
