/* Lies at the foot of the view in play: picking, the timeline and the speed. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_timeline_bar_new(KilnSession *session);
