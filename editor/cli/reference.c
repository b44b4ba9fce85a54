/* kiln reference: a manual page for a project's components, from their descriptions. */
#include "editor/gui/reference.h"
#include "editor/cli/cli.h"
#include "runtime/sim/world.h"

static void print_names(const char *heading, const char *const *names)
{
  if (names == NULL)
    return;
  g_autofree char *joined = g_strjoinv("`, `", (char **)names);
  g_print(" %s `%s`.", heading, joined);
}

static char *dup_type(const KilnField *field)
{
  if (field->subject != KILN_NAMES_NOTHING)
    return g_strdup(field->subject == KILN_NAMES_TEMPLATE ? "template" : "entity");
  if (field->type == KILN_FIELD_CHOICE)
    return g_strjoinv(", ", (char **)field->choices);
  if (field->type == KILN_FIELD_FILE)
    return g_strdup_printf(_("file in %s"), field->folder);
  return g_strdup(field->unit != NULL ? field->unit : kiln_field_type_names[field->type]);
}

/* `prefix` leads to the element that holds the fields. */
static void print_fields(const KilnField *fields, guint count, const char *prefix)
{
  for (const KilnField *field = fields; field < fields + count; field++) {
    g_autofree char *type = dup_type(field);
    g_print("| `%s%s` | %s | %s | %s |\n", prefix, field->key, type, kiln_field_get_initial(field),
            field->help != NULL ? _(field->help) : "");
  }
}

static void print_signatures(const KilnSignature *signatures, const char *verb)
{
  for (const KilnSignature *each = signatures; each != NULL && each->name != NULL; each++) {
    g_print("%s- %s `%s(", each == signatures ? "\n" : "", verb, each->name);
    for (guint i = 0; i < each->n_arguments; i++)
      g_print("%s%s", i > 0 ? ", " : "", each->arguments[i].key);
    g_print(")`%s%s.\n", each->help != NULL ? ": " : "", each->help != NULL ? each->help : "");
  }
}

static void print_component(const KilnDescription *description)
{
  g_print("\n## %s\n\n", description->name);
  if (description->help != NULL)
    g_print("%s. ", _(description->help));
  g_print("%s", description->script != NULL ? _("Written in Lua.") : _("Native."));
  print_names(_("Sends"), description->messages);
  print_names(_("Offers"), description->actions);
  g_print("\n");
  print_signatures(description->message_signatures, _("Sends"));
  print_signatures(description->action_signatures, _("Offers"));
  if (description->n_fields + description->n_entry_fields == 0)
    return;

  g_autofree char *entry = g_strconcat(description->entry_group != NULL ? description->entry_group : "",
                                       description->entry_group != NULL ? "/" : "", "NAME/", NULL);
  g_print("\n%s\n|---|---|---|---|\n", _("| Field | Holds | Default | Meaning |"));
  print_fields(description->fields, description->n_fields, "");
  print_fields(description->entry_fields, description->n_entry_fields, entry);
}

int kiln_cli_reference(int argc, char **argv)
{
  gboolean wants_widgets = FALSE;
  const GOptionEntry entries[] = {
      {"widgets", 0, 0, G_OPTION_ARG_NONE, &wants_widgets,
       _("Describe the widgets of pages, with no PROJECT")},
      {NULL},
  };
  g_autoptr(GOptionContext) context =
      kiln_cli_context_new("reference", "PROJECT", _("Describes every component in Markdown."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 0, 1))
    return KILN_EXIT_USAGE;
  if (wants_widgets == (argc > 1))
    return kiln_cli_wrong_call(_("reference needs either PROJECT or --widgets"));
  if (wants_widgets) {
    g_autofree char *page = kiln_widgets_dup_reference();
    g_print("%s", page);
    return 0;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnWorld) world = kiln_world_new(&(KilnWorldDesc){.vfs = project->vfs, .problems = problems});
  const GPtrArray *descriptions = kiln_world_get_descriptions(world);
  g_print("%s", _("# Components\n\n"
                  "`kiln reference` writes this page from the components' own descriptions. A field "
                  "`Circle/@radius` is the\n"
                  "attribute in `<Circle radius=\"1\"/>`. `NAME` stands for any number of elements, named as "
                  "you like.\n"));
  for (guint i = 0; i < descriptions->len; i++)
    print_component(descriptions->pdata[i]);
  return kiln_cli_report_problems(problems);
}
