/* What the pages of one game share: its files, fonts, language, styles and coordinate system. */
#pragma once
#include "runtime/audio/audio.h"
#include "runtime/canvas/painting.h"
#include "runtime/text/fonts.h"
#include "runtime/text/translator.h"

#define KILN_PAGE_FOLDER "gui/pages/"
#define KILN_STYLE_FOLDER "gui/styles/"
#define KILN_GUI_PICTURE_FOLDER "art/textures/ui/"

typedef struct KilnGuiKit KilnGuiKit;

/* What pages ask of whoever shows them. Any function may be NULL. */
typedef struct {
  gpointer data;
  void (*play_sound)(gpointer data, const char *name);
  void (*paint_minimap)(gpointer data, KilnPainting *painting, KilnArea box);

  /* The ground under the pixel (x, y), which a drag may have taken outside `box`. FALSE if there is none. */
  gboolean (*find_minimap_ground)(gpointer data, KilnArea box, float x, float y, float *east, float *north);
  void (*copy_text)(gpointer data, const char *text); /* To the clipboard. */
} KilnGuiHost;

/* All of it is borrowed. */
typedef struct {
  KilnVfs *vfs;
  KilnAssets *assets;
  KilnProblems *problems;
  KilnFonts *fonts;
  KilnTranslator *translator;
  KilnGuiHost host;
  KilnAudio *audio; /* For videos; NULL leaves them silent. */
} KilnGuiKitDesc;

/* A coordinate system: so many units, whatever the resolution. */
typedef struct {
  float width, height;
  gboolean is_letterboxed; /* Otherwise a window of another shape has more units along one side. */
} KilnGuiUnits;

/* Where a coordinate system lies in a target. The point (x, y) is at box.x + x × scale, box.y + y × scale. */
typedef struct {
  KilnArea box;
  float scale;
} KilnGuiFrame;

/* Reads the styles and the "gui" setting; their flaws go to `problems`. The kit must outlive its pages, and
 * so any Lua state that holds one. */
KilnGuiKit *kiln_gui_kit_new(const KilnGuiKitDesc *desc);
void kiln_gui_kit_free(KilnGuiKit *kit);

/* The game's own, from mod.json. */
KilnGuiUnits kiln_gui_kit_get_units(const KilnGuiKit *kit);

KilnGuiUnits kiln_gui_units_read(KilnVfs *vfs, KilnProblems *problems);
KilnGuiFrame kiln_gui_units_fit(KilnGuiUnits units, float width_pixels, float height_pixels);

/* The player has pressed a key or a gamepad's button, so pages show their focus until the next click. */
void kiln_gui_kit_show_focus(KilnGuiKit *kit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGuiKit, kiln_gui_kit_free)
