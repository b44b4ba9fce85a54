/* One node of a page: its attributes, as it and its styles set them, and where layout has put it. */
#pragma once
#include "runtime/gui/page.h"
#include "runtime/gui/value.h"
#include "shared/xml/xml.h"

typedef struct KilnWidget KilnWidget;

struct KilnWidget {
  KilnWidgetKind kind;
  KilnPage *page; /* NULL once it has been removed. */
  KilnWidget *parent;
  guint index; /* Among its parent's children. */
  GPtrArray *children;
  KilnOrigin origin;
  KilnNode node; /* In the page's own file; 0 if it came from elsewhere. */

  KilnGuiValue *own[KILN_N_GUI_ATTRIBUTES];          /* What XML or Lua has set, or NULL. */
  const KilnGuiValue *values[KILN_N_GUI_ATTRIBUTES]; /* What holds now. */
  guint states;                                      /* A bit for each KilnWidgetState. */
  guint feigned_states;                              /* Those that the designer shows it in. */
  gpointer memory;                                   /* Its behaviour's. */

  /* In pixels. A measure is negative until it is known. */
  KilnArea box;
  float natural_width;
  float measured_for_width, natural_height;
  float slot;     /* Its length along its parent's line, while that is shared out. */
  float overflow; /* How far it can scroll. */
};

/* NULL past the last. */
static inline KilnWidget *kiln_widget_get_child(const KilnWidget *widget, guint index)
{
  return index < widget->children->len ? widget->children->pdata[index] : NULL;
}

#define KILN_WIDGET_FOREACH(child, widget)                                                                   \
  for (KilnWidget * (child) = kiln_widget_get_child(widget, 0); (child) != NULL;                             \
       (child) = kiln_widget_get_child(widget, (child)->index + 1))

/* It has no parent yet. */
KilnWidget *kiln_widget_new(KilnPage *page, KilnWidgetKind kind, KilnOrigin origin);
KilnWidget *kiln_widget_ref(KilnWidget *widget);
void kiln_widget_unref(KilnWidget *widget);

/* Takes `child`. */
void kiln_widget_append(KilnWidget *widget, KilnWidget *child);

/* Ends it and its descendants, and drops the reference that its parent, or else its maker, holds. */
void kiln_widget_remove(KilnWidget *widget);
void kiln_widget_truncate(KilnWidget *widget, guint n_children);

/* Appends a copy of `original` and its descendants. */
KilnWidget *kiln_widget_append_copy(KilnWidget *widget, const KilnWidget *original);

/* Whether that many more widgets, in that many levels, may go into it. */
gboolean kiln_widget_has_room(const KilnWidget *widget, guint count, guint levels);
guint kiln_widget_count_all(const KilnWidget *widget);
guint kiln_widget_count_levels(const KilnWidget *widget);

/* The first descendant with that id, or NULL. */
KilnWidget *kiln_widget_find(const KilnWidget *widget, const char *id);
gboolean kiln_widget_is_within(const KilnWidget *widget, const KilnWidget *ancestor);

/* Copies `value`; NULL leaves the attribute to the style. TRUE if that is a change. */
gboolean kiln_widget_set(KilnWidget *widget, KilnGuiAttribute attribute, const KilnGuiValue *value);

/* A length is in the page's units. */
gboolean kiln_widget_set_number(KilnWidget *widget, KilnGuiAttribute attribute, double number);
gboolean kiln_widget_set_text(KilnWidget *widget, KilnGuiAttribute attribute, const char *text);

/* Works out its state and its values again, and those of its descendants. */
void kiln_widget_restyle(KilnWidget *widget);

/* What each attribute would be if the widget did not set it. */
void kiln_widget_find_inherited(const KilnWidget *widget, const KilnGuiValue **values);

/* It will be measured again, and the page laid out. */
void kiln_widget_invalidate(KilnWidget *widget);

static inline double kiln_widget_get_number(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  return widget->values[attribute]->numbers[0];
}

/* Of an integer, a choice or a boolean. */
static inline int kiln_widget_get(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  return (int)widget->values[attribute]->numbers[0];
}

static inline const char *kiln_widget_get_text(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  return widget->values[attribute]->text;
}

static inline gboolean kiln_widget_has_text(const KilnWidget *widget, KilnGuiAttribute attribute)
{
  return widget->values[attribute]->text[0] != '\0';
}

static inline gboolean kiln_widget_is(const KilnWidget *widget, KilnWidgetState state)
{
  return (widget->states >> state) & 1;
}

typedef struct {
  float top, right, bottom, left;
} KilnInsets;

/* In pixels. */
float kiln_widget_get_length(const KilnWidget *widget, KilnGuiAttribute attribute);
KilnInsets kiln_widget_get_insets(const KilnWidget *widget, KilnGuiAttribute attribute);
KilnArea kiln_area_inset(KilnArea area, KilnInsets insets);

/* Its box, less the padding. */
KilnArea kiln_widget_get_inside(const KilnWidget *widget);

/* The part of its box that no ancestor clips away. */
KilnArea kiln_widget_get_shown_box(const KilnWidget *widget);

/* With its brightness. */
KilnColour kiln_widget_get_colour(const KilnWidget *widget, KilnGuiAttribute attribute);

/* In the player's language. Lent until the attribute or the language changes. */
const char *kiln_widget_get_words(const KilnWidget *widget, KilnGuiAttribute attribute);

/* Whether it takes part in layout, were its parent shown; and whether it and all above it do. */
gboolean kiln_widget_is_present(const KilnWidget *widget);
gboolean kiln_widget_is_shown(const KilnWidget *widget);
