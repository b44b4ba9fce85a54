#include "editor/gui/reference.h"

#include "runtime/gui/vocabulary.h"
#include "shared/base/number.h"

#include "shared/base/messages.h"

#define LEAST_UNSPOKEN_LIMIT 1000

static void add_type(GString *page, const KilnGuiAttributeInfo *info)
{
  static const char *const names[] = {
      [KILN_GUI_TYPE_BOOLEAN] = "true, false",  [KILN_GUI_TYPE_INTEGER] = N_("whole number"),
      [KILN_GUI_TYPE_NUMBER] = N_("number"),    [KILN_GUI_TYPE_LENGTH] = N_("units"),
      [KILN_GUI_TYPE_SIZE] = N_("size"),        [KILN_GUI_TYPE_INSETS] = N_("sides"),
      [KILN_GUI_TYPE_PAIR] = N_("two numbers"), [KILN_GUI_TYPE_COLOUR] = N_("colour"),
      [KILN_GUI_TYPE_TEXT] = N_("text"),        [KILN_GUI_TYPE_NAME] = N_("name"),
      [KILN_GUI_TYPE_STYLE] = N_("style"),      [KILN_GUI_TYPE_FONT] = N_("font"),
      [KILN_GUI_TYPE_SOUND] = N_("sound"),      [KILN_GUI_TYPE_HANDLER] = N_("function"),
  };
  g_autofree char *words = info->words != NULL ? g_strjoinv(", ", (char **)info->words) : NULL;
  if (info->type == KILN_GUI_TYPE_FILE)
    g_string_append_printf(page, _("file in %s"), info->folder);
  else
    g_string_append(page, words != NULL ? words : _(names[info->type]));
  if (info->min < info->max && info->max < LEAST_UNSPOKEN_LIMIT)
    g_string_append_printf(page, _(", %s to %s"), kiln_number_format(info->min).text,
                           kiln_number_format(info->max).text);
}

static void add_kinds(GString *page, KilnGuiAttribute attribute)
{
  const int n_shown_kinds = KILN_WIDGET_OPTION;
  int count = 0;
  for (int kind = 0; kind < n_shown_kinds; kind++)
    count += kiln_widget_kind_has(kind, attribute);
  if (count >= n_shown_kinds - 1) {
    g_string_append(page, count == n_shown_kinds ? _("All") : _("All but Page"));
    return;
  }
  const char *separator = "";
  for (int kind = 0; kind < KILN_N_WIDGET_KINDS; kind++)
    if (kiln_widget_kind_has(kind, attribute)) {
      g_string_append_printf(page, "%s%s", separator, kiln_widget_kinds[kind].name);
      separator = ", ";
    }
}

char *kiln_widgets_dup_reference(void)
{
  GString *page = g_string_new(_("# Widget reference\n\n"
                                 "`kiln reference --widgets` writes this page from the widgets' own "
                                 "descriptions. [Pages and styles](gui.md) explains the rules.\n"
                                 "A style may set the attributes marked †, and the built-in styles change "
                                 "some defaults for some widgets.\n\n"
                                 "| Widget | Is |\n|---|---|\n"));
  for (int kind = 0; kind < KILN_N_WIDGET_KINDS; kind++)
    g_string_append_printf(page, "| `%s` | %s |\n", kiln_widget_kinds[kind].name,
                           _(kiln_widget_kinds[kind].help));

  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    const KilnGuiAttributeInfo *info = &kiln_gui_attributes[i];
    if (i == 0 || info->group != info[-1].group)
      g_string_append_printf(page, "\n## %s\n\n%s\n|---|---|---|---|---|\n",
                             _(kiln_gui_group_labels[info->group]),
                             _("| Attribute | Of | Holds | Default | Meaning |"));
    g_string_append_printf(page, "| `%s`%s | ", info->name, (info->flags & KILN_GUI_IS_STYLED) ? " †" : "");
    add_kinds(page, i);
    g_string_append(page, " | ");
    add_type(page, info);
    g_string_append_printf(page, " | %s | %s |\n", info->initial, _(info->help));
  }
  return g_string_free(page, FALSE);
}
