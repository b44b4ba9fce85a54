#include "runtime/gui/vocabulary.h"

#include "shared/base/messages.h"

const KilnWidgetInfo kiln_widget_kinds[KILN_N_WIDGET_KINDS] = {
    [KILN_WIDGET_PAGE] = {"Page", N_("The root of a page."), TRUE},
    [KILN_WIDGET_PANEL] = {"Panel", N_("A container with a background."), TRUE},
    [KILN_WIDGET_GROUP] = {"Group", N_("A container with no look, whose children are anchored."), TRUE},
    [KILN_WIDGET_ROW] = {"Row", N_("Children from left to right."), TRUE},
    [KILN_WIDGET_COLUMN] = {"Column", N_("Children from top to bottom."), TRUE},
    [KILN_WIDGET_GRID] = {"Grid", N_("Children in equal cells."), TRUE},
    [KILN_WIDGET_SCROLL] = {"Scroll", N_("A column that scrolls."), TRUE},
    [KILN_WIDGET_LIST] = {"List", N_("A column that scrolls, of which one row is selected."), TRUE},
    [KILN_WIDGET_LABEL] = {"Label", N_("Text, which may wrap and hold markup.")},
    [KILN_WIDGET_IMAGE] = {"Image", N_("A picture, plain or in nine slices."), TRUE},
    [KILN_WIDGET_ANIMATION] = {"Animation", N_("A picture cut into frames, which play in turn.")},
    [KILN_WIDGET_BUTTON] = {"Button", N_("Text, an icon or other widgets to click."), TRUE},
    [KILN_WIDGET_TOGGLE] = {"Toggle", N_("A switch that is on or off.")},
    [KILN_WIDGET_SLIDER] = {"Slider", N_("A number in a range.")},
    [KILN_WIDGET_CHOICE] = {"Choice", N_("One of several options.")},
    [KILN_WIDGET_ENTRY] = {"Entry", N_("A line of text to type.")},
    [KILN_WIDGET_PROGRESS] = {"Progress", N_("A bar that fills.")},
    [KILN_WIDGET_MINIMAP] = {"Minimap", N_("The map from above."), TRUE},
    [KILN_WIDGET_MODEL] = {"Model", N_("An actor or a template in 3D.")},
    [KILN_WIDGET_VIDEO] = {"Video", N_("An Ogg Theora film.")},
    [KILN_WIDGET_INCLUDE] = {"Include", N_("Another page, in place.")},
    [KILN_WIDGET_OPTION] = {"Option", N_("One value of a Choice.")},
    [KILN_WIDGET_PROTOTYPE] = {"Prototype", N_("A part that is not shown until Lua adds a copy of it."),
                               TRUE},
};

const char *const kiln_gui_group_labels[KILN_N_GUI_GROUPS] = {
    N_("Widget"), N_("Content"), N_("Position"), N_("Layout"), N_("Text"), N_("Look"), N_("Events")};

const char *const kiln_widget_state_names[KILN_N_WIDGET_STATES] = {"Style", "Checked", "Focused",
                                                                   "Hover", "Pressed", "Disabled"};

int kiln_widget_kind_find(const char *name)
{
  for (int kind = 0; kind < KILN_N_WIDGET_KINDS; kind++)
    if (g_ascii_strcasecmp(kiln_widget_kinds[kind].name, name) == 0)
      return kind;
  return -1;
}

int kiln_widget_state_find(const char *name)
{
  for (int state = 0; state < KILN_N_WIDGET_STATES; state++)
    if (g_ascii_strcasecmp(kiln_widget_state_names[state], name) == 0)
      return state;
  return -1;
}

static gboolean is_offered(int kind, KilnGuiAttribute attribute)
{
  if (kind < 0)
    return (kiln_gui_attributes[attribute].flags & KILN_GUI_IS_STYLED) != 0;
  return kiln_widget_kind_has(kind, attribute);
}

static int find_attribute(int kind, const char *name)
{
  for (int attribute = 0; attribute < KILN_N_GUI_ATTRIBUTES; attribute++)
    if (is_offered(kind, attribute) && strcmp(kiln_gui_attributes[attribute].name, name) == 0)
      return attribute;
  return -1;
}

int kiln_gui_attribute_find(KilnWidgetKind kind, const char *name)
{
  return find_attribute((int)kind, name);
}

int kiln_gui_attribute_find_styled(const char *name)
{
  return find_attribute(-1, name);
}

gboolean kiln_widget_kind_accepts(KilnWidgetKind parent, KilnWidgetKind child)
{
  if (child == KILN_WIDGET_OPTION)
    return parent == KILN_WIDGET_CHOICE;
  if (child == KILN_WIDGET_PROTOTYPE)
    return parent == KILN_WIDGET_PAGE;
  return child != KILN_WIDGET_PAGE && kiln_widget_kinds[parent].holds_widgets;
}

enum {
  LONGEST_NAME = 32,
  MOST_SLIPS = 2
};

/* Letters to add, drop or change, to turn one into the other. */
static int count_slips(const char *written, const char *known)
{
  int length = (int)strlen(known), row[LONGEST_NAME + 1] = {0};
  if (length > LONGEST_NAME || strlen(written) > LONGEST_NAME)
    return G_MAXINT;
  for (int j = 0; j <= length; j++)
    row[j] = j;
  for (int i = 0; written[i] != '\0'; i++) {
    int diagonal = row[0]++;
    for (int j = 1; j <= length; j++) {
      int changed = diagonal + (g_ascii_tolower(written[i]) != g_ascii_tolower(known[j - 1]));
      diagonal = row[j];
      row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

typedef struct {
  const char *name;
  int slips;
} Guess;

static void consider(Guess *guess, const char *written, const char *known)
{
  int slips = count_slips(written, known);
  if (slips <= MOST_SLIPS && slips < (int)strlen(known) && (guess->name == NULL || slips < guess->slips))
    *guess = (Guess){known, slips};
}

static char *add_guess(const char *complaint, Guess guess)
{
  if (guess.name == NULL)
    return g_strdup(complaint);
  return g_strdup_printf(_("%s; did you mean “%s”?"), complaint, guess.name);
}

char *kiln_widget_kind_dup_complaint(const char *name)
{
  Guess guess = {0};
  for (int kind = 0; kind < KILN_N_WIDGET_KINDS; kind++)
    consider(&guess, name, kiln_widget_kinds[kind].name);
  g_autofree char *complaint = g_strdup_printf(_("there is no widget called “%s”"), name);
  return add_guess(complaint, guess);
}

char *kiln_gui_attribute_dup_complaint(int kind, const char *name)
{
  Guess guess = {0};
  for (int attribute = 0; attribute < KILN_N_GUI_ATTRIBUTES; attribute++)
    if (is_offered(kind, attribute))
      consider(&guess, name, kiln_gui_attributes[attribute].name);
  g_autofree char *complaint =
      kind < 0 ? g_strdup_printf(_("a style cannot set “%s”"), name)
               : g_strdup_printf(_("<%s> has no “%s”"), kiln_widget_kinds[kind].name, name);
  return add_guess(complaint, guess);
}
