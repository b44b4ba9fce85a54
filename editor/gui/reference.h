#pragma once

/* The manual's page of widgets and attributes, in Markdown. */
char *kiln_widgets_dup_reference(void);
