/* From a name as it is written to the file that it means, and back. */
#include "editor/assets/mentions-private.h"

#include "runtime/audio/names.h"
#include "runtime/gui/kit.h"
#include "runtime/script/ai.h"
#include "runtime/sim/world.h"
#include "shared/formats/actor.h"
#include "shared/formats/terrain-type.h"

enum {
  MAX_GUESS_LENGTH = 200
};

struct KilnScanner {
  KilnVfs *vfs;
  KilnProblems *ignored;
  KilnWorld *world;           /* For its descriptions. NULL until they are needed. */
  GHashTable *ground_types;   /* Likewise. */
  GHashTable *template_paths; /* Interned name to interned path. */
  GHashTable *lower_paths;    /* Every path in lower case, while case is forgiven; else NULL. */
};

/* Where free text may count from. */
static const struct {
  KilnSpelling spelling;
  const char *folder;
} guesses[] = {
    {KILN_SPELLED_AS_TEMPLATE, KILN_TEMPLATE_FOLDER},
    {KILN_SPELLED_AS_GROUND, KILN_GROUND_FOLDER},
    {KILN_SPELLED_AS_MODULE, ""},
    {KILN_SPELLED_AS_PATH, ""},
    {KILN_SPELLED_AS_PATH, KILN_ACTOR_FOLDER},
    {KILN_SPELLED_AS_PATH, KILN_SOUND_FOLDER},
    {KILN_SPELLED_AS_PATH, "maps/"},
    {KILN_SPELLED_AS_PATH, KILN_MESH_FOLDER},
    {KILN_SPELLED_AS_PATH, KILN_TILE_SET_FOLDER},
    {KILN_SPELLED_AS_PATH, KILN_GUI_PICTURE_FOLDER},
    {KILN_SPELLED_AS_PATH, KILN_AI_FOLDER},
    {KILN_SPELLED_AS_PATH, "art/textures/grading/"},
    {KILN_SPELLED_AS_PATH, "art/textures/selection/"},
    {KILN_SPELLED_AS_PATH, "art/textures/ui/session/portraits/"},
};

KilnScanner *kiln_scanner_new(KilnVfs *vfs)
{
  KilnScanner *scanner = g_new(KilnScanner, 1);
  *scanner =
      (KilnScanner){kiln_vfs_ref(vfs), kiln_problems_new(), .template_paths = g_hash_table_new(NULL, NULL)};
  return scanner;
}

void kiln_scanner_free(KilnScanner *scanner)
{
  if (scanner == NULL)
    return;
  g_clear_pointer(&scanner->world, kiln_world_free);
  g_clear_pointer(&scanner->ground_types, g_hash_table_unref);
  g_hash_table_unref(scanner->template_paths);
  g_clear_pointer(&scanner->lower_paths, g_hash_table_unref);
  kiln_problems_unref(scanner->ignored);
  kiln_vfs_unref(scanner->vfs);
  g_free(scanner);
}

void kiln_scanner_forgive_case(KilnScanner *scanner)
{
  g_autoptr(GPtrArray) paths = kiln_files_list(scanner->vfs, "");
  scanner->lower_paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < paths->len; i++)
    g_hash_table_add(scanner->lower_paths, g_ascii_strdown(paths->pdata[i], -1));
}

static KilnWorld *get_world(KilnScanner *scanner)
{
  if (scanner->world == NULL)
    scanner->world = kiln_world_new(&(KilnWorldDesc){.vfs = scanner->vfs, .problems = scanner->ignored});
  return scanner->world;
}

const GPtrArray *kiln_scanner_get_descriptions(KilnScanner *scanner)
{
  return kiln_world_get_descriptions(get_world(scanner));
}

const KilnDescription *kiln_scanner_find_description(KilnScanner *scanner, const char *component)
{
  return kiln_world_find_description(get_world(scanner), component);
}

KilnVfs *kiln_scanner_get_vfs(const KilnScanner *scanner)
{
  return scanner->vfs;
}

GArray *kiln_scanner_scan_file(KilnScanner *scanner, const char *path)
{
  g_autoptr(GBytes) bytes = kiln_file_is_text(path) ? kiln_vfs_read(scanner->vfs, path, NULL) : NULL;
  if (bytes != NULL && !kiln_path_has_extension(path, ".xml"))
    return kiln_scanner_scan_text(scanner, path, bytes);
  g_autoptr(KilnXml) xml = bytes != NULL ? kiln_xml_parse(path, bytes, NULL) : NULL;
  return xml != NULL ? kiln_scanner_scan_xml(scanner, xml) : g_array_new(FALSE, FALSE, sizeof(KilnMention));
}

static gboolean is_audio(KilnSpelling spelling)
{
  return spelling == KILN_SPELLED_AS_SOUND || spelling == KILN_SPELLED_AS_MUSIC;
}

static const char *find_audio(KilnVfs *vfs, KilnSpelling spelling, const char *name, GError **error)
{
  return spelling == KILN_SPELLED_AS_MUSIC ? kiln_find_music(vfs, name, error)
                                           : kiln_find_sound(vfs, name, error);
}

