/* Merges XML element by element. The result is put together from the three files' own text, so whatever only
 * one branch touched comes through as that branch wrote it, comments included. */
#include "editor/merge/merge.h"

#include "editor/document/newer.h"
#include "editor/merge/conflicts.h"
#include "editor/merge/markers.h"
#include "editor/merge/reshaping.h"
#include "editor/merge/texts.h"
#include "editor/merge/uids.h"
#include "shared/base/number.h"
#include "shared/base/text.h"
#include "shared/xml/xml-encoding.h"
#include "shared/xml/xml-pieces.h"

typedef struct {
  KilnVersions versions;
  GString *out;       /* With "\n" line ends. */
  gboolean is_beyond; /* Both branches changed words that lie between elements. */
} Merger;

/* Some text of each version, with "\n" line ends. */
typedef struct {
  char *of[KILN_N_VERSIONS];
} Texts;

static void texts_clear(Texts *texts)
{
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    g_free(texts->of[version]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Texts, texts_clear)

static Texts dup_parts(const Merger *merger, KilnMatch match, KilnXmlPart part)
{
  Texts texts;
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    texts.of[version] = kiln_xml_dup_part(merger->versions.xml[version], match.node[version], part);
  return texts;
}

/* The one that has every change; NULL if each branch has changes of its own. */
static const char *choose(const Texts *texts)
{
  if (g_str_equal(texts->of[KILN_BASE], texts->of[KILN_THEIRS]) ||
      g_str_equal(texts->of[KILN_OURS], texts->of[KILN_THEIRS]))
    return texts->of[KILN_OURS];
  return g_str_equal(texts->of[KILN_BASE], texts->of[KILN_OURS]) ? texts->of[KILN_THEIRS] : NULL;
}

/* Adds each comment of `text`, with the space before it, that neither `old` nor `kept` has. Gives the rest.
 */
static char *add_new_comments(GString *out, const char *text, const char *old, const char *kept)
{
  GString *rest = g_string_new(NULL);
  for (const char *at = text; *at != '\0';) {
    const char *start = at + strspn(at, " \t\n");
    const char *end = g_str_has_prefix(start, "<!--") ? strstr(start, "-->") : NULL;
    if (end == NULL) {
      at = start + (*start != '\0');
      g_string_append_len(rest, start, at - start);
      continue;
    }
    end += strlen("-->");
    g_autofree char *comment = g_strndup(start, end - start);
    if (g_strstr_len(old, -1, comment) == NULL && g_strstr_len(kept, -1, comment) == NULL)
      g_string_append_len(out, at, end - at);
    at = end;
  }
  return g_string_free(rest, FALSE);
}

/* The space and comments between two tags. */
static void merge_gap(Merger *merger, const Texts *gap)
{
  const char *chosen = choose(gap);
  if (chosen == NULL) {
    chosen = gap->of[KILN_OURS];
    g_autofree char *words = add_new_comments(merger->out, gap->of[KILN_THEIRS], gap->of[KILN_BASE], chosen);
    merger->is_beyond |= *words != '\0';
  }
  g_string_append(merger->out, chosen);
}

static void append_attribute(GString *tag, const char *prefix, const char *name, const char *value)
{
  g_string_append_printf(tag, " %s%s=\"", prefix, name);
  kiln_xml_append_escaped(tag, value, TRUE);
  g_string_append_c(tag, '"');
}

/* For an attribute that both branches changed. In a dialogue, links join, and where a card lies is no matter
 * for a conflict. FALSE if it is one. */
static gboolean reconcile(const Merger *merger, const char *name, const char *const *values, GString *tag)
{
  const KilnXml *xml = merger->versions.xml[KILN_OURS];
  gboolean is_links = g_str_equal(name, "next") || g_str_equal(name, "start");
  if (!kiln_xml_is(xml, kiln_xml_root(xml), "Dialogue") ||
      !(is_links || g_str_equal(name, "x") || g_str_equal(name, "y")))
    return FALSE;
  const char *texts[KILN_N_VERSIONS];
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    texts[version] = values[version] != NULL ? values[version] : "";
  g_autofree char *merged = is_links ? kiln_merge_tokens(texts) : g_strdup(texts[KILN_OURS]);
  if (*merged != '\0')
    append_attribute(tag, "", name, merged);
  return TRUE;
}

/* Marks that an earlier merge left stay as they are, unless this one makes the same. */
static void merge_attribute(const Merger *merger, KilnMatch match, const char *name, GString *tag,
                            GString *marks)
{
  const char *values[KILN_N_VERSIONS];
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    values[version] = kiln_xml_attribute(merger->versions.xml[version], match.node[version], name);
  gboolean they_changed = !kiln_values_agree(values[KILN_BASE], values[KILN_THEIRS]);
  gboolean we_changed = !kiln_values_agree(values[KILN_BASE], values[KILN_OURS]);
  const char *value = values[they_changed && !we_changed ? KILN_THEIRS : KILN_OURS];
  if (g_str_has_prefix(name, KILN_XML_CONFLICT_PREFIX)) {
    g_autofree char *start = g_strdup_printf(" %s=\"", name);
    if (value != NULL && strstr(marks->str, start) == NULL)
      append_attribute(marks, "", name, value);
    return;
  }

  if (we_changed && they_changed && reconcile(merger, name, values, tag))
    return;
  if (value != NULL)
    append_attribute(tag, "", name, kiln_xml_untrim(value));
  if (!we_changed || !they_changed || kiln_values_agree(value, values[KILN_THEIRS]))
    return;
  if (values[KILN_THEIRS] != NULL)
    append_attribute(marks, KILN_MARK_THEIRS, name, kiln_xml_untrim(values[KILN_THEIRS]));
  else
    append_attribute(marks, KILN_MARK_UNSET, name, "");
}

/* Ours in their order, then theirs, and the marks of earlier merges last. */
static GPtrArray *list_attributes(const Merger *merger, KilnMatch match)
{
  GPtrArray *names = g_ptr_array_new(), *marks = g_ptr_array_new();
  for (KilnVersion version = KILN_OURS; version <= KILN_THEIRS; version++) {
    const char *name = NULL, *value;
    while (kiln_xml_next_stored_attribute(merger->versions.xml[version], match.node[version], &name, &value))
      if (version == KILN_OURS ||
          kiln_xml_attribute(merger->versions.xml[KILN_OURS], match.node[KILN_OURS], name) == NULL)
        g_ptr_array_add(g_str_has_prefix(name, KILN_XML_CONFLICT_PREFIX) ? marks : names, (gpointer)name);
  }
  g_ptr_array_extend_and_steal(names, marks);
  return names;
}

/* Up to its closing bracket. `marks` are those of the text and of the order. */
static void merge_open_tag(Merger *merger, KilnMatch match, const KilnMergedText *text, GString *marks)
{
  g_auto(Texts) tags = dup_parts(merger, match, KILN_XML_PART_HEAD);
  if (choose(&tags) != NULL && marks->len == 0 && !text->is_row) {
    g_string_append(merger->out, choose(&tags));
    return;
  }
  g_string_append_printf(merger->out, "<%s",
                         kiln_xml_name(merger->versions.xml[KILN_OURS], match.node[KILN_OURS]));
  g_autoptr(GPtrArray) names = list_attributes(merger, match);
  for (guint i = 0; i < names->len; i++)
    if (!text->is_row || g_ascii_strcasecmp(names->pdata[i], "x") != 0)
      merge_attribute(merger, match, names->pdata[i], merger->out, marks);
  if (text->is_row && text->first_column > 0)
    append_attribute(merger->out, "", "x", kiln_number_format(text->first_column).text);
  g_string_append(merger->out, marks->str);
}

static void merge_tail(Merger *merger, KilnMatch match, const char *text)
{
  g_auto(Texts) tails = dup_parts(merger, match, KILN_XML_PART_TAIL);
  gboolean is_ours = g_str_equal(text, kiln_xml_text(merger->versions.xml[KILN_OURS], match.node[KILN_OURS]));
  gboolean is_theirs =
      g_str_equal(text, kiln_xml_text(merger->versions.xml[KILN_THEIRS], match.node[KILN_THEIRS]));
  if (is_ours && is_theirs && (*text == '\0' || choose(&tails) != NULL)) {
    merge_gap(merger, &tails);
    return;
  }

  g_autoptr(GString) tail = g_string_new(NULL);
  if (is_ours || is_theirs)
    g_string_append(tail, tails.of[is_ours ? KILN_OURS : KILN_THEIRS]);
  else if (strstr(tails.of[KILN_OURS], "<![CDATA[") != NULL && strstr(text, "]]>") == NULL)
    g_string_printf(tail, "<![CDATA[\n%s\n]]>", text);
  else
    kiln_xml_append_escaped(tail, text, FALSE);
  for (KilnVersion version = KILN_OURS; version <= KILN_THEIRS; version++) {
    g_autofree char *kept = g_strdup(tail->str);
    g_free(add_new_comments(tail, tails.of[version], is_ours || is_theirs ? tails.of[KILN_BASE] : "", kept));
  }
  g_string_append(merger->out, tail->str);
}

/* The branch that has it, for a child that only one has. */
static KilnVersion get_keeper(const KilnMatch *match)
{
  return match->node[KILN_OURS] != 0 ? KILN_OURS : KILN_THEIRS;
}

static gboolean is_in_both(const KilnMatch *match)
{
  return match->node[KILN_OURS] != 0 && match->node[KILN_THEIRS] != 0;
}

/* One branch deleted it, and the other changed nothing that counts. */
static gboolean is_dropped(const Merger *merger, const KilnMatch *match)
{
  if (match->node[KILN_BASE] == 0 || is_in_both(match))
    return FALSE;
  KilnVersion keeper = get_keeper(match);
  g_autofree char *old = kiln_xml_dup_meaning(merger->versions.xml[KILN_BASE], match->node[KILN_BASE]);
  g_autofree char *kept = kiln_xml_dup_meaning(merger->versions.xml[keeper], match->node[keeper]);
  return g_str_equal(old, kept);
}

static void merge_element(Merger *merger, KilnMatch match);

static void merge_child(Merger *merger, const KilnMatch *match)
{
  g_auto(Texts) leads = dup_parts(merger, *match, KILN_XML_PART_LEAD);
  if (is_in_both(match)) {
    merge_gap(merger, &leads);
    merge_element(merger, *match);
    return;
  }
  KilnVersion keeper = get_keeper(match);
  if (is_dropped(merger, match)) {
    g_free(add_new_comments(merger->out, leads.of[keeper], leads.of[KILN_BASE], ""));
    return;
  }

  const KilnXml *xml = merger->versions.xml[keeper];
  g_autofree char *head = kiln_xml_dup_part(xml, match->node[keeper], KILN_XML_PART_HEAD);
  g_autofree char *whole = kiln_xml_dup_part(xml, match->node[keeper], KILN_XML_PART_WHOLE);
  g_string_append(g_string_append(merger->out, leads.of[keeper]), head);
  if (match->node[KILN_BASE] != 0 && kiln_xml_attribute(xml, match->node[keeper], KILN_MARK_DELETED) == NULL)
    append_attribute(merger->out, "", KILN_MARK_DELETED, keeper == KILN_OURS ? "theirs" : "ours");
  g_string_append(merger->out, whole + strlen(head));
}

static void mark_order(const Merger *merger, const KilnChildren *children, GString *marks)
{
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < children->matches->len; i++)
    if (!is_dropped(merger, children->matches->pdata[i]))
      g_hash_table_insert(places, children->matches->pdata[i], GUINT_TO_POINTER(g_hash_table_size(places)));

  g_autoptr(GString) order = g_string_new(NULL);
  gpointer place;
  for (guint i = 0; i < children->their_order->len; i++)
    if (g_hash_table_lookup_extended(places, children->their_order->pdata[i], NULL, &place))
      g_string_append_printf(order, "%s%u", order->len > 0 ? " " : "", GPOINTER_TO_UINT(place));
  append_attribute(marks, "", KILN_MARK_ORDER, order->str);
}

