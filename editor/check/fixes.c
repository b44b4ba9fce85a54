#include "editor/check/fixes.h"

#include "editor/assets/rewrite.h"
#include "editor/check/fixes-private.h"
#include "editor/check/nearest.h"
#include "editor/tools/catalogue.h"
#include "shared/xml/xml-edit.h"

struct KilnFixer {
  KilnVfs *vfs;
  KilnScanner *scanner;
  GPtrArray *paths;        /* Of every file. NULL until one is missed. */
  GHashTable *suggestions; /* Interned missing path to the interned one that it may mean, or NULL. */

  const char *path; /* Interned. The file that these two are of. */
  KilnXml *xml;
  GArray *mentions;
};

KilnFixer *kiln_fixer_new(KilnVfs *vfs)
{
  KilnFixer *fixer = g_new(KilnFixer, 1);
  *fixer = (KilnFixer){kiln_vfs_ref(vfs), kiln_scanner_new(vfs), NULL, g_hash_table_new(NULL, NULL)};
  kiln_scanner_forgive_case(fixer->scanner);
  return fixer;
}

static void close_file(KilnFixer *fixer)
{
  g_clear_pointer(&fixer->xml, kiln_xml_free);
  g_clear_pointer(&fixer->mentions, g_array_unref);
}

void kiln_fixer_free(KilnFixer *fixer)
{
  if (fixer == NULL)
    return;
  close_file(fixer);
  g_clear_pointer(&fixer->paths, g_ptr_array_unref);
  g_hash_table_unref(fixer->suggestions);
  kiln_scanner_free(fixer->scanner);
  kiln_vfs_unref(fixer->vfs);
  g_free(fixer);
}

KilnFix kiln_fix_make(KilnFixKind kind, const char *format, const char *value)
{
  g_autoptr(GString) label = g_string_new(format);
  g_string_replace(label, "%s", value != NULL ? value : "", 1);
  return (KilnFix){kind, g_intern_string(label->str), g_intern_string(value)};
}

static const char *suggest_target(KilnFixer *fixer, const KilnMention *mention)
{
  gpointer known;
  if (g_hash_table_lookup_extended(fixer->suggestions, mention->target, NULL, &known))
    return known;
  if (fixer->paths == NULL)
    fixer->paths = kiln_files_list(fixer->vfs, "");

  KilnFileKind kind = kiln_file_get_kind(mention->target);
  KilnNearest nearest = {mention->target};
  for (guint i = 0; i < fixer->paths->len; i++) {
    const char *path = fixer->paths->pdata[i];
    gboolean is_in_reach = g_str_has_prefix(path, mention->folder) || kind == KILN_FILE_SOUND;
    if (is_in_reach && kiln_file_get_kind(path) == kind && !g_str_equal(path, mention->origin.path))
      kiln_nearest_offer(&nearest, path);
  }
  g_hash_table_insert(fixer->suggestions, (gpointer)mention->target, (gpointer)g_intern_string(nearest.best));
  return g_intern_string(nearest.best);
}

/* A message may have the name as it is written, or as it is looked up. */
static gboolean is_about(const KilnFault *fault, const KilnMention *mention)
{
  g_autofree char *normalised = kiln_path_normalise(mention->name);
  return kiln_fault_speaks_of(fault, mention->name) || kiln_fault_speaks_of(fault, normalised);
}

static KilnFix find_in_mentions(KilnFixer *fixer, const KilnFault *fault, const GArray *mentions)
{
  for (guint i = 0; i < mentions->len; i++) {
    const KilnMention *mention = &g_array_index(mentions, KilnMention, i);
    if (mention->origin.line != fault->line || mention->certainty == KILN_MENTION_DOUBTFUL ||
        !is_about(fault, mention) || kiln_file_find(fixer->vfs, mention->target) >= 0)
      continue;
    const char *target = suggest_target(fixer, mention);
    if (target == NULL || !kiln_mention_check_target(mention, target, NULL))
      continue;
    g_autofree char *name = kiln_mention_dup_name_for(mention, target);
    KilnFix fix = kiln_fix_make(KILN_FIX_RETARGET, _("Use “%s”"), name != NULL ? name : target);
    fix.old_target = mention->target;
    fix.value = target;
    return fix;
  }
  return (KilnFix){KILN_FIX_NONE};
}

static KilnFix find_fix(KilnFixer *fixer, const KilnFault *fault, const GArray *mentions)
{
  KilnFix fix = find_in_mentions(fixer, fault, mentions);
  return fix.kind != KILN_FIX_NONE || fault->xml == NULL ? fix : kiln_fix_find_in_elements(fault);
}

