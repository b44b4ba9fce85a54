#include "editor/mods/conflicts.h"

#include "editor/mods/patch-edits.h"
#include "shared/schema/templates.h"

/* A mod of the lineup. */
typedef struct {
  const KilnMod *mod;
  guint place;
  gboolean is_project, is_in_stack;
  GHashTable *actions; /* Interned path to KilnModAction. */
} Party;

/* What one party does to the file or the value in question. */
typedef struct {
  const Party *party;
  KilnModAction action;
  GArray *edits;             /* Of its patch. */
  const KilnPatchEdit *edit; /* The one that reaches the value. */
} Stake;

typedef struct {
  KilnVfs *vfs;
  const KilnLineup *lineup;
  GArray *parties;
  GArray *conflicts;
} Survey;

/* Every mod has its own notes and list of strings, which no game reads. */
static gboolean is_worth_contesting(const char *path)
{
  return path != NULL && strchr(path, '/') != NULL && !kiln_path_has_extension(path, ".pot");
}

static void note_action(Party *party, const char *path, KilnModAction action)
{
  gpointer earlier;
  gboolean is_known = g_hash_table_lookup_extended(party->actions, path, NULL, &earlier);
  gboolean prevails = !is_known || GPOINTER_TO_INT(earlier) == KILN_MOD_PATCHES || action == KILN_MOD_DELETES;
  if (is_worth_contesting(path) && prevails)
    g_hash_table_insert(party->actions, (gpointer)path, GINT_TO_POINTER(action));
}

static void add_party(Survey *survey, guint place, const GArray *changes)
{
  Party party = {survey->lineup->mods->pdata[place], place, .actions = g_hash_table_new(NULL, NULL)};
  party.is_project = party.mod == kiln_vfs_get_top(survey->vfs);
  for (guint i = 0; i < kiln_vfs_count_mods(survey->vfs); i++)
    party.is_in_stack |= party.mod == kiln_vfs_get_mod(survey->vfs, i);

  g_autoptr(GPtrArray) paths = party.is_project ? g_ptr_array_new() : kiln_mod_list(party.mod);
  for (guint i = 0; i < paths->len; i++) {
    KilnModAction action = KILN_MOD_OVERRIDES;
    const char *subject = kiln_mod_get_subject(party.mod, paths->pdata[i], &action);
    note_action(&party, subject, action);
  }
  for (guint i = 0; party.is_project && i < changes->len; i++)
    note_action(&party, g_array_index(changes, KilnModChange, i).path,
                g_array_index(changes, KilnModChange, i).action);
  g_array_append_val(survey->parties, party);
}

static GBytes *read_file(const Survey *survey, const Party *party, const char *path)
{
  if (party->is_project)
    return kiln_vfs_read(survey->vfs, path, NULL);
  return g_hash_table_contains(party->mod->files, path) ? kiln_mod_read(party->mod, path, NULL) : NULL;
}

static gboolean is_unrelated(const Survey *survey, const Stake *first, const Stake *second)
{
  guint places[] = {first->party->place, second->party->place};
  return !kiln_lineup_builds_on(survey->lineup, MAX(places[0], places[1]), MIN(places[0], places[1]));
}

static gboolean leave_same_file(const Survey *survey, const Stake *first, const Stake *second,
                                const char *path)
{
  if (first->action == KILN_MOD_DELETES || second->action == KILN_MOD_DELETES)
    return first->action == second->action;

  /* Maps with the same XML may differ in their terrain. */
  if (first->action == KILN_MOD_PATCHES || g_str_has_prefix(path, "maps/"))
    return FALSE;
  g_autoptr(GBytes) first_bytes = read_file(survey, first->party, path);
  g_autoptr(GBytes) second_bytes = read_file(survey, second->party, path);
  return first_bytes != NULL && second_bytes != NULL && g_bytes_equal(first_bytes, second_bytes);
}

