#include "editor/tools/finder.h"

#include "editor/tools/listing.h"
#include "editor/tools/matcher.h"
#include "editor/tools/selection.h"

enum {
  ENTITIES_PER_STEP = 4000,
  NAMES_PER_STEP = 2000,
  N_LISTS = KILN_N_RACKS + KILN_N_SHELVES,
  RECENT_BONUS = 150,
  MAP_BONUS = 50,

  /* Puts a template ahead of its unnamed entities, so that a search does the same after the first is placed.
   */
  CROWD_PENALTY = 10
};

/* What a kind's score starts from, so that of equal matches the likelier wish comes first. */
static const int kind_bonuses[KILN_N_FIND_KINDS] = {70, 45, 40, 0};
static const char kind_prefixes[] = ">@#/";

typedef struct {
  guint64 letters;
  const char *folded_title, *folded_context;
  KilnFinding finding;
  gboolean is_crowd;
} Entry;

typedef struct {
  GArray *entries;
  GStringChunk *strings;
} Index;

/* The entities of one template that have no name. */
typedef struct {
  guint entry;
  GArray *ids;
} Crowd;

struct KilnFinder {
  KilnProject *project;
  Index indexes[KILN_N_FIND_KINDS];

  guint listing_revision;
  guint list_number; /* The racks count first, and then the shelves. */
  GPtrArray *list;   /* The names being indexed, from `list_position` on; or NULL. */
  guint list_position;

  guint stage_serial, roster_revision;
  KilnNode next_entity; /* 0 once all are indexed. */
  GHashTable *crowds;   /* By template name. */
};

static void crowd_free(gpointer crowd)
{
  g_array_unref(((Crowd *)crowd)->ids);
  g_free(crowd);
}

KilnFinder *kiln_finder_new(KilnProject *project)
{
  KilnFinder *finder = g_new0(KilnFinder, 1);
  finder->project = project;
  finder->stage_serial = G_MAXUINT;
  finder->crowds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, crowd_free);
  for (int kind = 0; kind < KILN_N_FIND_KINDS; kind++)
    finder->indexes[kind] = (Index){g_array_new(FALSE, FALSE, sizeof(Entry)), g_string_chunk_new(1 << 16)};
  return finder;
}

void kiln_finder_free(KilnFinder *finder)
{
  if (finder == NULL)
    return;
  for (int kind = 0; kind < KILN_N_FIND_KINDS; kind++) {
    g_array_unref(finder->indexes[kind].entries);
    g_string_chunk_free(finder->indexes[kind].strings);
  }
  g_clear_pointer(&finder->list, g_ptr_array_unref);
  g_hash_table_unref(finder->crowds);
  g_free(finder);
}

static void clear(KilnFinder *finder, KilnFindKind kind)
{
  g_array_set_size(finder->indexes[kind].entries, 0);
  g_string_chunk_clear(finder->indexes[kind].strings);
}

static const char *keep_folded(Index *index, const char *text)
{
  g_autofree char *folded = kiln_match_dup_folded(text);
  return g_string_chunk_insert(index->strings, folded);
}

/* A file is searched by its whole path, so that typing one finds it. */
static void add(KilnFinder *finder, KilnFinding finding)
{
  Index *index = &finder->indexes[finding.kind];
  Entry entry = {0, keep_folded(index, finding.title),
                 keep_folded(index, finding.kind == KILN_FIND_FILE ? finding.key : finding.context), finding};
  entry.letters = kiln_match_get_letters(entry.folded_title) | kiln_match_get_letters(entry.folded_context);
  entry.finding.title = g_string_chunk_insert(index->strings, finding.title);
  entry.finding.context = g_string_chunk_insert_const(index->strings, finding.context);
  if (finding.key != NULL)
    entry.finding.key = g_string_chunk_insert(index->strings, finding.key);
  g_array_append_val(index->entries, entry);
}

void kiln_finder_clear_commands(KilnFinder *finder)
{
  clear(finder, KILN_FIND_COMMAND);
}

void kiln_finder_add_command(KilnFinder *finder, const char *title, const char *section, const char *key,
                             const char *icon)
{
  add(finder, (KilnFinding){KILN_FIND_COMMAND, title, section, key, icon});
}

static const char *skip_prefix(const char *key)
{
  const char *bar = strrchr(key, '|');
  return bar != NULL ? bar + 1 : key;
}

