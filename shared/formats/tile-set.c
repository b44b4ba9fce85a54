#include "shared/formats/tile-set.h"

const char *const kiln_tile_pattern_names[] = {"single", "random", "edges", "blob", NULL};

static void read_animation(const KilnArtReader *reader, KilnNode node, KilnTileSet *set)
{
  int n_tiles = kiln_sheet_count_frames(&set->sheet);
  int first = kiln_art_read_integer(reader, node, "first", 0, 0, n_tiles - 1);
  KilnTileFrame *frame = &set->frames[first];
  frame->n_frames = (guint16)kiln_art_read_integer(reader, node, "frames", 1, 1, n_tiles - first);
  frame->frame_step = 1;
  frame->rate = kiln_art_read_number(reader, node, "rate", 4, 0.01f, KILN_MAX_FRAME_RATE);
}

static void read_solid(const KilnArtReader *reader, KilnNode node, KilnTileSet *set)
{
  int n_tiles = kiln_sheet_count_frames(&set->sheet);
  int first = kiln_art_read_integer(reader, node, "first", 0, 0, n_tiles - 1);
  int count = kiln_art_read_integer(reader, node, "count", 1, 1, n_tiles - first);
  for (int tile = first; tile < first + count; tile++)
    set->frames[tile].is_solid = TRUE;
  set->has_solids = TRUE;
}

static int read_count(const KilnArtReader *reader, KilnNode node, KilnTilePattern pattern)
{
  if (pattern == KILN_TILES_RANDOM)
    return kiln_art_read_integer(reader, node, "count", 1, 1, KILN_MAX_SHEET_FRAMES);
  return pattern == KILN_TILES_EDGES ? KILN_EDGES_FRAMES : pattern == KILN_TILES_BLOB ? KILN_BLOB_FRAMES : 1;
}

static gboolean check_name(const KilnArtReader *reader, KilnNode node, const KilnTileSet *set,
                           const char *name)
{
  if (name == NULL || *name == '\0' || strpbrk(name, " \t\r\n") != NULL)
    kiln_art_complain(reader, node, _("a kind needs a name, without spaces"));
  else if (kiln_tile_set_find_kind(set, name) != NULL)
    kiln_art_complain(reader, node, _("another kind is called “%s”"), name);
  else
    return TRUE;
  return FALSE;
}

static gboolean check_frames(const KilnArtReader *reader, KilnNode node, const KilnTileSet *set,
                             const KilnTileKind *kind)
{
  int last = kind->first + kind->count * kind->n_runs - 1, n_tiles = kiln_sheet_count_frames(&set->sheet);
  if (last >= n_tiles) {
    kiln_art_complain(reader, node, _("“%s” needs frames %d to %d, but the sheet’s last is %d"), kind->name,
                      kind->first, last, n_tiles - 1);
    return FALSE;
  }
  for (int tile = kind->first; tile <= last; tile++) {
    if (set->frames[tile].kind != NULL) {
      kiln_art_complain(reader, node, _("“%s” needs frames %d to %d, but frame %d belongs to “%s”"),
                        kind->name, kind->first, last, tile, set->frames[tile].kind->name);
      return FALSE;
    }
  }
  return TRUE;
}

/* FALSE if the kind is left out. */
static gboolean read_kind(const KilnArtReader *reader, KilnNode node, KilnTileSet *set)
{
  const char *name = kiln_xml_attribute(reader->xml, node, "name");
  if (!check_name(reader, node, set, name))
    return FALSE;
  KilnTileKind kind = {.name = g_intern_string(name)};
  kind.pattern = kiln_art_read_choice(reader, node, "pattern", kiln_tile_pattern_names, KILN_TILES_SINGLE);
  kind.first = kiln_art_read_integer(reader, node, "first", 0, 0, KILN_MAX_SHEET_FRAMES - 1);
  kind.count = read_count(reader, node, kind.pattern);
  kind.n_runs = kiln_art_read_integer(reader, node, "frames", 1, 1, KILN_MAX_SHEET_FRAMES);
  kind.is_solid = kiln_art_read_boolean(reader, node, "solid", FALSE);
  float rate = kiln_art_read_number(reader, node, "rate", 4, 0.01f, KILN_MAX_FRAME_RATE);
  if (!check_frames(reader, node, set, &kind))
    return FALSE;

  KilnTileKind *kept = &set->kinds[set->n_kinds++];
  *kept = kind;
  set->has_solids |= kind.is_solid;
  for (int i = 0; i < kind.count * kind.n_runs; i++) {
    KilnTileFrame *frame = &set->frames[kind.first + i];
    frame->kind = kept;
    frame->is_solid |= kind.is_solid;
    if (i < kind.count && kind.n_runs > 1)
      *frame = (KilnTileFrame){kept, frame->is_solid, (guint16)kind.n_runs, (guint16)kind.count, rate};
  }
  return TRUE;
}

