#include "runtime/game/run.h"

#include "runtime/game/timeline.h"
#include "runtime/script/lint.h"
#include "runtime/sim/reload.h"

/* A large world takes longer to save than to tick, so it is saved less often. */
enum {
  ENTITIES_PER_SECOND_BETWEEN_CHECKPOINTS = 10000
};

struct KilnRun {
  KilnLevel *level;
  KilnRecord *record;
  guint n_commands_done;
  guint64 last_tick; /* The end of what is recorded. */
  gboolean follows_file, has_left_replay;

  KilnTimeline *timeline; /* Or NULL. */
  KilnVfs *content;       /* The newest that was good. */
  guint n_reloads;
  gboolean has_jumped; /* Since it last published. */
  KilnProfile *profile;
};

static guint64 get_now(const KilnRun *run)
{
  return kiln_world_get_tick(run->level->world);
}

static KilnVfs *get_content_in_use(const KilnRun *run)
{
  return kiln_world_get_desc(run->level->world)->vfs;
}

static void attach_probes(KilnRun *run)
{
  kiln_world_attach(run->level->world, run->level->debugger, run->profile);
}

KilnRun *kiln_run_new(KilnLevel *level)
{
  KilnRun *run = g_new(KilnRun, 1);
  *run = (KilnRun){.level = level,
                   .record = level->replay,
                   .last_tick = MAX(level->replay->last_tick, kiln_world_get_tick(level->world)),
                   .follows_file = level->replay_file != NULL,
                   .content = kiln_vfs_ref(level->vfs)};
  attach_probes(run);
  return run;
}

void kiln_run_free(KilnRun *run)
{
  kiln_timeline_free(run->timeline);
  kiln_vfs_unref(run->content);
  g_free(run);
}

KilnRunExtent kiln_run_get_extent(const KilnRun *run)
{
  gboolean has_past = run->timeline != NULL;
  return (KilnRunExtent){has_past ? kiln_timeline_get_first_tick(run->timeline) : get_now(run),
                         run->last_tick,
                         has_past ? kiln_timeline_get_bytes(run->timeline) : 0,
                         run->n_reloads,
                         get_content_in_use(run) != run->content,
                         run->has_left_replay};
}

void kiln_run_set_profile(KilnRun *run, KilnProfile *profile)
{
  run->profile = profile;
  attach_probes(run);
}

/* NULL unless the next recorded command is due. */
static const KilnParcel *peek_command(const KilnRun *run)
{
  guint next = run->n_commands_done;
  if (next == run->record->commands->len ||
      g_array_index(run->record->command_ticks, guint64, next) > get_now(run))
    return NULL;
  return &g_array_index(run->record->commands, KilnParcel, next);
}

static void check_replay(KilnRun *run)
{
  const KilnLevel *level = run->level;
  if (!run->follows_file || get_now(run) != run->record->last_tick)
    return;
  guint64 hash = kiln_world_hash(level->world);
  run->has_left_replay = hash != run->record->last_hash;
  if (run->has_left_replay)
    kiln_problems_add(level->problems, KILN_SEVERITY_ERROR, (KilnOrigin){level->replay_file, 0},
                      _("the replay ends with the hash %016llx, but was recorded with %016llx"),
                      (unsigned long long)hash, (unsigned long long)run->record->last_hash);
}

/* The edits of a tick were made while the game stood there, so they belong to what it shows. */
static void arrive(KilnRun *run)
{
  for (const KilnParcel *command; (command = peek_command(run)) != NULL && kiln_parcel_is_live_edit(command);
       run->n_commands_done++) {
    KilnLiveEdit edit;
    if (kiln_live_edit_unpack(command, &edit))
      kiln_world_edit(run->level->world, edit, NULL);
  }
  run->last_tick = MAX(run->last_tick, get_now(run));
  check_replay(run);
}

static void add_checkpoint(KilnRun *run)
{
  if (run->timeline != NULL)
    kiln_timeline_add(run->timeline, run->level->world, run->n_commands_done);
}

void kiln_run_start(KilnRun *run)
{
  kiln_world_start(run->level->world);
  arrive(run);
  if (run->level->timeline_bytes > 0)
    run->timeline = kiln_timeline_new(run->level->timeline_bytes);
  add_checkpoint(run);
}

static gboolean is_checkpoint_due(const KilnRun *run)
{
  const KilnWorld *world = run->level->world;
  guint64 seconds = 1 + kiln_world_count_entities(world) / ENTITIES_PER_SECOND_BETWEEN_CHECKPOINTS;
  return run->timeline != NULL && get_now(run) >= kiln_timeline_find(run->timeline, G_MAXUINT64)->tick +
                                                      seconds * kiln_world_get_tick_rate(world);
}