static void add_listed(KilnFinder *finder, const char *name)
{
  if (finder->list_number < KILN_N_RACKS) {
    g_autofree char *title = kiln_template_dup_title(name);
    const char *icon =
        finder->list_number == KILN_RACK_GROUND ? "kiln-paint-symbolic" : "kiln-place-symbolic";
    add(finder, (KilnFinding){KILN_FIND_ASSET, title, skip_prefix(name), name, icon});
  } else {
    g_autofree char *folder = g_path_get_dirname(name);
    add(finder, (KilnFinding){KILN_FIND_FILE, kiln_path_get_name(name), folder, name,
                              kiln_shelves[finder->list_number - KILN_N_RACKS].icon});
  }
}

static GPtrArray *make_list(KilnVfs *vfs, guint number)
{
  if (number < KILN_N_RACKS)
    return kiln_list_assets(vfs, number);
  const KilnShelf *shelf = &kiln_shelves[number - KILN_N_RACKS];
  return kiln_vfs_list(vfs, shelf->folder, shelf->extension);
}

static void index_listing(KilnFinder *finder)
{
  if (finder->list == NULL) {
    finder->list = make_list(finder->project->vfs, finder->list_number);
    finder->list_position = 0;
    return;
  }

  guint end = MIN(finder->list_position + NAMES_PER_STEP, finder->list->len);
  while (finder->list_position < end)
    add_listed(finder, finder->list->pdata[finder->list_position++]);
  if (end == finder->list->len) {
    g_clear_pointer(&finder->list, g_ptr_array_unref);
    finder->list_number++;
  }
}

static void add_entity(KilnFinder *finder, const KilnXml *xml, KilnNode node)
{
  KilnEntityId id = kiln_map_read_id(xml, node);
  if (id == 0)
    return;
  const char *name = kiln_xml_attribute(xml, node, "name");
  const char *template_name = kiln_xml_text(xml, kiln_xml_child(xml, node, "Template"));
  KilnFinding finding = {
      KILN_FIND_ENTITY, name, skip_prefix(template_name), NULL, "find-location-symbolic", id, 1};
  if (name != NULL && *name != '\0') {
    add(finder, finding);
    return;
  }

  GArray *entries = finder->indexes[KILN_FIND_ENTITY].entries;
  Crowd *crowd = g_hash_table_lookup(finder->crowds, template_name);
  if (crowd == NULL) {
    crowd = g_new(Crowd, 1);
    *crowd = (Crowd){entries->len, g_array_new(FALSE, FALSE, sizeof(KilnEntityId))};
    g_hash_table_insert(finder->crowds, g_strdup(template_name), crowd);
    g_autofree char *title = kiln_template_dup_title(template_name);
    finding.title = title;
    add(finder, finding);
    g_array_index(entries, Entry, crowd->entry).is_crowd = TRUE;
  }
  g_array_append_val(crowd->ids, id);
  g_array_index(entries, Entry, crowd->entry).finding.n_entities = crowd->ids->len;
}

static void index_entities(KilnFinder *finder, const KilnXml *xml)
{
  for (int i = 0; i < ENTITIES_PER_STEP && finder->next_entity != 0; i++) {
    add_entity(finder, xml, finder->next_entity);
    finder->next_entity = kiln_xml_next(xml, finder->next_entity);
  }
}

static void drop_stale_entities(KilnFinder *finder, KilnStage *stage, guint stage_serial)
{
  guint roster_revision = stage != NULL ? kiln_stage_get_roster_revision(stage) : 0;
  if (stage != NULL && stage_serial == finder->stage_serial && roster_revision == finder->roster_revision)
    return;
  clear(finder, KILN_FIND_ENTITY);
  g_hash_table_remove_all(finder->crowds);
  finder->stage_serial = stage_serial;
  finder->roster_revision = roster_revision;
  const KilnXml *xml = stage != NULL ? kiln_stage_get_map(stage)->xml : NULL;
  finder->next_entity = xml != NULL ? kiln_xml_first_child(xml, kiln_map_get_entities(xml)) : 0;
}

static void drop_stale_listing(KilnFinder *finder)
{
  if (finder->listing_revision == finder->project->listing_revision)
    return;
  clear(finder, KILN_FIND_ASSET);
  clear(finder, KILN_FIND_FILE);
  g_clear_pointer(&finder->list, g_ptr_array_unref);
  finder->listing_revision = finder->project->listing_revision;
  finder->list_number = 0;
}