static gboolean copy_if_one_sided(Merger *merger, KilnMatch match)
{
  g_auto(Texts) wholes = dup_parts(merger, match, KILN_XML_PART_WHOLE);
  const char *chosen = choose(&wholes);
  if (chosen != NULL)
    g_string_append(merger->out, chosen);
  return chosen != NULL;
}

static void merge_element(Merger *merger, KilnMatch match)
{
  if (copy_if_one_sided(merger, match))
    return;
  g_auto(KilnChildren) children = kiln_match_children(&merger->versions, match);
  g_auto(KilnMergedText) text = kiln_merge_text(&merger->versions, match);
  g_autoptr(GString) marks = g_string_new(NULL);
  if (text.theirs != NULL)
    append_attribute(marks, "", KILN_MARK_TEXT, text.theirs);
  if (children.their_order != NULL)
    mark_order(merger, &children, marks);

  GString *out = merger->out;
  gsize name_start = out->len + strlen("<");
  merge_open_tag(merger, match, &text, marks);
  gsize body_start = g_string_append_c(out, '>')->len;
  for (guint i = 0; i < children.matches->len; i++)
    merge_child(merger, children.matches->pdata[i]);
  merge_tail(merger, match, text.text);

  g_autofree char *name = g_strndup(out->str + name_start, strcspn(out->str + name_start, " \t\n>"));
  if (out->len == body_start)
    g_string_insert_c(out, (gssize)body_start - 1, '/');
  else
    g_string_append_printf(out, "</%s>", name);
}