/* `involved` has the Stake of each loser, and last the winner's. */
static void report(Survey *survey, const char *path, const char *value, const GPtrArray *involved)
{
  g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(KilnClaim));
  gboolean concerns_stack = FALSE;
  for (guint i = 0; i < involved->len; i++) {
    const Stake *stake = involved->pdata[i];
    const Party *party = stake->party;
    KilnClaim claim = {g_intern_string(party->mod->name), g_intern_string(party->mod->label), stake->action,
                       value != NULL ? stake->edit->text : NULL, party->is_project};
    g_array_append_val(claims, claim);
    concerns_stack |= party->is_in_stack;
  }
  if (involved->len > 1 && concerns_stack) {
    KilnConflict conflict = {path, value, g_steal_pointer(&claims)};
    g_array_append_val(survey->conflicts, conflict);
  }
}

/* A file replaces all that came before it, patches too. A later patch is lost only on a deleted file. */
static gboolean loses_file(const Survey *survey, const GArray *stakes, guint index, const char *path)
{
  const Stake *stake = &g_array_index(stakes, Stake, index);
  for (guint i = 0; i < stakes->len; i++) {
    const Stake *other = &g_array_index(stakes, Stake, i);
    gboolean prevails = i > index ? other->action != KILN_MOD_PATCHES
                                  : other->action == KILN_MOD_DELETES && stake->action == KILN_MOD_PATCHES;
    if (prevails && is_unrelated(survey, stake, other) && !leave_same_file(survey, stake, other, path))
      return TRUE;
  }
  return FALSE;
}

static void contest_file(Survey *survey, const GArray *stakes, guint supplier, const char *path)
{
  g_autoptr(GPtrArray) involved = g_ptr_array_new();
  for (guint i = 0; i < stakes->len; i++)
    if (i != supplier && loses_file(survey, stakes, i, path))
      g_ptr_array_add(involved, &g_array_index(stakes, Stake, i));
  g_ptr_array_add(involved, &g_array_index(stakes, Stake, supplier));
  report(survey, path, NULL, involved);
}

static void contest_value(Survey *survey, Stake *patches, guint count, const char *path, const char *value)
{
  for (guint i = 0; i < count; i++)
    patches[i].edit = kiln_patch_find_edit(patches[i].edits, value);

  g_autoptr(GPtrArray) involved = g_ptr_array_new();
  Stake *winner = NULL;
  for (Stake *earlier = patches; earlier < patches + count; earlier++) {
    for (Stake *later = earlier + 1; earlier->edit != NULL && later < patches + count; later++) {
      if (later->edit == NULL || !kiln_patch_edit_undoes(later->edit, earlier->edit))
        continue;
      winner = winner == NULL || later > winner ? later : winner;
      if (is_unrelated(survey, earlier, later) && !g_ptr_array_find(involved, earlier, NULL))
        g_ptr_array_add(involved, earlier);
    }
  }
  if (winner != NULL)
    g_ptr_array_add(involved, winner);
  report(survey, path, value, involved);
}

static GArray *list_edits(const Survey *survey, const Party *party, const char *template_path)
{
  g_autofree char *path = kiln_template_dup_patch_path(party->mod, template_path);
  g_autoptr(GBytes) bytes = read_file(survey, party, path);
  g_autoptr(KilnXml) patch = bytes != NULL ? kiln_xml_parse(path, bytes, NULL) : NULL;
  return patch != NULL ? kiln_patch_list_edits(patch) : g_array_new(FALSE, FALSE, sizeof(KilnPatchEdit));
}

static void contest_values(Survey *survey, Stake *patches, guint count, const char *path)
{
  for (guint i = 0; i < count; i++)
    patches[i].edits = list_edits(survey, patches[i].party, path);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < count; i++) {
    for (guint n = 0; n < patches[i].edits->len; n++) {
      const char *value = g_array_index(patches[i].edits, KilnPatchEdit, n).path;
      if (g_hash_table_add(seen, (gpointer)value))
        contest_value(survey, patches, count, path, value);
    }
  }
  for (guint i = 0; i < count; i++)
    g_array_unref(patches[i].edits);
}

