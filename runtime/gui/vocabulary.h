/* Each widget and each attribute, described once. Reading, checking, Lua's members, the designer, completion
 * and the reference all come from these tables. */
#pragma once
#include "shared/base/limits.h"
#include "shared/base/versions.h"
#include "shared/xml/xml.h"

enum {
  KILN_STANDARD_WIDTH = 1280, /* The units of the defaults, and of a game that sets none. */
  KILN_STANDARD_HEIGHT = 720
};

typedef enum {
  KILN_WIDGET_PAGE,
  KILN_WIDGET_PANEL,
  KILN_WIDGET_GROUP,
  KILN_WIDGET_ROW,
  KILN_WIDGET_COLUMN,
  KILN_WIDGET_GRID,
  KILN_WIDGET_SCROLL,
  KILN_WIDGET_LIST,
  KILN_WIDGET_LABEL,
  KILN_WIDGET_IMAGE,
  KILN_WIDGET_ANIMATION,
  KILN_WIDGET_BUTTON,
  KILN_WIDGET_TOGGLE,
  KILN_WIDGET_SLIDER,
  KILN_WIDGET_CHOICE,
  KILN_WIDGET_ENTRY,
  KILN_WIDGET_PROGRESS,
  KILN_WIDGET_MINIMAP,
  KILN_WIDGET_MODEL,
  KILN_WIDGET_VIDEO,
  KILN_WIDGET_INCLUDE,
  KILN_WIDGET_OPTION,
  KILN_WIDGET_PROTOTYPE,
  KILN_N_WIDGET_KINDS
} KilnWidgetKind;

typedef struct {
  const char *name; /* Of its element, and of its default style. */
  const char *help;
  gboolean holds_widgets;
} KilnWidgetInfo;