static void take_recorded_tick(KilnRun *run)
{
  g_autoptr(GArray) due = g_array_new(FALSE, FALSE, sizeof(KilnParcel));
  for (const KilnParcel *command; (command = peek_command(run)) != NULL; run->n_commands_done++)
    g_array_append_vals(due, command, 1);
  kiln_world_tick(run->level->world, due);
  arrive(run);
  if (is_checkpoint_due(run))
    add_checkpoint(run);
}

void kiln_run_drop_future(KilnRun *run)
{
  g_array_set_size(run->record->commands, run->n_commands_done);
  g_array_set_size(run->record->command_ticks, run->n_commands_done);
  run->last_tick = get_now(run);
  run->follows_file = FALSE;
  if (run->timeline != NULL)
    kiln_timeline_drop_after(run->timeline, get_now(run));
}

static void replace_world(KilnRun *run, KilnWorld *world)
{
  kiln_world_free(run->level->world);
  run->level->world = world;
  run->has_jumped = TRUE;
  attach_probes(run);
}

static gboolean take_up_content(KilnRun *run, KilnVfs *content)
{
  KilnWorld *successor = kiln_world_reload(run->level->world, content);
  if (successor == NULL)
    return FALSE;
  replace_world(run, successor);
  kiln_vfs_ref(content);
  kiln_vfs_unref(run->content);
  run->content = content;
  run->n_reloads++;
  kiln_run_drop_future(run);
  add_checkpoint(run);
  return TRUE;
}

/* Going on from the past is under the rules of the present. If those cannot take this state, the old stay. */
static void catch_up_with_content(KilnRun *run)
{
  if (get_content_in_use(run) == run->content || take_up_content(run, run->content))
    return;
  kiln_vfs_unref(run->content);
  run->content = kiln_vfs_ref(get_content_in_use(run));
  kiln_run_drop_future(run);
}

/* Takes the command's data. */
static void record_command(KilnRun *run, KilnParcel command)
{
  guint64 now = get_now(run);
  g_array_append_val(run->record->commands, command);
  g_array_append_val(run->record->command_ticks, now);
}

/* Every command passes through the record, so playing and replaying are one path. */
void kiln_run_tick(KilnRun *run, GArray *posted)
{
  catch_up_with_content(run);
  for (guint i = 0; posted != NULL && i < posted->len && get_now(run) >= run->last_tick; i++) {
    KilnParcel *command = &g_array_index(posted, KilnParcel, i);
    if (!kiln_parcel_is_live_edit(command))
      record_command(run, (KilnParcel){command->name, g_steal_pointer(&command->data), command->player});
  }
  take_recorded_tick(run);
}

gboolean kiln_run_edit(KilnRun *run, KilnLiveEdit edit, GError **error)
{
  catch_up_with_content(run);
  if (!kiln_world_edit(run->level->world, edit, error))
    return FALSE;
  kiln_run_drop_future(run);
  record_command(run, kiln_live_edit_pack(edit));
  run->n_commands_done++;
  return TRUE;
}

GArray *kiln_run_list_edits(const KilnRun *run)
{
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(KilnLiveEdit));
  KilnLiveEdit edit;
  for (guint i = 0; i < run->record->commands->len; i++)
    if (kiln_live_edit_unpack(&g_array_index(run->record->commands, KilnParcel, i), &edit))
      g_array_append_val(edits, edit);
  return edits;
}

static gboolean differs(KilnVfs *vfs, const char *path, GBytes *bytes)
{
  g_autoptr(GBytes) present = kiln_vfs_read(vfs, path, NULL);
  return present != NULL && bytes != NULL ? !g_bytes_equal(present, bytes) : present != bytes;
}

/* A script's error is worded as loading would, so that a list of problems has it once. */
static gboolean is_well_formed(const KilnRun *run, const char *path, GBytes *bytes)
{
  g_autoptr(GError) error = NULL;
  if (bytes != NULL && kiln_path_has_extension(path, ".lua"))
    kiln_script_check_syntax(path, bytes, &error);
  else if (bytes != NULL && kiln_path_has_extension(path, ".xml"))
    kiln_xml_free(kiln_xml_parse(path, bytes, &error));
  if (error != NULL && kiln_path_has_extension(path, ".lua"))
    kiln_problems_add(run->level->problems, KILN_SEVERITY_ERROR, kiln_error_get_origin(error),
                      _("%s (mod %s)"), kiln_error_get_text(error), kiln_vfs_get_top(run->content)->name);
  else if (error != NULL)
    kiln_problems_add_error(run->level->problems, error, (KilnOrigin){0});
  return error == NULL;
}

