#include "editor/plugins/plugin.h"

#include "editor/assets/kinds.h"
#include "editor/tools/paint-tool.h"
#include "shared/base/number.h"

enum {
  MAX_NAME_LENGTH = 64,
  MAX_FEATURES = 200,
  MAX_FIELDS = 100
};

const char *const kiln_feature_kind_names[KILN_N_FEATURE_KINDS] = {"command", "panel",    "tool",    "brush",
                                                                   "check",   "importer", "exporter"};

static gint n_failures;

const GError *kiln_plugin_get_failure(const KilnPlugin *plugin)
{
  return g_atomic_pointer_get((GError **)&plugin->failure);
}

void kiln_plugin_fail(KilnPlugin *plugin, const GError *error)
{
  GError *copy = g_error_copy(error);
  if (g_atomic_pointer_compare_and_exchange(&plugin->failure, NULL, copy))
    g_atomic_int_inc(&n_failures);
  else
    g_error_free(copy);
}

gboolean kiln_plugin_is_enabled(const KilnPlugin *plugin)
{
  return plugin->is_wanted && kiln_plugin_get_failure(plugin) == NULL;
}

guint kiln_plugin_count_failures(void)
{
  return g_atomic_int_get(&n_failures);
}

static gboolean is_made_of(const char *name, const char *characters)
{
  return name != NULL && g_ascii_islower(*name) && name[strspn(name, characters)] == '\0' &&
         strlen(name) <= MAX_NAME_LENGTH;
}

gboolean kiln_plugin_name_is_valid(const char *name)
{
  return is_made_of(name, G_CSET_a_2_z G_CSET_DIGITS "-");
}

static const char *intern_unless_empty(const char *text)
{
  return text != NULL && *text != '\0' ? g_intern_string(text) : NULL;
}

static gboolean has_feature(const KilnPlugin *plugin, const char *name)
{
  for (guint i = 0; i < plugin->features->len; i++)
    if (g_str_equal(((const KilnFeature *)plugin->features->pdata[i])->name, name))
      return TRUE;
  return FALSE;
}

static gboolean check_feature_name(const KilnPlugin *plugin, const char *name, GError **error)
{
  if (!kiln_plugin_name_is_valid(name))
    return kiln_fail(error, NULL, 0, _("“name” must be lower-case letters, digits and hyphens"));
  if (has_feature(plugin, name))
    return kiln_fail(error, NULL, 0, _("the plugin already has something called “%s”"), name);
  return plugin->features->len < MAX_FEATURES ||
         kiln_fail(error, NULL, 0, _("a plugin may declare at most %d things"), MAX_FEATURES);
}

KilnFeature *kiln_plugin_add_feature(KilnPlugin *plugin, KilnFeatureKind kind, const char *name,
                                     const char *label, GError **error)
{
  if (!check_feature_name(plugin, name, error))
    return NULL;
  g_autofree char *id = g_strconcat(plugin->name, ".", name, NULL);
  KilnFeature *feature = g_new(KilnFeature, 1);
  *feature = (KilnFeature){.kind = kind,
                           .plugin = plugin,
                           .name = g_intern_string(name),
                           .id = g_intern_string(id),
                           .label = g_intern_string(label != NULL && *label != '\0' ? label : name),
                           .options = g_ptr_array_new_null_terminated(1, NULL, TRUE),
                           .extensions = g_ptr_array_new_null_terminated(1, NULL, TRUE)};
  g_ptr_array_add(plugin->features, feature);
  return feature;
}

void kiln_feature_add_extension(KilnFeature *feature, const char *extension)
{
  g_autofree char *lower = g_ascii_strdown(extension + (*extension == '.'), -1);
  g_ptr_array_add(feature->extensions, (gpointer)g_intern_string(lower));
}

static gboolean check_ground(KilnVfs *vfs, const char *text, GError **error)
{
  return *text == '\0' || kiln_paint_check_ground(vfs, text, error);
}

gboolean kiln_field_names_ground(const KilnField *field)
{
  return g_strcmp0(field->folder, KILN_GROUND_FOLDER) == 0;
}