typedef enum {
  KILN_GUI_ID,
  KILN_GUI_STYLE,
  KILN_GUI_VISIBLE,
  KILN_GUI_ENABLED,
  KILN_GUI_TOOLTIP,
  KILN_GUI_NAME,
  KILN_GUI_TEXT,
  KILN_GUI_PLACEHOLDER,
  KILN_GUI_MAX_LENGTH,
  KILN_GUI_ICON,
  KILN_GUI_ICON_SIZE,
  KILN_GUI_CHECKED,
  KILN_GUI_VALUE,
  KILN_GUI_MIN,
  KILN_GUI_MAX,
  KILN_GUI_STEP,
  KILN_GUI_SHOW_VALUE,
  KILN_GUI_UNIT,
  KILN_GUI_CHOSEN,
  KILN_GUI_SELECTED,
  KILN_GUI_SCROLL,
  KILN_GUI_SHEET_COLUMNS,
  KILN_GUI_SHEET_ROWS,
  KILN_GUI_FRAMES,
  KILN_GUI_RATE,
  KILN_GUI_VIDEO,
  KILN_GUI_PLAYING,
  KILN_GUI_LOOP,
  KILN_GUI_TEMPLATE,
  KILN_GUI_ACTOR,
  KILN_GUI_ANIMATION,
  KILN_GUI_PLAYER,
  KILN_GUI_YAW,
  KILN_GUI_SPIN,
  KILN_GUI_ZOOM,
  KILN_GUI_PAGE,
  KILN_GUI_UNITS,
  KILN_GUI_FIT,
  KILN_GUI_NAVIGATION,
  KILN_GUI_FIRST_FOCUS,
  KILN_GUI_FADE_IN,
  KILN_GUI_BARS,
  KILN_GUI_ANCHOR,
  KILN_GUI_X,
  KILN_GUI_Y,
  KILN_GUI_WIDTH,
  KILN_GUI_HEIGHT,
  KILN_GUI_GROW,
  KILN_GUI_MARGIN,
  KILN_GUI_MIN_WIDTH,
  KILN_GUI_MAX_WIDTH,
  KILN_GUI_MIN_HEIGHT,
  KILN_GUI_MAX_HEIGHT,
  KILN_GUI_FLOATING,
  KILN_GUI_LAYOUT,
  KILN_GUI_PADDING,
  KILN_GUI_GAP,
  KILN_GUI_ALIGN,
  KILN_GUI_JUSTIFY,
  KILN_GUI_COLUMNS,
  KILN_GUI_CELL_WIDTH,
  KILN_GUI_CELL_HEIGHT,
  KILN_GUI_CLIP,
  KILN_GUI_FONT,
  KILN_GUI_TEXT_SIZE,
  KILN_GUI_TEXT_COLOUR,
  KILN_GUI_TEXT_SHADOW,
  KILN_GUI_BOLD,
  KILN_GUI_TEXT_ALIGN,
  KILN_GUI_WRAP,
  KILN_GUI_MARKUP,
  KILN_GUI_TRANSLATE,
  KILN_GUI_FILL,
  KILN_GUI_FILL_BOTTOM,
  KILN_GUI_RADIUS,
  KILN_GUI_OUTLINE,
  KILN_GUI_OUTLINE_WIDTH,
  KILN_GUI_PICTURE,
  KILN_GUI_TINT,
  KILN_GUI_SCALING,
  KILN_GUI_SLICE,
  KILN_GUI_SLICE_SCALE,
  KILN_GUI_ACCENT,
  KILN_GUI_TRACK,
  KILN_GUI_BRIGHTNESS,
  KILN_GUI_OPACITY,
  KILN_GUI_POINTER,
  KILN_GUI_FOCUSABLE,
  KILN_GUI_CLICK_SOUND,
  KILN_GUI_HOVER_SOUND,
  KILN_GUI_ON_CLICK,
  KILN_GUI_ON_RIGHT_CLICK,
  KILN_GUI_ON_DRAG,
  KILN_GUI_ON_CHANGE,
  KILN_GUI_ON_ACTIVATE,
  KILN_GUI_ON_SUBMIT,
  KILN_GUI_ON_END,
  KILN_GUI_ON_ENTER,
  KILN_GUI_ON_LEAVE,
  KILN_GUI_ON_BACK,
  KILN_N_GUI_ATTRIBUTES
} KilnGuiAttribute;

typedef enum {
  KILN_GUI_TYPE_BOOLEAN,
  KILN_GUI_TYPE_INTEGER,
  KILN_GUI_TYPE_NUMBER,
  KILN_GUI_TYPE_LENGTH, /* In units. */
  KILN_GUI_TYPE_SIZE,   /* A length, a percentage, "fill" or "auto". */
  KILN_GUI_TYPE_INSETS, /* Top, right, bottom and left. */
  KILN_GUI_TYPE_PAIR,
  KILN_GUI_TYPE_COLOUR,
  KILN_GUI_TYPE_CHOICE,
  KILN_GUI_TYPE_TEXT, /* This and those after it are kept as text. */
  KILN_GUI_TYPE_NAME,
  KILN_GUI_TYPE_STYLE,
  KILN_GUI_TYPE_FILE,
  KILN_GUI_TYPE_FONT,
  KILN_GUI_TYPE_SOUND,
  KILN_GUI_TYPE_HANDLER
} KilnGuiType;

typedef enum {
  KILN_GUI_GROUP_WIDGET,
  KILN_GUI_GROUP_CONTENT,
  KILN_GUI_GROUP_PLACE,
  KILN_GUI_GROUP_LAYOUT,
  KILN_GUI_GROUP_TEXT,
  KILN_GUI_GROUP_LOOK,
  KILN_GUI_GROUP_EVENTS,
  KILN_N_GUI_GROUPS
} KilnGuiGroup;