static gboolean take_up_files(KilnRun *run, GHashTable *files, const GList *paths, guint count)
{
  g_autoptr(KilnVfs) content = kiln_vfs_snapshot(run->content);
  for (guint i = 0; i < count; i++, paths = paths->next)
    kiln_vfs_set_draft(content, paths->data, g_hash_table_lookup(files, paths->data));
  return take_up_content(run, content);
}

gboolean kiln_run_reload(KilnRun *run, GHashTable *files)
{
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
  g_autoptr(GList) changed = NULL;
  gboolean is_whole = TRUE;
  for (const GList *path = paths; path != NULL; path = path->next) {
    GBytes *bytes = g_hash_table_lookup(files, path->data);
    if (!differs(run->content, path->data, bytes))
      continue;
    if (is_well_formed(run, path->data, bytes))
      changed = g_list_prepend(changed, path->data);
    else
      is_whole = FALSE;
  }
  if (changed == NULL || take_up_files(run, files, changed, g_list_length(changed)))
    return is_whole;

  /* One that does not load must not hold up the others. */
  for (const GList *path = changed; changed->next != NULL && path != NULL; path = path->next)
    take_up_files(run, files, path, 1);
  return FALSE;
}

static gboolean restore(KilnRun *run, const KilnCheckpoint *checkpoint)
{
  g_autoptr(GError) error = NULL;
  KilnWorld *world = kiln_checkpoint_restore(checkpoint, run->level->world, &error);
  if (world == NULL) {
    kiln_problems_add_error(run->level->problems, error, (KilnOrigin){0});
    return FALSE;
  }
  replace_world(run, world);
  run->n_commands_done = checkpoint->n_commands_done;
  return TRUE;
}

void kiln_run_go_to(KilnRun *run, guint64 tick, const gint *is_abandoned)
{
  g_return_if_fail(run->timeline != NULL);
  tick = CLAMP(tick, kiln_timeline_get_first_tick(run->timeline), run->last_tick);
  const KilnCheckpoint *checkpoint = kiln_timeline_find(run->timeline, tick);
  gboolean can_run_on = checkpoint->tick <= get_now(run) && get_now(run) <= tick;
  if (tick == get_now(run) || (!can_run_on && !restore(run, checkpoint)))
    return;

  kiln_world_attach(run->level->world, NULL, NULL);
  arrive(run);
  while (get_now(run) < tick && !(is_abandoned != NULL && g_atomic_int_get(is_abandoned))) {
    take_recorded_tick(run);
    kiln_world_drop_events(run->level->world);
  }
  attach_probes(run);
  run->has_jumped = TRUE;
}

void kiln_run_publish(KilnRun *run, KilnOutput *output)
{
  if (run->has_jumped)
    kiln_world_publish_whole(run->level->world, output);
  else
    kiln_world_publish(run->level->world, output);
  run->has_jumped = FALSE;
}

gboolean kiln_run_write(KilnRun *run, KilnRecordKind kind, const char *filename, GError **error)
{
  KilnWorld *world = run->level->world;
  KilnVfs *content = get_content_in_use(run);
  if (kind == KILN_RECORD_SAVE) {
    g_autoptr(KilnRecord) save = kiln_record_new_save(world);
    return kiln_record_write(save, kind, content, filename, error);
  }

  KilnRecord so_far = *run->record;
  guint first = 0;
  if (content != run->level->vfs) {
    const KilnCheckpoint *start = kiln_timeline_find_content(run->timeline, content);
    so_far.map_path = start->map->path;
    so_far.state = start->state;
    first = start->n_commands_done;
  }
  g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(KilnParcel));
  g_autoptr(GArray) ticks = g_array_new(FALSE, FALSE, sizeof(guint64));
  for (guint i = first; i < run->n_commands_done; i++) {
    g_array_append_val(commands, g_array_index(run->record->commands, KilnParcel, i));
    g_array_append_val(ticks, g_array_index(run->record->command_ticks, guint64, i));
  }
  so_far.commands = commands;
  so_far.command_ticks = ticks;
  so_far.last_tick = get_now(run);
  so_far.last_hash = kiln_world_hash(world);
  return kiln_record_write(&so_far, kind, content, filename, error);
}
