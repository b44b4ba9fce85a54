#include "runtime/gui/kit.h"
#include "runtime/gui/vocabulary.h"
#include "shared/base/limits.h"

#define ON(kind) (1U << KILN_WIDGET_##kind)
#define SHOWN (((1U << KILN_N_WIDGET_KINDS) - 1) & ~(ON(OPTION) | ON(PROTOTYPE)))
#define PLACED (SHOWN & ~ON(PAGE))
#define BOXES (ON(PANEL) | ON(GROUP) | ON(ROW) | ON(COLUMN) | ON(GRID))
#define HOLDERS (BOXES | ON(PAGE) | ON(SCROLL) | ON(LIST) | ON(IMAGE) | ON(BUTTON) | ON(MINIMAP) | ON(INCLUDE))
#define RANGES (ON(SLIDER) | ON(PROGRESS))
#define CONTROLS (ON(BUTTON) | ON(TOGGLE) | ON(SLIDER) | ON(CHOICE) | ON(ENTRY) | ON(LIST) | ON(SCROLL))
#define CLICKABLE (BOXES | ON(PAGE) | ON(LABEL) | ON(IMAGE) | ON(ANIMATION) | ON(BUTTON) | ON(MINIMAP) | ON(MODEL) | ON(VIDEO))

#define STYLED KILN_GUI_IS_STYLED
#define LAYOUT KILN_GUI_IS_LAYOUT
#define INHERITED KILN_GUI_IS_INHERITED
#define TRANSLATED KILN_GUI_IS_TRANSLATED
#define FIXED KILN_GUI_IS_FIXED

#define FAR 100000 /* Units. */
#define HUGE_NUMBER 1e12

static const char *const anchors[] = {"top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right", NULL};
static const char *const layouts[] = {"free", "row", "column", "grid", NULL};
static const char *const alignments[] = {"start", "centre", "end", "stretch", NULL};
static const char *const justifications[] = {"start", "centre", "end", "spread", NULL};
static const char *const text_alignments[] = {"start", "centre", "end", NULL};
static const char *const scalings[] = {"stretch", "contain", "cover", NULL};
static const char *const fits[] = {"game", "expand", "letterbox", NULL};
static const char *const pointer_uses[] = {"auto", "block", "pass", NULL};