static gboolean deletes_folder_of(const Survey *survey, const Party *party, const char *path)
{
  return kiln_mod_hides(party->mod, path) && !(party->is_project && kiln_vfs_exists(survey->vfs, path));
}

static void contest(Survey *survey, const char *path)
{
  g_autoptr(GArray) stakes = g_array_new(FALSE, FALSE, sizeof(Stake));
  guint first_patch = 0; /* Past the stake that supplies the file, or deletes it. */
  for (guint i = 0; i < survey->parties->len; i++) {
    Stake stake = {&g_array_index(survey->parties, Party, i), KILN_MOD_DELETES};
    gpointer action;
    if (g_hash_table_lookup_extended(stake.party->actions, path, NULL, &action))
      stake.action = GPOINTER_TO_INT(action);
    else if (!deletes_folder_of(survey, stake.party, path))
      continue;
    g_array_append_val(stakes, stake);
    first_patch = stake.action != KILN_MOD_PATCHES ? stakes->len : first_patch;
  }
  if (first_patch > 0)
    contest_file(survey, stakes, first_patch - 1, path);
  gboolean is_deleted =
      first_patch > 0 && g_array_index(stakes, Stake, first_patch - 1).action == KILN_MOD_DELETES;
  if (!is_deleted && stakes->len > first_patch + 1)
    contest_values(survey, &g_array_index(stakes, Stake, first_patch), stakes->len - first_patch, path);
}

/* The lowest mod that some later one was not made for. Those below it cannot lose. */
static guint find_first_party(const KilnLineup *lineup)
{
  for (guint earlier = 0; earlier < lineup->mods->len; earlier++)
    for (guint later = earlier + 1; later < lineup->mods->len; later++)
      if (!kiln_lineup_builds_on(lineup, later, earlier))
        return earlier;
  return lineup->mods->len;
}

static void party_clear(gpointer party)
{
  g_hash_table_unref(((Party *)party)->actions);
}

static void conflict_clear(gpointer conflict)
{
  g_array_unref(((KilnConflict *)conflict)->claims);
}

GArray *kiln_mod_list_conflicts(KilnVfs *vfs, const GArray *changes, const KilnLineup *lineup)
{
  g_autoptr(GArray) parties = g_array_new(FALSE, FALSE, sizeof(Party));
  Survey survey = {vfs, lineup, parties, g_array_new(FALSE, FALSE, sizeof(KilnConflict))};
  g_array_set_clear_func(parties, party_clear);
  g_array_set_clear_func(survey.conflicts, conflict_clear);
  for (guint place = find_first_party(lineup); place < lineup->mods->len; place++)
    add_party(&survey, place, changes);

  g_autoptr(GList) paths = NULL;
  for (guint i = 0; i < parties->len; i++)
    paths = g_list_concat(g_hash_table_get_keys(g_array_index(parties, Party, i).actions), paths);
  paths = g_list_sort(paths, (GCompareFunc)strcmp);
  for (const GList *path = paths; path != NULL; path = path->next)
    if (path->prev == NULL || path->prev->data != path->data)
      contest(&survey, path->data);
  return survey.conflicts;
}

const KilnClaim *kiln_conflict_get_winner(const KilnConflict *conflict)
{
  return &g_array_index(conflict->claims, KilnClaim, conflict->claims->len - 1);
}

char *kiln_claim_dup_text(const KilnClaim *claim)
{
  if (claim->value != NULL)
    return g_strdup_printf(_("“%s” has %s"), claim->label, claim->value);
  if (claim->action == KILN_MOD_PATCHES)
    return g_strdup_printf(_("“%s” patches it"), claim->label);
  if (claim->action == KILN_MOD_DELETES)
    return g_strdup_printf(_("“%s” deletes it"), claim->label);
  return g_strdup_printf(_("“%s” has its own file"), claim->label);
}