static void join(KilnTileKind *kind, gssize other)
{
  kind->joins[other / 8] |= 1U << other % 8;
}

static void read_joins(const KilnArtReader *reader, KilnNode node, const KilnTileSet *set, KilnTileKind *kind)
{
  join(kind, kind - set->kinds);
  const char *text = kiln_xml_attribute(reader->xml, node, "joins");
  g_auto(GStrv) names = g_strsplit_set(text != NULL ? text : "", " \t\r\n", KILN_MAX_SHEET_FRAMES);
  for (char **name = names; *name != NULL; name++) {
    const KilnTileKind *other = kiln_tile_set_find_kind(set, *name);
    if (other != NULL)
      join(kind, other - set->kinds);
    else if (**name != '\0')
      kiln_art_complain(reader, node, _("there is no kind called “%s” to join"), *name);
  }
}

/* No two kinds share a frame, so there are never more kinds than frames. */
static KilnTileSet *allocate_set(const KilnXml *xml, KilnSheet sheet)
{
  int n_tiles = kiln_sheet_count_frames(&sheet), n_kinds = 0;
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    n_kinds += kiln_xml_is(xml, node, "kind");
  KilnTileSet *set =
      g_malloc0(sizeof *set + n_tiles * sizeof(KilnTileFrame) + MIN(n_kinds, n_tiles) * sizeof(KilnTileKind));
  set->sheet = sheet;
  set->kinds = (KilnTileKind *)&set->frames[n_tiles];
  for (int i = 0; i < n_tiles; i++)
    set->frames[i].n_frames = set->frames[i].frame_step = 1;
  return set;
}

KilnTileSet *kiln_tile_set_read(const KilnXml *xml, KilnProblems *problems)
{
  KilnArtReader reader = {xml, problems};
  KilnNode root = kiln_xml_root(xml);
  kiln_art_check_children(&reader, (const char *const[]){"size", NULL},
                          (const char *const[]){"animation", "kind", "solid", NULL});

  KilnTileSet *set = allocate_set(xml, kiln_art_read_sheet(&reader, 1));
  if (set->sheet.texture.path == NULL)
    kiln_art_complain(&reader, root, _("a tile set needs a <texture>"));
  set->metres = kiln_art_read_number(&reader, kiln_xml_child(xml, root, "size"), "width", 1, 0.01f, 1000);

  g_autoptr(GArray) kind_nodes = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  KILN_XML_FOREACH (node, xml, root) {
    if (kiln_xml_is(xml, node, "animation"))
      read_animation(&reader, node, set);
    else if (kiln_xml_is(xml, node, "solid"))
      read_solid(&reader, node, set);
    else if (kiln_xml_is(xml, node, "kind") && read_kind(&reader, node, set))
      g_array_append_val(kind_nodes, node);
  }
  for (int i = 0; i < set->n_kinds; i++)
    read_joins(&reader, g_array_index(kind_nodes, KilnNode, i), set, &set->kinds[i]);
  return set;
}

KilnTileSet *kiln_tile_set_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_art_load(vfs, path, "tileset", error);
  return xml != NULL ? kiln_tile_set_read(xml, problems) : NULL;
}

const KilnTileKind *kiln_tile_set_find_kind(const KilnTileSet *set, const char *name)
{
  for (int i = 0; i < set->n_kinds; i++)
    if (g_str_equal(set->kinds[i].name, name))
      return &set->kinds[i];
  return NULL;
}

gboolean kiln_tile_kind_joins(const KilnTileKind *kind, const KilnTileSet *set, guint16 tile)
{
  const KilnTileKind *other = kiln_tile_set_get_kind(set, tile);
  gssize number = other != NULL ? other - set->kinds : -1;
  return number >= 0 && (kind->joins[number / 8] >> number % 8 & 1) != 0;
}
