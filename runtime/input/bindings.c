#include "runtime/input/bindings.h"

#include "shared/base/number.h"
#include "shared/xml/xml.h"

typedef struct {
  KilnBindings *bindings;
  const KilnXml *xml;
  KilnProblems *problems;
} Reading;

gboolean kiln_controls_parse(const char *text, KilnControls *controls, GError **error)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
  KilnControls read = {0};
  for (char **word = words; *word != NULL; word++) {
    if (**word == '\0')
      continue;
    if (read.count == KILN_MAX_BINDINGS)
      return kiln_fail(error, NULL, 0, _("a command can have at most %d controls"), KILN_MAX_BINDINGS);
    if (!kiln_control_parse(*word, &read.each[read.count++], error))
      return FALSE;
  }
  *controls = read;
  return TRUE;
}

KilnInputCommand *kiln_bindings_find_command(const KilnBindings *bindings, const char *name)
{
  for (guint i = 0; i < bindings->commands->len; i++)
    if (g_array_index(bindings->commands, KilnInputCommand, i).name == name)
      return &g_array_index(bindings->commands, KilnInputCommand, i);
  return NULL;
}

KilnInputAxis *kiln_bindings_find_axis(const KilnBindings *bindings, const char *name)
{
  for (guint i = 0; i < bindings->axes->len; i++)
    if (g_array_index(bindings->axes, KilnInputAxis, i).name == name)
      return &g_array_index(bindings->axes, KilnInputAxis, i);
  return NULL;
}

/* Interned and trimmed; NULL if it is absent or empty. */
static const char *read_text(const Reading *reading, KilnNode node, const char *attribute)
{
  const char *value = kiln_xml_attribute(reading->xml, node, attribute);
  g_autofree char *text = g_strstrip(g_strdup(value != NULL ? value : ""));
  return *text != '\0' ? g_intern_string(text) : NULL;
}

/* The first `n_required` of `known` must be there. */
static gboolean check_attributes(const Reading *reading, KilnNode node, const char *const *known,
                                 int n_required)
{
  KilnOrigin origin = kiln_xml_origin(reading->xml, node);
  const char *element = kiln_xml_name(reading->xml, node), *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(reading->xml, node, &name, &value))
    if (!g_strv_contains(known, name))
      kiln_problems_add(reading->problems, KILN_SEVERITY_WARNING, origin, _("<%s> has no attribute “%s”"),
                        element, name);
  for (int i = 0; i < n_required; i++) {
    if (read_text(reading, node, known[i]) != NULL)
      continue;
    kiln_problems_add(reading->problems, KILN_SEVERITY_ERROR, origin, _("<%s> needs the attribute “%s”"),
                      element, known[i]);
    return FALSE;
  }
  return TRUE;
}

static void read_command(const Reading *reading, KilnNode node, const char *context)
{
  if (!check_attributes(reading, node, (const char *[]){"name", "label", "bind", "repeats", NULL}, 1))
    return;
  KilnOrigin origin = kiln_xml_origin(reading->xml, node);
  KilnInputCommand command = {read_text(reading, node, "name"), context, read_text(reading, node, "label")};
  const char *controls = read_text(reading, node, "bind"), *repeats = read_text(reading, node, "repeats");
  g_autoptr(GError) error = NULL;
  if (controls != NULL && !kiln_controls_parse(controls, &command.defaults, &error))
    kiln_problems_add(reading->problems, KILN_SEVERITY_ERROR, origin, "%s", error->message);
  if (repeats != NULL && !kiln_boolean_parse(repeats, &command.repeats))
    kiln_problems_add(reading->problems, KILN_SEVERITY_ERROR, origin, _("“%s” is neither true nor false"),
                      repeats);
  command.controls = command.defaults;

  KilnInputCommand *earlier = kiln_bindings_find_command(reading->bindings, command.name);
  if (earlier != NULL)
    *earlier = command;
  else
    g_array_append_val(reading->bindings->commands, command);
}