gboolean kiln_mention_check_audio(const KilnMention *mention, KilnVfs *vfs, GError **error)
{
  return !is_audio(mention->spelling) || find_audio(vfs, mention->spelling, mention->name, error) != NULL;
}

static char *dup_target(KilnScanner *scanner, KilnSpelling spelling, const char *folder, const char *name)
{
  const char *audio = is_audio(spelling) ? find_audio(scanner->vfs, spelling, name, NULL) : NULL;
  if (audio != NULL)
    return g_strdup(audio);
  if (spelling == KILN_SPELLED_AS_TEMPLATE)
    return kiln_template_dup_path(scanner->vfs, name);
  if (spelling == KILN_SPELLED_AS_STEM)
    return g_strconcat(folder, name, ".xml", NULL);
  if (spelling != KILN_SPELLED_AS_GROUND)
    return g_strconcat(folder, name, spelling == KILN_SPELLED_AS_MODULE ? ".lua" : "", NULL);
  if (scanner->ground_types == NULL)
    scanner->ground_types = kiln_terrain_types_index(scanner->vfs);
  const char *path = g_hash_table_lookup(scanner->ground_types, name);
  return path != NULL ? g_strdup(path) : g_strconcat(folder, name, ".xml", NULL);
}

/* "units/{civ}/house" gives a pattern with a star in place of the braces. */
static char *dup_pattern(const char *path)
{
  GString *pattern = g_string_new(NULL);
  for (const char *at = path; *at != '\0'; at++) {
    const char *close = *at == '{' ? strchr(at, '}') : NULL;
    g_string_append_c(pattern, close != NULL ? '*' : *at);
    at = close != NULL ? close : at;
  }
  return g_string_free(pattern, FALSE);
}

/* A map names the same few templates thousands of times. */
static const char *intern_target(KilnScanner *scanner, const KilnMention *mention)
{
  gboolean is_template = mention->spelling == KILN_SPELLED_AS_TEMPLATE;
  const char *known = is_template ? g_hash_table_lookup(scanner->template_paths, mention->name) : NULL;
  if (known != NULL)
    return known;
  g_autofree char *written = dup_target(scanner, mention->spelling, mention->folder, mention->name);
  g_autofree char *path = kiln_path_normalise(written), *pattern = dup_pattern(path);
  const char *target = g_intern_string(pattern);
  if (is_template)
    g_hash_table_insert(scanner->template_paths, (gpointer)mention->name, (gpointer)target);
  return target;
}

void kiln_scan_add(KilnScan *scan, KilnSpelling spelling, const char *folder, const char *name, gsize length)
{
  if (length == 0)
    return;
  g_autofree char *copy = g_strndup(name, length);
  KilnMention mention = scan->place;
  mention.spelling = spelling;
  mention.folder = g_intern_string(folder);
  mention.name = g_intern_string(copy);
  mention.target = intern_target(scan->scanner, &mention);
  if (strchr(mention.target, '*') != NULL) {
    mention.spelling = KILN_SPELLED_IN_PART;
    mention.certainty = KILN_MENTION_DOUBTFUL;
  }
  g_array_append_val(scan->found, mention);
}

void kiln_scan_add_template(KilnScan *scan, const char *name, gsize length)
{
  KilnScan part = *scan;
  gsize scenery = strlen(KILN_SCENERY_PREFIX);
  for (const char *end = name + length; name < end;) {
    if ((gsize)(end - name) > scenery && g_str_has_prefix(name, KILN_SCENERY_PREFIX)) {
      part.place.start += scenery;
      kiln_scan_add(&part, KILN_SPELLED_AS_PATH, KILN_ACTOR_FOLDER, name + scenery, end - name - scenery);
      return;
    }
    gsize size = MIN(strcspn(name, "|"), (gsize)(end - name));
    kiln_scan_add(&part, KILN_SPELLED_AS_TEMPLATE, KILN_TEMPLATE_FOLDER, name, size);
    part.place.start += size + 1;
    name += MIN(size + 1, (gsize)(end - name));
  }
}

static gboolean could_be_name(const char *text)
{
  gboolean has_letter = FALSE;
  for (const char *at = text; *at != '\0'; at++)
    has_letter |= g_ascii_isalpha(*at) || (guchar)*at > G_MAXINT8;
  return has_letter && strlen(text) <= MAX_GUESS_LENGTH && strpbrk(text, "*\n") == NULL &&
         g_utf8_validate(text, -1, NULL);
}

static gboolean is_plausible(KilnScan *scan, gsize guess, const char *name)
{
  if (strchr(name, '{') != NULL)
    return strchr(name, '/') != NULL && guesses[guess].spelling != KILN_SPELLED_AS_GROUND;
  g_autofree char *path = dup_target(scan->scanner, guesses[guess].spelling, guesses[guess].folder, name);
  g_autofree char *lower = scan->scanner->lower_paths != NULL ? g_ascii_strdown(path, -1) : NULL;
  return lower != NULL ? g_hash_table_contains(scan->scanner->lower_paths, lower)
                       : kiln_file_find(scan->scanner->vfs, path) >= 0;
}

