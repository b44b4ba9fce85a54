/* Shows a page within a view, as a screen of some size would, through the runtime's own code. */
#pragma once
#include "editor/project/project.h"
#include "runtime/gui/page-private.h"

/* Lengths are in pixels of the view. */
typedef struct {
  KilnProject *project;
  KilnProblems *problems; /* Of the page and the styles, since they were last read. */
  KilnFonts *fonts;
  KilnTranslator *translator;
  KilnGuiKit *kit;
  KilnPage *page; /* NULL if it could not be made. */
  guint listing_revision;
  char *language; /* NULL for the game's own. */

  vec2s screen; /* The pixels of the imagined screen. */
  vec2s view;
  float pixel_ratio;  /* Pixels of the view for one of the user's. */
  float zoom;         /* Pixels of the view for one of the screen; 0 fits it in. */
  float fitted_share; /* Of the screen, around its middle, that fitting keeps in view. */
  vec2s pan;
} KilnEasel;

KilnEasel *kiln_easel_new(KilnProject *project);
void kiln_easel_free(KilnEasel *easel);

/* Reads styles, translations and the page anew. */
void kiln_easel_show(KilnEasel *easel, const KilnXml *xml);

/* Where the screen lies. */
KilnArea kiln_easel_get_screen(const KilnEasel *easel);

/* Keeps what is under the point where it is. */
void kiln_easel_zoom(KilnEasel *easel, float factor, vec2s point);
void kiln_easel_fit(KilnEasel *easel);

/* After any change of the view, too. */
void kiln_easel_update(KilnEasel *easel, double seconds);
void kiln_easel_paint(KilnEasel *easel, KilnPainting *painting);

/* The first flaw, with its line, and how many more there are. NULL if there is none. */
char *kiln_easel_dup_complaint(KilnEasel *easel, const char *path);
