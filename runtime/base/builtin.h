#pragma once
#include <glib.h>

/* A file that is compiled into the runtime, such as "shaders/model.vert". A zero byte follows its end. */
GBytes *kiln_builtin_read(const char *name);