static gboolean set_type(KilnOption *option, const char *type, GError **error)
{
  static const struct {
    const char *name;
    KilnOption option;
  } types[] = {
      {"number", {.field.type = KILN_FIELD_NUMBER}},
      {"integer", {.field.type = KILN_FIELD_INTEGER}},
      {"boolean", {.field.type = KILN_FIELD_BOOLEAN}},
      {"text", {.field.type = KILN_FIELD_TEXT}},
      {"choice", {.field.type = KILN_FIELD_CHOICE}},
      {"height", {.field = {.type = KILN_FIELD_NUMBER, .unit = "m"}, .is_height = TRUE}},
      {"ground", {.field = {.type = KILN_FIELD_TEXT, .folder = KILN_GROUND_FOLDER}, .check = check_ground}},
      {"template", {.field = {.type = KILN_FIELD_TEXT, .subject = KILN_NAMES_TEMPLATE}}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
    if (g_str_equal(types[i].name, type)) {
      *option = types[i].option;
      return TRUE;
    }
  }
  return kiln_fail(error, NULL, 0, _("there is no type of field called “%s”"), type);
}

/* `fallback` stands in where `texts`, which may be NULL, has run out. It gives the length. */
static const char *const *intern_list(const char *const *texts, const char *const *fallback)
{
  guint count = g_strv_length((char **)fallback), n_given = texts != NULL ? g_strv_length((char **)texts) : 0;
  const char **list = g_new0(const char *, count + 1);
  for (guint i = 0; i < count; i++)
    list[i] = g_intern_string(i < n_given && *texts[i] != '\0' ? texts[i] : fallback[i]);
  return list;
}

static gboolean check_key(const KilnFeature *feature, const char *key, GError **error)
{
  if (!is_made_of(key, G_CSET_a_2_z G_CSET_DIGITS "_"))
    return kiln_fail(error, NULL, 0, _("a field's key must be lower-case letters, digits and underscores"));
  gboolean is_taken = g_str_equal(key, "map");
  KILN_FEATURE_FOREACH_OPTION(option, feature)
  is_taken |= g_str_equal((*option)->field.key, key);
  if (is_taken)
    return kiln_fail(error, NULL, 0, _("the key “%s” is taken"), key);
  return feature->options->len < MAX_FIELDS ||
         kiln_fail(error, NULL, 0, _("there may be at most %d fields"), MAX_FIELDS);
}

gboolean kiln_feature_add_field(KilnFeature *feature, const KilnPluginField *field, GError **error)
{
  KilnOption option;
  if (!check_key(feature, field->key, error) ||
      !set_type(&option, field->type != NULL ? field->type : "number", error))
    return FALSE;
  gboolean is_choice = option.field.type == KILN_FIELD_CHOICE;
  if (is_choice && (field->choices == NULL || field->choices[0] == NULL))
    return kiln_fail(error, NULL, 0, _("“%s” needs choices"), field->key);
  if (!isfinite(field->min) || !isfinite(field->max) || field->min > field->max)
    return kiln_fail(error, NULL, 0, _("the least value of “%s” is above its greatest"), field->key);

  option.field.key = g_intern_string(field->key);
  option.field.label =
      g_intern_string(field->label != NULL && *field->label != '\0' ? field->label : field->key);
  option.field.initial = g_intern_string(field->initial);
  option.field.min = field->min;
  option.field.max = field->max;
  option.field.help = intern_unless_empty(field->help);
  option.field.choices = field->choices;
  option.heading = intern_unless_empty(field->heading);
  if (field->unit != NULL)
    option.field.unit = intern_unless_empty(field->unit);
  if (field->initial == NULL && field->min < field->max && (field->min > 0 || field->max < 0))
    option.field.initial = g_intern_string(kiln_number_format(field->min).text);

  KilnValue initial;
  if (!kiln_field_parse(&option.field, kiln_field_get_initial(&option.field), &initial, error))
    return FALSE;
  option.field.choices = is_choice ? intern_list(NULL, field->choices) : NULL;
  option.choice_labels = is_choice ? intern_list(field->labels, field->choices) : NULL;
  g_ptr_array_add(feature->options, g_memdup2(&option, sizeof option));
  return TRUE;
}

static gboolean check_value(const KilnFeature *feature, KilnVfs *vfs, const char *key, const char *text,
                            GError **error)
{
  KilnValue value;
  KILN_FEATURE_FOREACH_OPTION(option, feature)
  if (g_str_equal((*option)->field.key, key))
    return kiln_field_parse(&(*option)->field, text, &value, error) &&
           ((*option)->check == NULL || (*option)->check(vfs, text, error));
  return kiln_fail(error, NULL, 0, _("%s has no parameter “%s”"), _(feature->label), key);
}

GHashTable *kiln_feature_dup_values(const KilnFeature *feature, KilnVfs *vfs, const char *const *arguments,
                                    GError **error)
{
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  KILN_FEATURE_FOREACH_OPTION(option, feature)
  g_hash_table_insert(values, g_strdup((*option)->field.key),
                      g_strdup(kiln_field_get_initial(&(*option)->field)));
  for (const char *const *pair = arguments; pair != NULL && pair[0] != NULL; pair += 2) {
    if (!check_value(feature, vfs, pair[0], pair[1], error))
      return NULL;
    g_hash_table_replace(values, g_strdup(pair[0]), g_strdup(pair[1]));
  }
  return g_steal_pointer(&values);
}

char *kiln_field_dup_text(const KilnField *field, KilnValue value)
{
  switch (field->type) {
  case KILN_FIELD_NUMBER:
  case KILN_FIELD_INTEGER:
    return g_strdup(kiln_number_format(value.number).text);
  case KILN_FIELD_BOOLEAN:
    return g_strdup(value.boolean ? "true" : "false");
  case KILN_FIELD_CHOICE:
    return g_strdup(field->choices[value.choice]);
  default:
    return g_strdup(value.text != NULL ? value.text : "");
  }
}

gboolean kiln_plugin_check_path(const char *path, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid(path, -1);
  gboolean is_plain = g_str_equal(shown, path) && kiln_path_is_safe(path) && !kiln_path_is_hidden(path) &&
                      strstr(path, "//") == NULL && strchr(path, '\\') == NULL &&
                      !g_str_has_suffix(path, "/");
  return is_plain || kiln_fail(error, NULL, 0, _("a plugin may not write to “%s”"), shown);
}

void kiln_feature_join_panel(KilnFeature *button, const KilnFeature *panel)
{
  g_ptr_array_unref(button->options);
  button->options = panel->options;
  button->panel = panel;
}
