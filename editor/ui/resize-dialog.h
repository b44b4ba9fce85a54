/* Resize Map: the new size, where the old map sits in it, and what that would cut off. */
#pragma once
#include "editor/ui/session.h"

void kiln_resize_dialog_show(GtkWidget *parent, KilnSession *session);