void kiln_scan_add_guesses(KilnScan *scan, const char *text, gsize length)
{
  g_autofree char *whole = g_strndup(text, length);
  if (!could_be_name(whole))
    return;
  const char *bar = strrchr(whole, '|'), *name = bar != NULL ? bar + 1 : whole;
  gboolean is_scenery = g_str_has_prefix(whole, KILN_SCENERY_PREFIX);
  KilnScan part = *scan;
  part.place.start += name - whole;
  guint first = scan->found->len;
  for (gsize i = 0; i < G_N_ELEMENTS(guesses); i++)
    if ((!is_scenery || g_str_equal(guesses[i].folder, KILN_ACTOR_FOLDER)) && is_plausible(scan, i, name))
      kiln_scan_add(&part, guesses[i].spelling, guesses[i].folder, name, strlen(name));

  gboolean is_clear = scan->found->len == first + 1 && strpbrk(name, "/.") != NULL;
  for (guint i = first; i < scan->found->len; i++) {
    KilnMention *mention = &g_array_index(scan->found, KilnMention, i);
    mention->certainty = MAX(mention->certainty, is_clear ? KILN_MENTION_LIKELY : KILN_MENTION_DOUBTFUL);
  }
}

void kiln_scan_add_beginning(KilnScan *scan, const char *text, gsize length)
{
  g_autofree char *whole = g_strndup(text, length);
  const char *bar = strrchr(whole, '|'), *start = bar != NULL ? bar + 1 : whole;
  if (!could_be_name(start) || strpbrk(start, "/_") == NULL)
    return;
  KilnMention mention = scan->place;
  mention.spelling = KILN_SPELLED_IN_PART;
  mention.certainty = KILN_MENTION_DOUBTFUL;
  mention.name = g_intern_string(whole);
  for (gsize i = 0; i < G_N_ELEMENTS(guesses); i++) {
    gboolean is_ground = guesses[i].spelling == KILN_SPELLED_AS_GROUND;
    g_autofree char *pattern = g_strconcat(guesses[i].folder, is_ground ? "*" : "", start, "*", NULL);
    mention.folder = guesses[i].folder;
    mention.target = g_intern_string(pattern);
    if (guesses[i].spelling != KILN_SPELLED_AS_MODULE)
      g_array_append_val(scan->found, mention);
  }
}

gboolean kiln_mention_names(const KilnMention *mention, const char *path)
{
  return mention->spelling == KILN_SPELLED_IN_PART ? g_pattern_match_simple(mention->target, path)
                                                   : g_str_equal(mention->target, path);
}

static char *dup_template_name(const KilnMention *mention, const char *path)
{
  const char *const implied[] = {"special/filter/", "mixins/"};
  g_autofree char *name = kiln_template_dup_name(path);
  for (gsize i = 0; name != NULL && i < G_N_ELEMENTS(implied); i++)
    if (g_str_has_prefix(name, implied[i]) && !g_str_has_prefix(mention->name, implied[i]))
      return g_strdup(name + strlen(implied[i]));
  return g_steal_pointer(&name);
}

/* It has an extension only if it had one. */
static char *dup_audio_name(const KilnMention *mention, const char *path)
{
  gboolean is_track = mention->spelling == KILN_SPELLED_AS_MUSIC && g_str_has_prefix(path, KILN_MUSIC_FOLDER);
  const char *name = path + strlen(is_track ? KILN_MUSIC_FOLDER : KILN_SOUND_FOLDER);
  gboolean has_extension =
      kiln_path_has_extension(mention->name, ".xml") || kiln_path_has_extension(mention->name, ".ogg");
  return has_extension ? g_strdup(name) : kiln_path_dup_without_extension(name);
}

char *kiln_mention_dup_name_for(const KilnMention *mention, const char *path)
{
  if (!g_str_has_prefix(path, mention->folder))
    return NULL;
  switch (mention->spelling) {
  case KILN_SPELLED_AS_PATH:
    return g_strdup(path + strlen(mention->folder));
  case KILN_SPELLED_AS_MODULE:
  case KILN_SPELLED_AS_STEM:
    return kiln_path_dup_without_extension(path + strlen(mention->folder));
  case KILN_SPELLED_AS_TEMPLATE:
    return dup_template_name(mention, path);
  case KILN_SPELLED_AS_GROUND:
    return kiln_path_dup_stem(path);
  case KILN_SPELLED_AS_SOUND:
  case KILN_SPELLED_AS_MUSIC:
    return dup_audio_name(mention, path);
  default:
    return NULL;
  }
}

void kiln_mention_splice(const KilnMention *mention, GString *text, const char *name)
{
  g_string_erase(text, mention->start, (gssize)strlen(mention->name));
  g_string_insert(text, mention->start, name);
}

const char *kiln_xml_get_value(const KilnXml *xml, KilnNode node, const char *attribute)
{
  return attribute != NULL ? kiln_xml_attribute(xml, node, attribute) : kiln_xml_text(xml, node);
}
