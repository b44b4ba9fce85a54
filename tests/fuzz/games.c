/* The parsers whose result is a running game. It is the blank template, with the tests' busy mod. */
#include "runtime/base/hash.h"
#include "runtime/game/level.h"
#include "runtime/sim/snapshot.h"
#include "tests/fuzz/targets.h"

#define MAP "maps/fuzz.xml"

enum {
  MOST_TILES = 128, /* A larger map would only slow the search. */
  MOST_PATCHES = 8,
  TICKS = 3,
  REPLAY_TICKS = 12,
  LENGTH_PLACE = 8,
  CHECKSUM_PLACE = 12,
  BODY_PLACE = 20
};

static KilnVfs *get_game(void)
{
  static KilnVfs *game;
  const char *add_ons[] = {KILN_SOURCE_FOLDER "/tests/busy", NULL};
  if (game == NULL) {
    game = kiln_vfs_open(KILN_SOURCE_FOLDER "/templates/blank", add_ons, NULL);
    kiln_vfs_pin(game, "simulation/");
  }
  return game;
}

static void play(KilnLevel *level, int n_ticks)
{
  const KilnRecord *record = level->replay;
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_start(level->world);
  for (guint tick = 0, next = 0; tick < (guint)n_ticks; tick++) {
    g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(KilnParcel));
    if (next < record->commands->len)
      g_array_append_val(commands, g_array_index(record->commands, KilnParcel, next++));
    kiln_world_tick(level->world, commands);
  }
  kiln_world_publish(level->world, output);
  kiln_world_hash(level->world);
}

static gboolean is_small(const KilnXml *map)
{
  KilnNode terrain = kiln_xml_child(map, kiln_xml_root(map), "Terrain");
  return kiln_xml_number(map, terrain, "tilesx", 0, NULL) <= MOST_TILES &&
         kiln_xml_number(map, terrain, "tilesz", 0, NULL) <= MOST_TILES &&
         kiln_xml_number(map, terrain, "patches", 0, NULL) <= MOST_PATCHES;
}

void fuzz_map(GBytes *bytes)
{
  g_autoptr(KilnXml) xml = kiln_xml_parse(MAP, bytes, NULL);
  if (xml == NULL || !is_small(xml))
    return;
  g_autoptr(KilnVfs) vfs = kiln_vfs_snapshot(get_game());
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  kiln_vfs_set_draft(vfs, MAP, bytes);
  g_autoptr(KilnLevel) level = kiln_level_load(vfs, MAP, 0, problems, NULL);
  if (level != NULL)
    play(level, TICKS);
}

/* With its length and checksum made right, or no change would get past them. */
static GBytes *dup_mended(GBytes *bytes)
{
  gsize size;
  guint8 *data = g_bytes_unref_to_data(g_bytes_ref(bytes), &size);
  if (size >= BODY_PLACE) {
    KilnHash hash = {0};
    kiln_hash_add_bytes(&hash, (const char *)data + BODY_PLACE, size - BODY_PLACE);
    guint32 length = GUINT32_TO_LE(size - CHECKSUM_PLACE);
    guint64 checksum = GUINT64_TO_LE(hash.value);
    memcpy(data + LENGTH_PLACE, &length, sizeof length);
    memcpy(data + CHECKSUM_PLACE, &checksum, sizeof checksum);
  }
  return g_bytes_new_take(data, size);
}

void fuzz_save(GBytes *bytes)
{
  g_autoptr(GBytes) mended = dup_mended(bytes);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnLevel) level =
      kiln_level_open(&(KilnLevelDesc){get_game(), problems, .save_file = fuzz_store(mended)}, NULL);
  if (level != NULL)
    play(level, TICKS);
}

void fuzz_replay(GBytes *bytes)
{
  g_autoptr(GBytes) mended = dup_mended(bytes);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnLevel) level =
      kiln_level_open(&(KilnLevelDesc){get_game(), problems, .replay_file = fuzz_store(mended)}, NULL);
  if (level != NULL)
    play(level, REPLAY_TICKS);
}