gboolean kiln_finder_work(KilnFinder *finder, KilnStage *stage, guint stage_serial)
{
  drop_stale_entities(finder, stage, stage_serial);
  drop_stale_listing(finder);
  if (finder->list_number < N_LISTS)
    index_listing(finder);
  else if (finder->next_entity != 0)
    index_entities(finder, kiln_stage_get_map(stage)->xml);
  return finder->list_number < N_LISTS || finder->next_entity != 0;
}

typedef struct {
  KilnQuery query;
  GHashTable *recent; /* Key to bonus. */
  gboolean is_one_kind;
  GArray *best;
  int scores[KILN_MAX_FINDINGS + 1];
} Search;

static int score_entry(const Search *search, const Entry *entry)
{
  const KilnFinding *finding = &entry->finding;
  gboolean is_browsing = *search->query.whole == '\0';
  int score = is_browsing ? 0 : kiln_query_score(&search->query, entry->folded_title, entry->folded_context);
  if (score == KILN_NO_MATCH)
    return KILN_NO_MATCH;

  int recency = finding->key != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(search->recent, finding->key)) : 0;
  if (is_browsing && recency > 0)
    return recency;
  if (is_browsing)
    return search->is_one_kind || finding->kind == KILN_FIND_COMMAND ? 0 : KILN_NO_MATCH;
  gboolean is_map = finding->kind == KILN_FIND_FILE && kiln_path_is_map(finding->key);
  int bonus = kind_bonuses[finding->kind] + (is_map ? MAP_BONUS : 0) - (entry->is_crowd ? CROWD_PENALTY : 0);
  return score + recency + bonus;
}

static void consider(Search *search, const Entry *entry)
{
  int score = score_entry(search, entry);
  guint place = search->best->len;
  if (score == KILN_NO_MATCH || (place == KILN_MAX_FINDINGS && score <= search->scores[place - 1]))
    return;
  for (; place > 0 && search->scores[place - 1] < score; place--)
    search->scores[place] = search->scores[place - 1];
  search->scores[place] = score;
  g_array_insert_val(search->best, place, entry->finding);
  g_array_set_size(search->best, MIN(search->best->len, KILN_MAX_FINDINGS));
}

GArray *kiln_finder_search(KilnFinder *finder, const char *typed, const char *const *recent)
{
  const char *prefix = *typed != '\0' ? strchr(kind_prefixes, *typed) : NULL;
  g_auto(KilnQuery) query = kiln_query_init(prefix != NULL ? typed + 1 : typed);
  g_autoptr(GHashTable) bonuses = g_hash_table_new(g_str_hash, g_str_equal);
  for (int i = 0; recent != NULL && recent[i] != NULL; i++)
    g_hash_table_insert(bonuses, (gpointer)recent[i], GINT_TO_POINTER(MAX(RECENT_BONUS - i, 1)));

  Search search = {query, bonuses, prefix != NULL, g_array_new(FALSE, FALSE, sizeof(KilnFinding))};
  for (int kind = 0; kind < KILN_N_FIND_KINDS; kind++) {
    const GArray *entries = finder->indexes[kind].entries;
    if (prefix != NULL && prefix != &kind_prefixes[kind])
      continue;
    for (guint i = 0; i < entries->len; i++)
      if ((query.letters & ~g_array_index(entries, Entry, i).letters) == 0)
        consider(&search, &g_array_index(entries, Entry, i));
  }
  return search.best;
}

static gboolean starts_with(gpointer template_name, gpointer crowd, gpointer first)
{
  return g_array_index(((const Crowd *)crowd)->ids, KilnEntityId, 0) == GPOINTER_TO_UINT(first);
}

KilnEntityId kiln_finder_get_next_entity(const KilnFinder *finder, KilnEntityId first, KilnEntityId current)
{
  const Crowd *crowd = g_hash_table_find(finder->crowds, starts_with, GUINT_TO_POINTER(first));
  for (guint i = 1; crowd != NULL && i < crowd->ids->len; i++)
    if (g_array_index(crowd->ids, KilnEntityId, i - 1) == current)
      return g_array_index(crowd->ids, KilnEntityId, i);
  return first;
}
