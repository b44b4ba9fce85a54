/* Changes to a dialogue's document, whose `xml` must be there. Steps go by their ids, and one that does not
 * exist is passed over. Ids that are returned are interned. */
#pragma once
#include "editor/art/address.h"
#include "shared/formats/dialogue.h"

/* In place of an id: the dialogue's start, which has links and a place like a step. */
#define KILN_START_ID ""

/* 0 if there is none. */
KilnNode kiln_step_find(const KilnXml *xml, const char *id);

/* The ids that it links to, also those that no step has. */
GStrv kiln_step_dup_links(const KilnXml *xml, const char *id);

/* One that no step has. It is random, so that branches do not collide. */
const char *kiln_step_invent_id(const KilnXml *xml);

/* `from` gets a last link to it, unless it is NULL. */
const char *kiln_step_add(KilnArtEdit edit, KilnStepKind kind, const char *from);

/* As a writer goes on: a choice joins the choices that `id` is among or leads to, and anything else comes
 * between `id` and what followed it. */
const char *kiln_step_add_after(KilnArtEdit edit, KilnStepKind kind, const char *id);

/* `key` is "text" or an attribute, which an empty value removes. */
void kiln_step_set(KilnArtEdit edit, const char *id, const char *key, const char *value);

/* A branch keeps its text in the file, unsaid. */
void kiln_step_set_kind(KilnArtEdit edit, const char *id, KilnStepKind kind);
void kiln_step_place(KilnArtEdit edit, const char *id, vec2s place);
gboolean kiln_step_rename(KilnArtEdit edit, const char *id, const char *new_id, GError **error);

/* Makes it the link with that number from 0, or the last. One that exists is moved there. */
void kiln_step_link(KilnArtEdit edit, const char *from, const char *to, guint position);
void kiln_step_unlink(KilnArtEdit edit, const char *from, const char *to);

/* Links to it go too. */
void kiln_step_delete(KilnArtEdit edit, const char *id);

/* Gives the copies' ids. Links among the steps join the copies instead. */
GPtrArray *kiln_steps_duplicate(KilnArtEdit edit, const GPtrArray *ids);

/* Takes every place out, which leaves the layout to the editor. */
void kiln_dialogue_tidy(KilnArtEdit edit);
