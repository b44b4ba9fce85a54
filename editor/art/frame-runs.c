#include "editor/art/frame-runs.h"

#include "shared/base/number.h"

static int read_count(const KilnXml *xml, KilnNode node, const char *attribute)
{
  return kiln_art_read_integer(&(KilnArtReader){xml}, node, attribute, 1, 1, KILN_MAX_SHEET_FRAMES);
}

static KilnTilePattern read_pattern(const KilnXml *xml, KilnNode kind)
{
  return kiln_art_read_choice(&(KilnArtReader){xml}, kind, "pattern", kiln_tile_pattern_names,
                              KILN_TILES_SINGLE);
}

static int count_pattern(const KilnXml *xml, KilnNode kind)
{
  const int counts[] = {[KILN_TILES_SINGLE] = 1,
                        [KILN_TILES_RANDOM] = read_count(xml, kind, "count"),
                        [KILN_TILES_EDGES] = KILN_EDGES_FRAMES,
                        [KILN_TILES_BLOB] = KILN_BLOB_FRAMES};
  return counts[read_pattern(xml, kind)];
}

KilnFrameRun kiln_frame_run_read(const KilnXml *xml, KilnNode node)
{
  int first = kiln_art_read_integer(&(KilnArtReader){xml}, node, "first", 0, 0, KILN_MAX_SHEET_FRAMES - 1);
  int count = read_count(xml, node, kiln_xml_is(xml, node, "solid") ? "count" : "frames");
  return (KilnFrameRun){first, kiln_xml_is(xml, node, "kind") ? count * count_pattern(xml, node) : count};
}

static void set_number(KilnArtEdit edit, KilnNode node, const char *attribute, int number)
{
  kiln_transaction_set_attribute(edit.transaction, edit.document, node, attribute,
                                 kiln_number_format(number).text);
}

/* 1 is what stands when the file does not say. */
static void set_count(KilnArtEdit edit, KilnNode node, const char *attribute, int count)
{
  kiln_transaction_set_attribute(edit.transaction, edit.document, node, attribute,
                                 count > 1 ? kiln_number_format(count).text : NULL);
}

static void write_pattern(KilnArtEdit edit, KilnNode kind, int count)
{
  const KilnXml *xml = edit.document->xml;
  KilnTilePattern pattern = count > 1 ? KILN_TILES_RANDOM : KILN_TILES_SINGLE;
  int n_runs = 1;
  if (count % KILN_BLOB_FRAMES == 0) {
    pattern = KILN_TILES_BLOB;
    n_runs = count / KILN_BLOB_FRAMES;
  } else if (count % KILN_EDGES_FRAMES == 0) {
    pattern = KILN_TILES_EDGES;
    n_runs = count / KILN_EDGES_FRAMES;
  } else if (count == 1 && read_pattern(xml, kind) >= KILN_TILES_EDGES) {
    return;
  }
  kiln_transaction_set_attribute(edit.transaction, edit.document, kind, "pattern",
                                 pattern != KILN_TILES_SINGLE ? kiln_tile_pattern_names[pattern] : NULL);
  set_count(edit, kind, "count", pattern == KILN_TILES_RANDOM ? count : 1);
  set_count(edit, kind, "frames", n_runs);
}

void kiln_frame_run_write(KilnArtEdit edit, KilnNode node, KilnFrameRun run)
{
  const KilnXml *xml = edit.document->xml;
  set_number(edit, node, "first", run.first);
  if (kiln_xml_is(xml, node, "kind"))
    write_pattern(edit, node, run.count);
  else
    set_number(edit, node, kiln_xml_is(xml, node, "solid") ? "count" : "frames", run.count);
}

static gboolean is_taken(const KilnXml *xml, const char *element, const char *name)
{
  g_autofree char *address = g_strdup_printf("%s[name=%s]", element, name);
  return kiln_address_find(xml, address) != 0;
}

/* Animations get the names that base's components ask for. */
static char *dup_new_name(const KilnXml *xml, const char *element)
{
  const char *const usual[] = {"idle", "walk", "attack", "death"};
  for (gsize i = 0; g_str_equal(element, "animation") && i < G_N_ELEMENTS(usual); i++)
    if (!is_taken(xml, element, usual[i]))
      return g_strdup(usual[i]);
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf("%s_%d", element, number);
    if (!is_taken(xml, element, name))
      return g_steal_pointer(&name);
  }
}

guint kiln_frame_run_add(KilnArtEdit edit, const char *element, KilnFrameRun run)
{
  const KilnXml *xml = edit.document->xml;
  gboolean is_named = g_str_equal(element, "kind") || kiln_xml_is(xml, kiln_xml_root(xml), "sprite");
  g_autofree char *name = dup_new_name(xml, element);
  g_autofree char *source =
      is_named ? g_strdup_printf("<%s name=\"%s\"/>", element, name) : g_strdup_printf("<%s/>", element);
  guint index = kiln_address_append(edit, element, source);
  g_autofree char *item = kiln_address_dup_item(element, index);
  kiln_frame_run_write(edit, kiln_address_find(xml, item), run);
  return index;
}

/* The least of the sets of neighbours that lead to it has none that do not count. */
guint kiln_tile_kind_find_joins(const KilnTileKind *kind, int offset)
{
  guint joins = 0;
  while (joins < G_MAXUINT8 && kiln_tile_kind_choose_frame(kind, joins, 0, 0) != kind->first + offset)
    joins++;
  return joins;
}

static gboolean lies_at(const char *const *rows, int column, int row)
{
  return row >= 0 && column >= 0 && rows[row] != NULL && column < (int)strlen(rows[row]) &&
         rows[row][column] == '#';
}

guint16 kiln_tile_kind_sample(const KilnTileKind *kind, const char *const *rows, int column, int row)
{
  const int right[] = {0, 1, 1, 1, 0, -1, -1, -1}, down[] = {-1, -1, 0, 1, 1, 1, 0, -1};
  if (!lies_at(rows, column, row))
    return KILN_NO_TILE;
  guint joins = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(right); i++)
    joins |= (guint)lies_at(rows, column + right[i], row + down[i]) << i;
  return kiln_tile_kind_choose_frame(kind, joins, column, row);
}