/* The declaration is ours whenever they changed the encoding, since the result is written in ours. */
static void merge_prologue(Merger *merger, KilnMatch roots)
{
  g_auto(Texts) leads = dup_parts(merger, roots, KILN_XML_PART_LEAD);
  gboolean is_encoded_alike = g_strcmp0(kiln_xml_get_source(merger->versions.xml[KILN_OURS]).encoding,
                                        kiln_xml_get_source(merger->versions.xml[KILN_THEIRS]).encoding) == 0;
  if (is_encoded_alike && choose(&leads) != NULL) {
    g_string_append(merger->out, choose(&leads));
    return;
  }
  g_string_append(merger->out, leads.of[KILN_OURS]);
  g_free(add_new_comments(merger->out, leads.of[KILN_THEIRS], leads.of[KILN_BASE], leads.of[KILN_OURS]));
}

/* NULL if they cannot be merged this way. */
static GBytes *merge_documents(KilnVersions versions, gboolean has_base)
{
  const KilnXml *ours = versions.xml[KILN_OURS];
  KilnMatch roots = {{has_base ? kiln_xml_root(versions.xml[KILN_BASE]) : 0, kiln_xml_root(ours),
                      kiln_xml_root(versions.xml[KILN_THEIRS])}};
  if (!kiln_xml_is(versions.xml[KILN_THEIRS], roots.node[KILN_THEIRS],
                   kiln_xml_name(ours, roots.node[KILN_OURS])))
    return NULL;

  g_autoptr(GString) out = g_string_new(NULL);
  Merger merger = {versions, out};
  merge_prologue(&merger, roots);
  merge_element(&merger, roots);
  g_auto(Texts) epilogues = dup_parts(&merger, roots, KILN_XML_PART_EPILOGUE);
  merge_gap(&merger, &epilogues);
  if (merger.is_beyond)
    return NULL;
  KilnXmlSource source = kiln_xml_get_source(ours);
  kiln_string_replace(out, "\n", source.line_end);
  return kiln_xml_encode(g_steal_pointer(&out), source.encoding);
}

