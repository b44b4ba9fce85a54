#include "editor/l10n/merge.h"

#include "shared/base/text.h"

enum {
  MOST_REFERENCES = 8
};

static void append_header(GString *out, const char *title, const char *language, const char *plural_forms)
{
  g_autofree char *fields = g_strdup_printf("Project-Id-Version: %s\nLanguage: %s\nMIME-Version: 1.0\n"
                                            "Content-Type: text/plain; charset=UTF-8\n"
                                            "Content-Transfer-Encoding: 8bit\nPlural-Forms: %s\n",
                                            title, language, plural_forms);
  kiln_po_append_string(out, "msgid", "");
  kiln_po_append_string(out, "msgstr", fields);
}

static void append_note(GString *out, const KilnPhrase *phrase)
{
  if (phrase->note != NULL)
    g_string_append_printf(out, "#. %s\n", phrase->note);
}

/* A translation's references have no line numbers, which would change it with every edit of a script. */
static void append_references(GString *out, const KilnPhrase *phrase, gboolean has_lines)
{
  const char *last_path = NULL;
  for (guint i = 0, count = 0; i < phrase->origins->len && count < MOST_REFERENCES; i++) {
    KilnOrigin origin = g_array_index(phrase->origins, KilnOrigin, i);
    if (has_lines)
      g_string_append_printf(out, "#: %s:%d\n", origin.path, origin.line);
    else if (origin.path != last_path)
      g_string_append_printf(out, "#: %s\n", origin.path);
    count += has_lines || origin.path != last_path;
    last_path = origin.path;
  }
}

static void append_body(GString *out, const KilnPhrase *phrase, int n_forms, const char *first_translation)
{
  if (phrase->context != NULL)
    kiln_po_append_string(out, "msgctxt", phrase->context);
  kiln_po_append_string(out, "msgid", phrase->text);
  if (phrase->plural == NULL) {
    kiln_po_append_string(out, "msgstr", first_translation);
    return;
  }
  kiln_po_append_string(out, "msgid_plural", phrase->plural);
  for (int form = 0; form < n_forms; form++) {
    g_autofree char *keyword = g_strdup_printf("msgstr[%d]", form);
    kiln_po_append_string(out, keyword, form == 0 ? first_translation : "");
  }
}

GBytes *kiln_po_write_template(const KilnPhrases *phrases, const char *title)
{
  GString *out = g_string_new("# Extract Strings writes this file. Translate in LANGUAGE.po beside it.\n");
  append_header(out, title, "", "nplurals=INTEGER; plural=EXPRESSION;");
  for (guint i = 0; i < phrases->all->len; i++) {
    g_string_append_c(out, '\n');
    append_note(out, phrases->all->pdata[i]);
    append_references(out, phrases->all->pdata[i], TRUE);
    append_body(out, phrases->all->pdata[i], 2, "");
  }
  return g_string_free_to_bytes(out);
}

GBytes *kiln_po_write_header(const char *title, const char *language, const char *plural_forms)
{
  GString *out = g_string_new(NULL);
  append_header(out, title, language, plural_forms);
  return g_string_free_to_bytes(out);
}

static const char *find_line_end(const KilnPo *po)
{
  const char *first = po->source + strcspn(po->source, "\r\n");
  if (*first != '\r')
    return "\n";
  return first[1] == '\n' ? "\r\n" : "\r";
}

/* Appends new lines with the file's own line ends, and empties them. */
static void flush(GString *out, const KilnPo *po, GString *lines)
{
  const char *line_end = find_line_end(po);
  if (lines->len > 0 && out->len > 0 && strchr("\r\n", out->str[out->len - 1]) == NULL &&
      !g_str_equal(out->str, "\uFEFF"))
    g_string_append(out, line_end);
  kiln_string_replace(lines, "\n", line_end);
  g_string_append(out, lines->str);
  g_string_truncate(lines, 0);
}

/* The lines before an entry, with `references` in place of its own, or else before its flags. Returns whether
 * it had references. */
static gboolean append_comments(GString *out, const KilnPo *po, const KilnPoEntry *entry, GString *references)
{
  gboolean had_references = FALSE;
  for (gsize at = entry->start, length; at < entry->body; at += length) {
    const char *line = po->source + at;
    length = strcspn(line, "\r\n");
    length = MIN(length + (g_str_has_prefix(line + length, "\r\n") ? 2 : 1), entry->body - at);
    gboolean is_reference = g_str_has_prefix(line, "#:");
    had_references |= is_reference;
    if (is_reference || g_str_has_prefix(line, "#,"))
      flush(out, po, references);
    if (!is_reference)
      g_string_append_len(out, line, (gssize)length);
  }
  flush(out, po, references);
  return had_references;
}

static gboolean is_blank(const KilnPoEntry *entry)
{
  for (guint i = 0; i < entry->translations->len; i++)
    if (*(const char *)entry->translations->pdata[i] != '\0')
      return FALSE;
  return TRUE;
}

/* Any but the notes that extracting writes. */
static gboolean has_comment(const char *lines)
{
  const char *mark = strchr(lines, '#');
  while (mark != NULL && mark[1] == '.')
    mark = strchr(mark + strcspn(mark, "\r\n"), '#');
  return mark != NULL;
}

static void merge_entry(GString *out, const KilnPo *po, const KilnPoEntry *entry, const KilnPhrase *phrase)
{
  gsize start = out->len;
  g_autoptr(GString) lines = g_string_new(NULL);
  if (phrase != NULL)
    append_references(lines, phrase, FALSE);
  gboolean was_extracted = append_comments(out, po, entry, lines);
  if (phrase == NULL && was_extracted && is_blank(entry) && !has_comment(out->str + start)) {
    g_string_truncate(out, start);
  } else if (phrase != NULL && phrase->plural != NULL && entry->plural == NULL) {
    if (!entry->is_fuzzy && !is_blank(entry))
      g_string_append(lines, "#, fuzzy\n");
    append_body(lines, phrase, po->plurals.n_forms, entry->translations->pdata[0]);
    flush(out, po, lines);
  } else {
    g_string_append_len(out, po->source + entry->body, (gssize)(entry->end - entry->body));
  }
}

static gboolean is_in_any(const GPtrArray *files, const KilnPhrase *phrase)
{
  for (guint i = 0; i < files->len; i++)
    if (kiln_po_find(files->pdata[i], phrase->text, phrase->context) != NULL)
      return TRUE;
  return FALSE;
}

GBytes *kiln_po_merge(const KilnPo *po, const KilnPhrases *phrases, KilnPoMerge *merge)
{
  GString *out = g_string_new(NULL);
  gsize end = 0;
  for (guint i = 0; i < po->entries->len; i++) {
    const KilnPoEntry *entry = po->entries->pdata[i];
    merge_entry(out, po, entry, kiln_phrases_find(phrases, entry->text, entry->context));
    end = entry->end;
  }
  g_string_append(out, po->source + end);

  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < phrases->all->len && merge->adds; i++) {
    const KilnPhrase *phrase = phrases->all->pdata[i];
    if (kiln_po_find(po, phrase->text, phrase->context) != NULL || is_in_any(merge->others, phrase))
      continue;
    g_string_append_c(lines, '\n');
    append_note(lines, phrase);
    append_references(lines, phrase, FALSE);
    append_body(lines, phrase, po->plurals.n_forms, "");
    merge->n_added++;
  }
  flush(out, po, lines);
  return g_string_free_to_bytes(out);
}