char *kiln_fixer_dup_label(KilnFixer *fixer, const KilnProblem *problem)
{
  const char *path = problem->origin.path;
  if (path == NULL || problem->origin.line == 0)
    return NULL;
  if (fixer->path != path) {
    close_file(fixer);
    fixer->path = path;
    fixer->xml = kiln_path_has_extension(path, ".xml") ? kiln_xml_load(fixer->vfs, path, NULL, NULL) : NULL;
    fixer->mentions = fixer->xml != NULL ? kiln_scanner_scan_xml(fixer->scanner, fixer->xml)
                                         : kiln_scanner_scan_file(fixer->scanner, path);
  }
  KilnFault fault = {fixer->scanner, fixer->xml, problem->origin.line, problem->text};
  return g_strdup(find_fix(fixer, &fault, fixer->mentions).label);
}

static void rename_element(KilnTransaction *transaction, KilnDocument *document, KilnNode node,
                           const char *name)
{
  const char *old_name = kiln_xml_name(document->xml, node);
  g_autofree char *old_source = kiln_xml_dup_source(document->xml, node);
  g_autoptr(GString) source = g_string_new(old_source);
  if (!g_str_has_suffix(old_source, "/>")) {
    g_string_truncate(source, g_strrstr(old_source, "</") - old_source);
    g_string_append_printf(source, "</%s>", name);
  }
  g_string_replace(source, old_name, name, 1);
  if (kiln_transaction_insert(transaction, document, kiln_xml_parent(document->xml, node), node, source->str,
                              NULL))
    kiln_transaction_remove(transaction, document, node);
}

static void carry_out(KilnTransaction *transaction, KilnDocument *document, const GArray *mentions,
                      KilnFix fix)
{
  if (fix.kind == KILN_FIX_RETARGET) {
    g_autoptr(GHashTable) targets = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(targets, (gpointer)fix.old_target, (gpointer)fix.value);
    kiln_rewrite_mentions(transaction, document, mentions, targets);
  } else if (fix.kind == KILN_FIX_RENAME) {
    rename_element(transaction, document, fix.node, fix.value);
  } else if (fix.kind == KILN_FIX_REMOVE) {
    kiln_transaction_remove(transaction, document, fix.node);
  } else if (fix.attribute != NULL) {
    kiln_transaction_set_attribute(transaction, document, fix.node, fix.attribute, fix.value);
  } else {
    kiln_transaction_set_text(transaction, document, fix.node, fix.value);
  }
}

char *kiln_fix_apply(KilnProject *project, KilnOrigin origin, const char *message, GError **error)
{
  if (!kiln_vfs_exists(project->vfs, origin.path)) {
    kiln_fail(error, origin.path, 0, _("no such file"));
    return NULL;
  }
  KilnDocument *document = kiln_project_get_parsed(project, origin.path, error);
  if (document == NULL)
    return NULL;
  if (document->xml != NULL)
    kiln_xml_renumber_lines(document->xml);

  g_autoptr(KilnFixer) fixer = kiln_fixer_new(project->vfs);
  g_autoptr(GArray) mentions = kiln_scanner_scan_document(fixer->scanner, document);
  KilnFix fix = find_fix(fixer, &(KilnFault){fixer->scanner, document->xml, origin.line, message}, mentions);
  if (fix.kind == KILN_FIX_NONE) {
    kiln_fail(error, origin.path, origin.line, _("nothing on this line has a fix"));
    return NULL;
  }
  g_autofree char *step_name = g_strdup_printf(_("Fix: %s"), fix.label);
  KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
  carry_out(transaction, document, mentions, fix);
  kiln_transaction_commit(transaction);
  return g_strdup(fix.label);
}

static gboolean fix_problem(KilnCall *call, GError **error)
{
  KilnOrigin origin = {g_intern_string(call->arguments[0].text), (int)call->arguments[1].number};
  const char *message = call->arguments[2].text;
  call->result = kiln_fix_apply(call->project, origin, *message != '\0' ? message : NULL, error);
  return call->result != NULL;
}

static const KilnField parameters[] = {
    {"file", N_("File"), KILN_FIELD_TEXT, .help = N_("The path that the problem names")},
    {"line", N_("Line"), KILN_FIELD_INTEGER, "1", 1, G_MAXINT, .help = N_("The line that it names")},
    {"message", N_("Text"), KILN_FIELD_TEXT, .help = N_("Its text, which matters if the line has several")},
};

const KilnCommand kiln_fix_commands[] = {
    {"fix-problem", N_("Fix Problem"),
     N_("Apply the fix that the Problems pane offers, and return its label"), .section = KILN_SECTION_PROJECT,
     .is_unlisted = TRUE, .needs_no_map = TRUE, .parameters = parameters,
     .n_parameters = G_N_ELEMENTS(parameters), .run = fix_problem},
    {NULL},
};
