/* A line of news at the foot of the view, which fades by itself and lets the pointer through.
 * It stands in for AdwToastOverlay, which in libadwaita 1.2 uses freed memory when a toast goes before it has
 * finished sliding in. */
#pragma once
#include <adwaita.h>

#define KILN_TYPE_NOTICE kiln_notice_get_type()
G_DECLARE_FINAL_TYPE(KilnNotice, kiln_notice, KILN, NOTICE, AdwBin)

KilnNotice *kiln_notice_new(void);
/* The text takes the place of what was said before, which would only be out of date by its turn. */
void kiln_notice_show(KilnNotice *self, const char *text);
