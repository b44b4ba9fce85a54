#include "editor/dialogue/walk.h"

#include "editor/dialogue/fact-uses.h"
#include "shared/formats/facts.h"

enum {
  MOST_STEPS = 200 /* Passed at once, as in base's simulation/lib/dialogues.lua. */
};

static const char *intern_name(const char *name, gsize length)
{
  g_autofree char *copy = g_strndup(name, length);
  return g_intern_string(copy);
}

static int get_fact(const char *name, gsize length, gpointer facts)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(facts, intern_name(name, length)));
}

static void set_fact(const char *name, gsize length, int value, gpointer facts)
{
  g_hash_table_insert(facts, (gpointer)intern_name(name, length), GINT_TO_POINTER(value));
}

gboolean kiln_fact_table_apply(GHashTable *facts, const char *effects, GError **error)
{
  return kiln_effects_apply(effects, &(KilnFacts){get_fact, set_fact, facts}, error);
}

static void beat_clear(gpointer beat)
{
  g_free(((KilnBeat *)beat)->text);
  g_free(((KilnBeat *)beat)->obstacle);
}

static GArray *beats_new(void)
{
  GArray *beats = g_array_new(FALSE, FALSE, sizeof(KilnBeat));
  g_array_set_clear_func(beats, beat_clear);
  return beats;
}

KilnWalk *kiln_walk_new(void)
{
  KilnWalk *walk = g_new(KilnWalk, 1);
  *walk = (KilnWalk){.first_facts = g_hash_table_new(NULL, NULL),
                     .answers = g_ptr_array_new(),
                     .facts = g_hash_table_new(NULL, NULL),
                     .transcript = beats_new(),
                     .offers = beats_new()};
  return walk;
}

void kiln_walk_free(KilnWalk *walk)
{
  if (walk == NULL)
    return;
  g_hash_table_unref(walk->first_facts);
  g_ptr_array_unref(walk->answers);
  g_hash_table_unref(walk->facts);
  g_array_unref(walk->transcript);
  g_array_unref(walk->offers);
  g_free(walk);
}

char *kiln_step_dup_call(const KilnStep *step)
{
  if (*step->call == '\0')
    return g_strdup("");
  return g_strdup_printf("%s%s%s(%s)", step->target, *step->target != '\0' ? "." : "", step->call,
                         step->argument);
}

static char *dup_said(const KilnWalk *walk, const KilnStep *step)
{
  const char *text = walk->translator != NULL && *step->text != '\0'
                         ? kiln_translator_translate(walk->translator, step->text, NULL)
                         : step->text;
  g_autoptr(GArray) uses = kiln_fact_uses_find(text, KILN_SYNTAX_NONE);
  GString *said = g_string_new(NULL);
  guint done = 0;
  for (guint i = 0; i < uses->len; i++) {
    KilnFactUse use = g_array_index(uses, KilnFactUse, i);
    g_string_append_len(said, text + done, use.start - 1 - done);
    g_string_append_printf(said, "%d", get_fact(text + use.start, use.length, walk->facts));
    done = use.start + use.length + 1;
  }
  return g_string_free(g_string_append(said, text + done), FALSE);
}

/* Takes `text`. */
static KilnBeat *add_beat(GArray *beats, KilnBeatKind kind, const KilnStep *step, char *text)
{
  KilnBeat beat = {kind, g_intern_string(step->id), g_intern_string(step->speaker)};
  beat.text = text;
  g_array_append_val(beats, beat);
  return &g_array_index(beats, KilnBeat, beats->len - 1);
}

/* A malformed condition, which would stop a game, does not hold. */
static gboolean is_open(const KilnWalk *walk, const KilnStep *step)
{
  gboolean holds = FALSE;
  return kiln_condition_test(step->condition, &(KilnFacts){get_fact, NULL, walk->facts}, &holds, NULL) &&
         holds;
}

static const KilnStep *find_open(const KilnWalk *walk, const GPtrArray *links)
{
  for (guint i = 0; i < links->len; i++)
    if (is_open(walk, links->pdata[i]))
      return links->pdata[i];
  return NULL;
}

static gboolean does_nothing(const KilnStep *step)
{
  return step != NULL && step->kind == KILN_STEP_BRANCH && *step->effects == '\0' && *step->call == '\0';
}

static gboolean is_choice(const KilnStep *step)
{
  return step != NULL && step->kind == KILN_STEP_CHOICE;
}