typedef enum {
  KILN_GUI_IS_STYLED = 1 << 0,    /* A style may set it. */
  KILN_GUI_IS_LAYOUT = 1 << 1,    /* A change may move or resize something. */
  KILN_GUI_IS_INHERITED = 1 << 2, /* Where nothing sets it, it is the parent's. */
  KILN_GUI_IS_TRANSLATED = 1 << 3,
  KILN_GUI_IS_FIXED = 1 << 4 /* It is read when the page loads, so Lua cannot set it. */
} KilnGuiFlags;

/* The label and the help are to be translated. */
typedef struct {
  const char *name, *label;
  KilnGuiType type;
  const char *initial; /* As XML would have it; "" for none. */
  guint32 kinds;       /* A bit for each KilnWidgetKind that has it. */
  KilnGuiGroup group;
  KilnGuiFlags flags;
  const char *help;
  double min, max;
  const char *const *words; /* Of a choice; NULL-terminated. */
  const char *folder;       /* That a file is named from. */
  const char *extension;    /* That a file's name leaves out, or NULL. */
} KilnGuiAttributeInfo;

/* The words of the choices, in their order. An anchor is its column plus three times its row. */
typedef enum {
  KILN_LAYOUT_FREE,
  KILN_LAYOUT_ROW,
  KILN_LAYOUT_COLUMN,
  KILN_LAYOUT_GRID
} KilnLayout;

typedef enum {
  KILN_LINE_START,
  KILN_LINE_CENTRE,
  KILN_LINE_END,
  KILN_LINE_WHOLE /* "stretch" or "spread". */
} KilnLinePlace;

typedef enum {
  KILN_SCALING_STRETCH,
  KILN_SCALING_CONTAIN,
  KILN_SCALING_COVER
} KilnScaling;

typedef enum {
  KILN_FIT_GAME,
  KILN_FIT_EXPAND,
  KILN_FIT_LETTERBOX
} KilnFit;

typedef enum {
  KILN_POINTER_USE_AUTO,
  KILN_POINTER_USE_BLOCK,
  KILN_POINTER_USE_PASS
} KilnPointerUse;

/* A later one wins over an earlier one. */
typedef enum {
  KILN_STATE_NORMAL,
  KILN_STATE_CHECKED,
  KILN_STATE_FOCUSED,
  KILN_STATE_HOVER,
  KILN_STATE_PRESSED,
  KILN_STATE_DISABLED,
  KILN_N_WIDGET_STATES
} KilnWidgetState;

extern const KilnWidgetInfo kiln_widget_kinds[KILN_N_WIDGET_KINDS];
extern const KilnGuiAttributeInfo kiln_gui_attributes[KILN_N_GUI_ATTRIBUTES];
extern const char *const kiln_gui_group_labels[KILN_N_GUI_GROUPS];

/* Of the elements within a style. The normal state's is "Style". */
extern const char *const kiln_widget_state_names[KILN_N_WIDGET_STATES];

/* Each gives −1 if there is none. */
int kiln_widget_kind_find(const char *name);
int kiln_widget_state_find(const char *name);
int kiln_gui_attribute_find(KilnWidgetKind kind, const char *name);
int kiln_gui_attribute_find_styled(const char *name);

static inline gboolean kiln_widget_kind_has(KilnWidgetKind kind, KilnGuiAttribute attribute)
{
  return (kiln_gui_attributes[attribute].kinds >> kind) & 1;
}

/* Words to show keep the space around them. `value` is as kiln_xml_untrim() takes it. */
static inline const char *kiln_gui_attribute_get_written(KilnGuiAttribute attribute, const char *value)
{
  return kiln_gui_attributes[attribute].type == KILN_GUI_TYPE_TEXT ? kiln_xml_untrim(value) : value;
}

gboolean kiln_widget_kind_accepts(KilnWidgetKind parent, KilnWidgetKind child);

/* What to tell someone who wrote `name`, with the nearest name that exists if one is near. A `kind` of −1
 * stands for a style. */
char *kiln_widget_kind_dup_complaint(const char *name);
char *kiln_gui_attribute_dup_complaint(int kind, const char *name);