static KilnXml *parse_version(const KilnMergeFiles *files, const char *branch, GBytes *bytes, GError **error)
{
  g_autoptr(GError) reason = NULL;
  g_autoptr(KilnXml) xml = kiln_xml_parse(files->name, bytes, &reason);
  if (xml != NULL && kiln_xml_check_not_newer(xml, &reason))
    return g_steal_pointer(&xml);
  kiln_fail(error, files->name, kiln_error_get_origin(reason).line, "%s: %s", branch,
            kiln_error_get_text(reason));
  return NULL;
}

/* The merge reads each version's source, in which edits are not in place until it is parsed anew. */
static gboolean parse_again(const KilnMergeFiles *files, KilnXml **xml, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_xml_serialise(*xml);
  kiln_xml_free(*xml);
  *xml = kiln_xml_parse(files->name, bytes, error);
  return *xml != NULL;
}

GBytes *kiln_merge_xml(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error)
{
  gboolean has_base = g_bytes_get_size(files->base) > 0;
  g_autoptr(GBytes) nothing = g_bytes_new_static("<Nothing/>", strlen("<Nothing/>"));
  g_autoptr(KilnXml) ours = parse_version(files, _("on our branch"), files->ours, error);
  g_autoptr(KilnXml) theirs =
      ours != NULL ? parse_version(files, _("on their branch"), files->theirs, error) : NULL;
  g_autoptr(KilnXml) base = theirs != NULL ? parse_version(files, _("before the branches parted"),
                                                           has_base ? files->base : nothing, error)
                                           : NULL;
  if (base == NULL)
    return NULL;
  if (!has_base && kiln_xml_is(ours, kiln_xml_root(ours), "Scenario")) {
    kiln_fail(error, files->name, 0,
              _("both branches made a map of this name; abort the merge, and rename one of them"));
    return NULL;
  }

  KilnVersion shifter = kiln_merge_follow_shift((KilnXml *[]){base, ours, theirs});
  gboolean is_renumbered = kiln_merge_part_uids(base, ours, theirs);
  if ((shifter != KILN_BASE || is_renumbered) &&
      !(parse_again(files, &base, error) && parse_again(files, &ours, error) &&
        parse_again(files, &theirs, error)))
    return NULL;

  KilnVersions versions = {{base, ours, theirs}};
  kiln_merge_report_stranded_layers(&versions, shifter, conflicts);
  g_autoptr(GBytes) merged = merge_documents(versions, has_base);
  g_autoptr(KilnXml) result = merged != NULL ? kiln_xml_parse(files->name, merged, error) : NULL;
  if (result == NULL)
    return NULL;
  kiln_conflicts_report(&(KilnDocument){.path = files->name, .xml = result}, conflicts);
  return g_steal_pointer(&merged);
}
