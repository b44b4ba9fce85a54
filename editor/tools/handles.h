/* Dots in the view that a tool lets the user drag, and lines that follow the ground. */
#pragma once
#include "editor/tools/tool.h"

#define KILN_HANDLE_BLUE 0x4AD8FFFFU
#define KILN_HANDLE_WHITE 0xFFFFFFFFU
#define KILN_HANDLE_YELLOW 0xFFD24AFFU
#define KILN_HANDLE_VIOLET 0xE58CFFFFU

typedef struct {
  vec3s at;
  guint32 colour;
  gboolean is_minor; /* Drawn smaller. */
  int role, number;  /* For whoever listed it. */
} KilnHandle;

GArray *kiln_handles_new(void);
void kiln_handles_add(GArray *handles, KilnHandle handle);

/* The nearest to the pointer, or NULL if none is close. Of two in one place, the earlier. */
const KilnHandle *kiln_handles_find(const KilnToolbox *toolbox, const GArray *handles);
void kiln_handles_draw(const KilnToolbox *toolbox, const GArray *handles, KilnDrawList *list);

/* In units of the view; infinite for a point behind the camera. */
float kiln_toolbox_measure_to_pointer(const KilnToolbox *toolbox, vec3s point);

/* The ground under the pointer, to the centimetre. */
KilnPoint kiln_toolbox_get_point(const KilnToolbox *toolbox);
vec3s kiln_toolbox_drape(const KilnToolbox *toolbox, KilnPoint at);

void kiln_draw_on_ground(KilnDrawList *list, KilnPoint from, KilnPoint to, float width, guint32 colour);
