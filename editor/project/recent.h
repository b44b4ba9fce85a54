/* The projects that this user opened last, kept in their state folder. */
#pragma once
#include <glib.h>

/* Latest first, and only those that still exist. */
GPtrArray *kiln_recent_list(void);
void kiln_recent_add(const char *location);