/* Names are public: renaming one breaks games. */
const KilnGuiAttributeInfo kiln_gui_attributes[KILN_N_GUI_ATTRIBUTES] = {
    [KILN_GUI_ID] = {"id", N_("Id"), KILN_GUI_TYPE_NAME, "", SHOWN, KILN_GUI_GROUP_WIDGET, 0, N_("The name by which Lua finds it.")},
    [KILN_GUI_STYLE] = {"style", N_("Style"), KILN_GUI_TYPE_STYLE, "", SHOWN, KILN_GUI_GROUP_WIDGET, LAYOUT, N_("A style from gui/styles/.")},
    [KILN_GUI_VISIBLE] = {"visible", N_("Visible"), KILN_GUI_TYPE_BOOLEAN, "true", SHOWN, KILN_GUI_GROUP_WIDGET, LAYOUT, N_("A hidden widget takes no room.")},
    [KILN_GUI_ENABLED] = {"enabled", N_("Enabled"), KILN_GUI_TYPE_BOOLEAN, "true", SHOWN, KILN_GUI_GROUP_WIDGET, 0, N_("Whether it and its children can be used.")},
    [KILN_GUI_TOOLTIP] = {"tooltip", N_("Tooltip"), KILN_GUI_TYPE_TEXT, "", PLACED, KILN_GUI_GROUP_WIDGET, TRANSLATED, N_("Shown when the pointer rests on it. It may hold markup.")},
    [KILN_GUI_NAME] = {"name", N_("Name"), KILN_GUI_TYPE_NAME, "", ON(PROTOTYPE), KILN_GUI_GROUP_CONTENT, 0, N_("The name by which Lua adds it.")},
    [KILN_GUI_TEXT] = {"text", N_("Text"), KILN_GUI_TYPE_TEXT, "", ON(LABEL) | ON(BUTTON) | ON(TOGGLE) | ON(ENTRY) | ON(PROGRESS) | ON(OPTION), KILN_GUI_GROUP_CONTENT, LAYOUT | TRANSLATED, N_("What it says.")},
    [KILN_GUI_PLACEHOLDER] = {"placeholder", N_("Placeholder"), KILN_GUI_TYPE_TEXT, "", ON(ENTRY), KILN_GUI_GROUP_CONTENT, TRANSLATED, N_("Shown while nothing has been typed.")},
    [KILN_GUI_MAX_LENGTH] = {"max_length", N_("Longest"), KILN_GUI_TYPE_INTEGER, "200", ON(ENTRY), KILN_GUI_GROUP_CONTENT, 0, N_("The most characters that can be typed."), .min = 1, .max = 4096},
    [KILN_GUI_ICON] = {"icon", N_("Icon"), KILN_GUI_TYPE_FILE, "", ON(BUTTON), KILN_GUI_GROUP_CONTENT, STYLED | LAYOUT, N_("A picture before the text."), .folder = KILN_GUI_PICTURE_FOLDER},
    [KILN_GUI_ICON_SIZE] = {"icon_size", N_("Icon size"), KILN_GUI_TYPE_LENGTH, "24", ON(BUTTON), KILN_GUI_GROUP_CONTENT, STYLED | LAYOUT, N_("The icon's side. With no text, it shrinks to fit the button."), .min = 0, .max = FAR},
    [KILN_GUI_CHECKED] = {"checked", N_("Checked"), KILN_GUI_TYPE_BOOLEAN, "false", ON(BUTTON) | ON(TOGGLE), KILN_GUI_GROUP_CONTENT, 0, N_("Whether it is on.")},
    [KILN_GUI_VALUE] = {"value", N_("Value"), KILN_GUI_TYPE_NUMBER, "0", RANGES, KILN_GUI_GROUP_CONTENT, 0, N_("From the least to the most."), .min = -HUGE_NUMBER, .max = HUGE_NUMBER},
    [KILN_GUI_MIN] = {"min", N_("Least"), KILN_GUI_TYPE_NUMBER, "0", RANGES, KILN_GUI_GROUP_CONTENT, LAYOUT, N_("The value at the left end."), .min = -HUGE_NUMBER, .max = HUGE_NUMBER},
    [KILN_GUI_MAX] = {"max", N_("Most"), KILN_GUI_TYPE_NUMBER, "1", RANGES, KILN_GUI_GROUP_CONTENT, LAYOUT, N_("The value at the right end."), .min = -HUGE_NUMBER, .max = HUGE_NUMBER},
    [KILN_GUI_STEP] = {"step", N_("Step"), KILN_GUI_TYPE_NUMBER, "0", ON(SLIDER), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("Values are this far apart. With 0 it slides freely."), .min = 0, .max = HUGE_NUMBER},
    [KILN_GUI_SHOW_VALUE] = {"show_value", N_("Show value"), KILN_GUI_TYPE_BOOLEAN, "true", ON(SLIDER), KILN_GUI_GROUP_CONTENT, STYLED | LAYOUT, N_("Shows the number beside it.")},
    [KILN_GUI_UNIT] = {"unit", N_("Unit"), KILN_GUI_TYPE_TEXT, "", ON(SLIDER), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("Follows the number.")},
    [KILN_GUI_CHOSEN] = {"value", N_("Value"), KILN_GUI_TYPE_TEXT, "", ON(CHOICE) | ON(OPTION), KILN_GUI_GROUP_CONTENT, 0, N_("What Lua reads. A Choice starts at its first option, and an Option's is its text unless set.")},
    [KILN_GUI_SELECTED] = {"selected", N_("Selected"), KILN_GUI_TYPE_INTEGER, "0", ON(LIST), KILN_GUI_GROUP_CONTENT, 0, N_("The selected row, from 1. 0 is none."), .min = 0, .max = KILN_MAX_WIDGETS},
    [KILN_GUI_SCROLL] = {"scroll", N_("Scrolled by"), KILN_GUI_TYPE_LENGTH, "0", ON(SCROLL) | ON(LIST), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("How far down it has been scrolled."), .min = 0, .max = HUGE_NUMBER},
    [KILN_GUI_SHEET_COLUMNS] = {"columns", N_("Columns"), KILN_GUI_TYPE_INTEGER, "1", ON(ANIMATION), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("Frames across the picture."), .min = 1, .max = 256},
    [KILN_GUI_SHEET_ROWS] = {"rows", N_("Rows"), KILN_GUI_TYPE_INTEGER, "1", ON(ANIMATION), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("Frames down the picture."), .min = 1, .max = 256},
    [KILN_GUI_FRAMES] = {"frames", N_("Frames"), KILN_GUI_TYPE_INTEGER, "0", ON(ANIMATION), KILN_GUI_GROUP_CONTENT, 0, N_("How many are used. 0 is all."), .min = 0, .max = 65536},
    [KILN_GUI_RATE] = {"rate", N_("Rate"), KILN_GUI_TYPE_NUMBER, "12", ON(ANIMATION), KILN_GUI_GROUP_CONTENT, 0, N_("Frames a second."), .min = 0, .max = KILN_MAX_FRAME_RATE},
    [KILN_GUI_VIDEO] = {"video", N_("Video"), KILN_GUI_TYPE_FILE, "", ON(VIDEO), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("The film."), .folder = "video/"},
    [KILN_GUI_PLAYING] = {"playing", N_("Playing"), KILN_GUI_TYPE_BOOLEAN, "true", ON(ANIMATION) | ON(VIDEO), KILN_GUI_GROUP_CONTENT, 0, N_("It turns false at the end; turning it on then starts again.")},
    [KILN_GUI_LOOP] = {"loop", N_("Loop"), KILN_GUI_TYPE_BOOLEAN, "false", ON(ANIMATION) | ON(VIDEO), KILN_GUI_GROUP_CONTENT, STYLED, N_("Starts again at the end.")},
    [KILN_GUI_TEMPLATE] = {"template", N_("Template"), KILN_GUI_TYPE_FILE, "", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("An entity template to show."), .folder = "simulation/templates/", .extension = ".xml"},
    [KILN_GUI_ACTOR] = {"actor", N_("Actor"), KILN_GUI_TYPE_FILE, "", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("An actor to show, if there is no template."), .folder = "art/actors/"},
    [KILN_GUI_ANIMATION] = {"animation", N_("Animation"), KILN_GUI_TYPE_NAME, "idle", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("The animation that it plays.")},
    [KILN_GUI_PLAYER] = {"player", N_("Player"), KILN_GUI_TYPE_INTEGER, "1", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("Whose colour it wears."), .min = 0, .max = KILN_MAX_PLAYERS},
    [KILN_GUI_YAW] = {"yaw", N_("Yaw"), KILN_GUI_TYPE_NUMBER, "0", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("Degrees that it is turned by."), .min = -360, .max = 360},
    [KILN_GUI_SPIN] = {"spin", N_("Spin"), KILN_GUI_TYPE_NUMBER, "0", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("Degrees that it turns by each second."), .min = -720, .max = 720},
    [KILN_GUI_ZOOM] = {"zoom", N_("Zoom"), KILN_GUI_TYPE_NUMBER, "1", ON(MODEL), KILN_GUI_GROUP_CONTENT, 0, N_("At 1 all of it fits."), .min = 0.1, .max = 10},
    [KILN_GUI_PAGE] = {"page", N_("Page"), KILN_GUI_TYPE_FILE, "", ON(INCLUDE), KILN_GUI_GROUP_CONTENT, FIXED, N_("The page whose widgets it holds."), .folder = KILN_PAGE_FOLDER, .extension = ".xml"},
    [KILN_GUI_UNITS] = {"units", N_("Units"), KILN_GUI_TYPE_PAIR, "", ON(PAGE), KILN_GUI_GROUP_CONTENT, FIXED, N_("The width and height of its coordinate system, in place of the game's."), .min = 1, .max = 16384},
    [KILN_GUI_FIT] = {"fit", N_("Fit"), KILN_GUI_TYPE_CHOICE, "game", ON(PAGE), KILN_GUI_GROUP_CONTENT, LAYOUT, N_("In a window of another shape, it gains units or lies between black bars."), .words = fits},
    [KILN_GUI_NAVIGATION] = {"navigation", N_("Navigation"), KILN_GUI_TYPE_BOOLEAN, "true", ON(PAGE), KILN_GUI_GROUP_CONTENT, 0, N_("Whether keys and gamepads move the focus. A HUD turns it off.")},
    [KILN_GUI_FIRST_FOCUS] = {"focus", N_("First focus"), KILN_GUI_TYPE_NAME, "", ON(PAGE), KILN_GUI_GROUP_CONTENT, FIXED, N_("The id of the widget that has the focus at first.")},
    [KILN_GUI_FADE_IN] = {"fade_in", N_("Fade in"), KILN_GUI_TYPE_NUMBER, "0", ON(PAGE), KILN_GUI_GROUP_CONTENT, STYLED, N_("Seconds that it takes to appear."), .min = 0, .max = 60},
    [KILN_GUI_BARS] = {"bars", N_("Film bars"), KILN_GUI_TYPE_NUMBER, "0", ON(PAGE), KILN_GUI_GROUP_CONTENT, 0, N_("The share of the height that a black bar covers, at the top and at the bottom."), .min = 0, .max = 0.5},
    [KILN_GUI_ANCHOR] = {"anchor", N_("Anchor"), KILN_GUI_TYPE_CHOICE, "top_left", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("The point of the parent that it keeps to, in a free layout."), .words = anchors},
    [KILN_GUI_X] = {"x", N_("X"), KILN_GUI_TYPE_LENGTH, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("Moves it to the right."), .min = -FAR, .max = FAR},
    [KILN_GUI_Y] = {"y", N_("Y"), KILN_GUI_TYPE_LENGTH, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("Moves it down."), .min = -FAR, .max = FAR},
    [KILN_GUI_WIDTH] = {"width", N_("Width"), KILN_GUI_TYPE_SIZE, "auto", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("A number, a share of the parent such as 50%, fill, or auto to fit the content."), .min = 0, .max = FAR},
    [KILN_GUI_HEIGHT] = {"height", N_("Height"), KILN_GUI_TYPE_SIZE, "auto", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("A number, a share of the parent such as 50%, fill, or auto to fit the content."), .min = 0, .max = FAR},
    [KILN_GUI_GROW] = {"grow", N_("Grow"), KILN_GUI_TYPE_NUMBER, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("Its share of the room left over in a row or a column."), .min = 0, .max = 1000},
    [KILN_GUI_MARGIN] = {"margin", N_("Margin"), KILN_GUI_TYPE_INSETS, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("Room around it: one number, two (vertical, horizontal) or four (clockwise from the top)."), .min = -FAR, .max = FAR},
    [KILN_GUI_MIN_WIDTH] = {"min_width", N_("Least width"), KILN_GUI_TYPE_LENGTH, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("It is no narrower."), .min = 0, .max = FAR},
    [KILN_GUI_MAX_WIDTH] = {"max_width", N_("Most width"), KILN_GUI_TYPE_LENGTH, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("It is no wider. 0 is no limit."), .min = 0, .max = FAR},
    [KILN_GUI_MIN_HEIGHT] = {"min_height", N_("Least height"), KILN_GUI_TYPE_LENGTH, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("It is no lower."), .min = 0, .max = FAR},
    [KILN_GUI_MAX_HEIGHT] = {"max_height", N_("Most height"), KILN_GUI_TYPE_LENGTH, "0", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("It is no higher. 0 is no limit."), .min = 0, .max = FAR},
    [KILN_GUI_FLOATING] = {"floating", N_("Floating"), KILN_GUI_TYPE_BOOLEAN, "false", PLACED, KILN_GUI_GROUP_PLACE, STYLED | LAYOUT, N_("Anchors it over a row, a column or a grid, in which it then takes no room.")},
    [KILN_GUI_LAYOUT] = {"layout", N_("Layout"), KILN_GUI_TYPE_CHOICE, "free", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("How it places its children."), .words = layouts},
    [KILN_GUI_PADDING] = {"padding", N_("Padding"), KILN_GUI_TYPE_INSETS, "0", SHOWN, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Room inside its edges: one number, two (vertical, horizontal) or four (clockwise from the top)."), .min = 0, .max = FAR},
    [KILN_GUI_GAP] = {"gap", N_("Gap"), KILN_GUI_TYPE_LENGTH, "0", HOLDERS | ON(TOGGLE) | ON(SLIDER), KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Room between its children or its parts."), .min = 0, .max = FAR},
    [KILN_GUI_ALIGN] = {"align", N_("Align"), KILN_GUI_TYPE_CHOICE, "stretch", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Where children lie across a row or a column."), .words = alignments},
    [KILN_GUI_JUSTIFY] = {"justify", N_("Justify"), KILN_GUI_TYPE_CHOICE, "start", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Where children lie along a row or a column."), .words = justifications},
    [KILN_GUI_COLUMNS] = {"columns", N_("Columns"), KILN_GUI_TYPE_INTEGER, "0", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Of a grid. 0 is as many as fit."), .min = 0, .max = 1000},
    [KILN_GUI_CELL_WIDTH] = {"cell_width", N_("Cell width"), KILN_GUI_TYPE_LENGTH, "0", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Of a grid. With 0 the cells share its width."), .min = 0, .max = FAR},
    [KILN_GUI_CELL_HEIGHT] = {"cell_height", N_("Cell height"), KILN_GUI_TYPE_LENGTH, "0", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Of a grid. 0 fits the highest child."), .min = 0, .max = FAR},
    [KILN_GUI_CLIP] = {"clip", N_("Clip"), KILN_GUI_TYPE_BOOLEAN, "false", HOLDERS, KILN_GUI_GROUP_LAYOUT, STYLED | LAYOUT, N_("Hides what lies outside it.")},
    [KILN_GUI_FONT] = {"font", N_("Font"), KILN_GUI_TYPE_FILE, "", SHOWN, KILN_GUI_GROUP_TEXT, STYLED | LAYOUT | INHERITED, N_("A TrueType or OpenType file."), .folder = "fonts/"},
    [KILN_GUI_TEXT_SIZE] = {"text_size", N_("Size"), KILN_GUI_TYPE_LENGTH, "18", SHOWN, KILN_GUI_GROUP_TEXT, STYLED | LAYOUT | INHERITED, N_("The size of text, in it and in its children."), .min = 0.01, .max = 1000},
    [KILN_GUI_TEXT_COLOUR] = {"text_colour", N_("Colour"), KILN_GUI_TYPE_COLOUR, "#f0f2f5", SHOWN, KILN_GUI_GROUP_TEXT, STYLED | INHERITED, N_("The colour of text, in it and in its children.")},
    [KILN_GUI_TEXT_SHADOW] = {"text_shadow", N_("Shadow"), KILN_GUI_TYPE_COLOUR, "none", SHOWN, KILN_GUI_GROUP_TEXT, STYLED | INHERITED, N_("A shadow under text, which keeps it legible over the world.")},
    [KILN_GUI_BOLD] = {"bold", N_("Bold"), KILN_GUI_TYPE_BOOLEAN, "false", SHOWN, KILN_GUI_GROUP_TEXT, STYLED | LAYOUT | INHERITED, N_("Thickens text.")},
    [KILN_GUI_TEXT_ALIGN] = {"text_align", N_("Align"), KILN_GUI_TYPE_CHOICE, "start", ON(LABEL) | ON(BUTTON) | ON(PROGRESS), KILN_GUI_GROUP_TEXT, STYLED | LAYOUT, N_("The start is the left, or the right in a language written from there."), .words = text_alignments},
    [KILN_GUI_WRAP] = {"wrap", N_("Wrap"), KILN_GUI_TYPE_BOOLEAN, "true", ON(LABEL), KILN_GUI_GROUP_TEXT, STYLED | LAYOUT, N_("Breaks lines that are too long.")},
    [KILN_GUI_MARKUP] = {"markup", N_("Markup"), KILN_GUI_TYPE_BOOLEAN, "true", ON(LABEL) | ON(BUTTON), KILN_GUI_GROUP_TEXT, STYLED | LAYOUT, N_("Reads tags in the text. Turn it off for what a player has typed.")},
    [KILN_GUI_TRANSLATE] = {"translate", N_("Translate"), KILN_GUI_TYPE_BOOLEAN, "true", SHOWN | ON(OPTION), KILN_GUI_GROUP_TEXT, LAYOUT, N_("Shows its words in the player's language.")},
    [KILN_GUI_FILL] = {"fill", N_("Fill"), KILN_GUI_TYPE_COLOUR, "none", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("The colour of its background.")},
    [KILN_GUI_FILL_BOTTOM] = {"fill_bottom", N_("Fill at bottom"), KILN_GUI_TYPE_COLOUR, "", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("Makes the fill a gradient, down to this colour.")},
    [KILN_GUI_RADIUS] = {"radius", N_("Corner radius"), KILN_GUI_TYPE_LENGTH, "0", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("Rounds the fill and the outline."), .min = 0, .max = FAR},
    [KILN_GUI_OUTLINE] = {"outline", N_("Outline"), KILN_GUI_TYPE_COLOUR, "none", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("The colour of a line inside its edges.")},
    [KILN_GUI_OUTLINE_WIDTH] = {"outline_width", N_("Outline width"), KILN_GUI_TYPE_LENGTH, "1", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("It is at least a pixel, unless it is 0."), .min = 0, .max = FAR},
    [KILN_GUI_PICTURE] = {"picture", N_("Picture"), KILN_GUI_TYPE_FILE, "", SHOWN, KILN_GUI_GROUP_LOOK, STYLED | LAYOUT, N_("Drawn over the fill."), .folder = KILN_GUI_PICTURE_FOLDER},
    [KILN_GUI_TINT] = {"tint", N_("Tint"), KILN_GUI_TYPE_COLOUR, "#ffffff", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("Multiplies the picture and the icon.")},
    [KILN_GUI_SCALING] = {"scaling", N_("Scaling"), KILN_GUI_TYPE_CHOICE, "stretch", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("What a picture of another shape does."), .words = scalings},
    [KILN_GUI_SLICE] = {"slice", N_("Slice"), KILN_GUI_TYPE_INSETS, "0", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("Pixels at the picture's edges that do not stretch: one number, two or four."), .min = 0, .max = KILN_MAX_IMAGE_SIDE},
    [KILN_GUI_SLICE_SCALE] = {"slice_scale", N_("Slice scale"), KILN_GUI_TYPE_LENGTH, "1", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("The units that one of those pixels covers."), .min = 0, .max = 100},
    [KILN_GUI_ACCENT] = {"accent", N_("Accent"), KILN_GUI_TYPE_COLOUR, "#f2b84b", SHOWN, KILN_GUI_GROUP_LOOK, STYLED | INHERITED, N_("The filled part of a slider, a toggle or a bar, and a caret.")},
    [KILN_GUI_TRACK] = {"track", N_("Track"), KILN_GUI_TYPE_COLOUR, "#00000073", SHOWN, KILN_GUI_GROUP_LOOK, STYLED | INHERITED, N_("The empty part of a slider, a toggle or a bar.")},
    [KILN_GUI_BRIGHTNESS] = {"brightness", N_("Brightness"), KILN_GUI_TYPE_NUMBER, "1", SHOWN, KILN_GUI_GROUP_LOOK, STYLED | INHERITED, N_("Lightens or darkens it and its children."), .min = 0, .max = 4},
    [KILN_GUI_OPACITY] = {"opacity", N_("Opacity"), KILN_GUI_TYPE_NUMBER, "1", SHOWN, KILN_GUI_GROUP_LOOK, STYLED, N_("Of it and its children."), .min = 0, .max = 1},
    [KILN_GUI_POINTER] = {"pointer", N_("Pointer"), KILN_GUI_TYPE_CHOICE, "auto", SHOWN, KILN_GUI_GROUP_EVENTS, STYLED, N_("Whether it keeps the pointer from the game. With pass, neither do its children."), .words = pointer_uses},
    [KILN_GUI_FOCUSABLE] = {"focusable", N_("Focusable"), KILN_GUI_TYPE_BOOLEAN, "true", CONTROLS, KILN_GUI_GROUP_EVENTS, STYLED, N_("Whether keys and gamepads can reach it.")},
    [KILN_GUI_CLICK_SOUND] = {"click_sound", N_("Click sound"), KILN_GUI_TYPE_SOUND, "", CONTROLS, KILN_GUI_GROUP_EVENTS, STYLED, N_("Played when it is used.")},
    [KILN_GUI_HOVER_SOUND] = {"hover_sound", N_("Hover sound"), KILN_GUI_TYPE_SOUND, "", CONTROLS, KILN_GUI_GROUP_EVENTS, STYLED, N_("Played when the pointer or the focus reaches it.")},
    [KILN_GUI_ON_CLICK] = {"on_click", N_("On click"), KILN_GUI_TYPE_HANDLER, "", CLICKABLE, KILN_GUI_GROUP_EVENTS, 0, N_("Called when it is clicked or accepted.")},
    [KILN_GUI_ON_RIGHT_CLICK] = {"on_right_click", N_("On right click"), KILN_GUI_TYPE_HANDLER, "", CLICKABLE, KILN_GUI_GROUP_EVENTS, 0, N_("Called when it is clicked with the right button.")},
    [KILN_GUI_ON_DRAG] = {"on_drag", N_("On drag"), KILN_GUI_TYPE_HANDLER, "", ON(MINIMAP), KILN_GUI_GROUP_EVENTS, 0, N_("Called as the pointer moves with the left button down.")},
    [KILN_GUI_ON_CHANGE] = {"on_change", N_("On change"), KILN_GUI_TYPE_HANDLER, "", ON(TOGGLE) | ON(SLIDER) | ON(CHOICE) | ON(ENTRY) | ON(LIST), KILN_GUI_GROUP_EVENTS, 0, N_("Called when the player changes it, and not when Lua does.")},
    [KILN_GUI_ON_ACTIVATE] = {"on_activate", N_("On activate"), KILN_GUI_TYPE_HANDLER, "", ON(LIST), KILN_GUI_GROUP_EVENTS, 0, N_("Called when a row is double-clicked or accepted.")},
    [KILN_GUI_ON_SUBMIT] = {"on_submit", N_("On submit"), KILN_GUI_TYPE_HANDLER, "", ON(ENTRY), KILN_GUI_GROUP_EVENTS, 0, N_("Called when Enter is pressed.")},
    [KILN_GUI_ON_END] = {"on_end", N_("On end"), KILN_GUI_TYPE_HANDLER, "", ON(ANIMATION) | ON(VIDEO), KILN_GUI_GROUP_EVENTS, 0, N_("Called when it has played to its end.")},
    [KILN_GUI_ON_ENTER] = {"on_enter", N_("On enter"), KILN_GUI_TYPE_HANDLER, "", PLACED, KILN_GUI_GROUP_EVENTS, 0, N_("Called when the pointer or the focus reaches it.")},
    [KILN_GUI_ON_LEAVE] = {"on_leave", N_("On leave"), KILN_GUI_TYPE_HANDLER, "", PLACED, KILN_GUI_GROUP_EVENTS, 0, N_("Called when the pointer or the focus leaves it.")},
    [KILN_GUI_ON_BACK] = {"on_back", N_("On back"), KILN_GUI_TYPE_HANDLER, "", ON(PAGE), KILN_GUI_GROUP_EVENTS, 0, N_("Called for Escape, or the gamepad's back button.")},
};
