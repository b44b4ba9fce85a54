/* Which files have an editor of their own, beside their text. */
#pragma once
#include "editor/ui/thumbnails.h"

/* All of it outlives the designer. */
typedef struct {
  KilnSession *session;
  KilnThumbnails *thumbnails;
  KilnDocument *document;
} KilnDesign;

typedef struct {
  const char *folder, *extension; /* Of the files that it edits. */

  /* The widget keeps itself up to date from the session's "changed", and is mapped only while it shows. */
  GtkWidget *(*create)(const KilnDesign *design);

  /* The file that its edits go to, if that may be another than the tab's. It need not exist yet. */
  char *(*dup_source_path)(KilnProject *project, const char *path);
  const char *empty_source; /* Shown for that file until it exists. */

  gboolean has_no_text; /* As for a texture or a model. */
  const char *hint;     /* What the mouse will do, if that is more than orbit; to be translated. */
  const char *title;    /* For one that shows more than its file, and names the tab; to be translated. */
} KilnDesigner;

/* In place of a line, for kiln_session_open(): brings the file's designer into sight. */
#define KILN_DESIGN_LINE (-1)

/* NULL for a file that is only edited as text. */
const KilnDesigner *kiln_designer_find(const char *path);
