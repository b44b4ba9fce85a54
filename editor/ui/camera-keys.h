/* The keys that move the camera for as long as they are held. */
#pragma once
#include "editor/ui/viewport.h"

/* They work while `widget` has the focus. */
void kiln_camera_keys_attach(GtkWidget *widget, KilnViewport *viewport, KilnSession *session);
