/* The first page: create a project, or open one. It emits "chosen" (location). */
#pragma once
#include <adwaita.h>

#define KILN_TYPE_WELCOME (kiln_welcome_get_type())
G_DECLARE_FINAL_TYPE(KilnWelcome, kiln_welcome, KILN, WELCOME, GtkBox)

KilnWelcome *kiln_welcome_new(void);