/* Lists the closed choices too. FALSE unless the player gets to choose. */
static gboolean offer_choices(KilnWalk *walk, const GPtrArray *links)
{
  for (int i = 0; i < MOST_STEPS && does_nothing(find_open(walk, links)); i++)
    links = find_open(walk, links)->next;
  gboolean is_offered = is_choice(find_open(walk, links));
  for (guint i = 0; i < links->len; i++) {
    const KilnStep *step = links->pdata[i];
    if (!is_choice(step) || (is_open(walk, step) && !is_offered))
      continue;
    KilnBeat *offer = add_beat(walk->offers, KILN_BEAT_CHOICE, step, dup_said(walk, step));
    offer->obstacle = is_open(walk, step) ? NULL : g_strdup(step->condition);
  }
  return is_offered;
}

/* A choice is worded before its effects, and a line after them. */
static void reach(KilnWalk *walk, const KilnStep *step)
{
  walk->present = g_intern_string(step->id);
  if (step->kind == KILN_STEP_CHOICE)
    add_beat(walk->transcript, KILN_BEAT_CHOICE, step, dup_said(walk, step));
  gboolean has_changed = kiln_fact_table_apply(walk->facts, step->effects, NULL) && *step->effects != '\0';
  if (step->kind == KILN_STEP_LINE)
    add_beat(walk->transcript, KILN_BEAT_LINE, step, dup_said(walk, step));
  if (has_changed)
    add_beat(walk->transcript, KILN_BEAT_EFFECTS, step, g_strdup(step->effects));
}

static void leave(KilnWalk *walk, const KilnStep *step)
{
  if (*step->call != '\0')
    add_beat(walk->transcript, KILN_BEAT_CALL, step, kiln_step_dup_call(step));
}

static void say(KilnWalk *walk, const KilnStep *line)
{
  walk->awaits_reading = *line->call != '\0' || !offer_choices(walk, line->next);
}

/* Goes on until there is something to read or to choose. */
static void proceed(KilnWalk *walk, const GPtrArray *links)
{
  const KilnStep *step = NULL;
  for (int i = 0; i < MOST_STEPS; i++) {
    step = find_open(walk, links);
    if (step == NULL || step->kind == KILN_STEP_CHOICE) {
      walk->has_ended = !offer_choices(walk, links);
      return;
    }
    reach(walk, step);
    if (step->kind == KILN_STEP_LINE) {
      say(walk, step);
      return;
    }
    leave(walk, step);
    links = step->next;
  }
  add_beat(walk->transcript, KILN_BEAT_CIRCLE, step, g_strdup(_("Its branches run in a circle")));
  walk->has_ended = TRUE;
}

static gboolean accepts(const KilnWalk *walk, const char *answer)
{
  for (guint i = 0; i < walk->offers->len; i++)
    if (g_array_index(walk->offers, KilnBeat, i).id == answer)
      return g_array_index(walk->offers, KilnBeat, i).obstacle == NULL;
  return answer == NULL && walk->awaits_reading;
}

static void go_past(KilnWalk *walk, const KilnStep *step)
{
  g_array_set_size(walk->offers, 0);
  walk->awaits_reading = FALSE;
  leave(walk, step);
  proceed(walk, step->next);
}

static void copy_fact(gpointer name, gpointer value, gpointer facts)
{
  g_hash_table_insert(facts, name, value);
}

static void begin(KilnWalk *walk, const KilnDialogue *dialogue)
{
  g_hash_table_remove_all(walk->facts);
  g_hash_table_foreach(walk->first_facts, copy_fact, walk->facts);
  g_array_set_size(walk->transcript, 0);
  g_array_set_size(walk->offers, 0);
  walk->present = NULL;
  walk->awaits_reading = walk->has_ended = FALSE;

  const KilnStep *first = walk->first != NULL ? g_hash_table_lookup(dialogue->by_id, walk->first) : NULL;
  if (first == NULL) {
    proceed(walk, dialogue->start);
    return;
  }
  reach(walk, first);
  if (first->kind == KILN_STEP_LINE)
    say(walk, first);
  else
    go_past(walk, first);
}

void kiln_walk_run(KilnWalk *walk, const KilnDialogue *dialogue)
{
  begin(walk, dialogue);
  guint n_taken = 0;
  for (; n_taken < walk->answers->len && accepts(walk, walk->answers->pdata[n_taken]); n_taken++) {
    const char *answer = walk->answers->pdata[n_taken];
    const KilnStep *step = g_hash_table_lookup(dialogue->by_id, answer != NULL ? answer : walk->present);
    if (answer != NULL)
      reach(walk, step);
    go_past(walk, step);
  }
  g_ptr_array_set_size(walk->answers, (int)n_taken);
}