static void read_axis(const Reading *reading, KilnNode node)
{
  if (!check_attributes(reading, node, (const char *[]){"name", "negative", "positive", NULL}, 3))
    return;
  KilnInputAxis axis = {read_text(reading, node, "name"), read_text(reading, node, "negative"),
                        read_text(reading, node, "positive"), kiln_xml_origin(reading->xml, node)};
  KilnInputAxis *earlier = kiln_bindings_find_axis(reading->bindings, axis.name);
  if (earlier != NULL)
    *earlier = axis;
  else
    g_array_append_val(reading->bindings->axes, axis);
}

static void refuse_element(const Reading *reading, KilnNode node, const char *expected)
{
  kiln_problems_add(reading->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(reading->xml, node),
                    _("expected %s, not <%s>"), expected, kiln_xml_name(reading->xml, node));
}

static void read_context(const Reading *reading, KilnNode node)
{
  if (!check_attributes(reading, node, (const char *[]){"name", "label", NULL}, 1))
    return;
  const char *name = read_text(reading, node, "name"), *label = read_text(reading, node, "label");
  if (label != NULL || !g_hash_table_contains(reading->bindings->context_labels, name))
    g_hash_table_insert(reading->bindings->context_labels, (gpointer)name, (gpointer)label);
  KILN_XML_FOREACH (child, reading->xml, node) {
    if (kiln_xml_is(reading->xml, child, "Command"))
      read_command(reading, child, name);
    else if (kiln_xml_is(reading->xml, child, "Axis"))
      read_axis(reading, child);
    else
      refuse_element(reading, child, _("<Command> or <Axis>"));
  }
}

static void read_file(KilnBindings *bindings, KilnVfs *vfs, const char *path, KilnProblems *problems)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "Input", &error);
  if (xml == NULL || !kiln_xml_expect_version(xml, "version", KILN_INPUT_FORMAT, &error)) {
    kiln_problems_add_error(problems, error, (KilnOrigin){g_intern_string(path)});
    return;
  }
  Reading reading = {bindings, xml, problems};
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml)) {
    if (kiln_xml_is(xml, child, "Context"))
      read_context(&reading, child);
    else
      refuse_element(&reading, child, "<Context>");
  }
}

static void check_axes(const KilnBindings *bindings, KilnProblems *problems)
{
  for (guint i = 0; i < bindings->axes->len; i++) {
    const KilnInputAxis *axis = &g_array_index(bindings->axes, KilnInputAxis, i);
    const char *ends[] = {axis->negative, axis->positive};
    for (gsize end = 0; end < G_N_ELEMENTS(ends); end++)
      if (kiln_bindings_find_command(bindings, ends[end]) == NULL)
        kiln_problems_add(problems, KILN_SEVERITY_ERROR, axis->origin, _("there is no command called “%s”"),
                          ends[end]);
  }
}

KilnBindings *kiln_bindings_load(KilnVfs *vfs, KilnProblems *problems)
{
  KilnBindings *bindings = g_new(KilnBindings, 1);
  *bindings = (KilnBindings){g_array_new(FALSE, FALSE, sizeof(KilnInputCommand)),
                             g_array_new(FALSE, FALSE, sizeof(KilnInputAxis)), g_hash_table_new(NULL, NULL)};
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_INPUT_FOLDER, ".xml");
  for (guint mod = 0; mod < kiln_vfs_count_mods(vfs); mod++)
    for (guint i = 0; i < paths->len; i++)
      if (kiln_vfs_find(vfs, paths->pdata[i]) == (int)mod)
        read_file(bindings, vfs, paths->pdata[i], problems);
  check_axes(bindings, problems);
  return bindings;
}

void kiln_bindings_free(KilnBindings *bindings)
{
  if (bindings == NULL)
    return;
  g_array_unref(bindings->commands);
  g_array_unref(bindings->axes);
  g_hash_table_unref(bindings->context_labels);
  g_free(bindings);
}
