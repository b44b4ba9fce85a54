/* Edits of an actor that touch more than one value. `outline` is of the document as it is. */
#pragma once
#include "editor/art/actor-outline.h"

char *kiln_actor_dup_groups(const KilnActorOutline *outline);
char *kiln_actor_dup_variants(const KilnActorOutline *outline, guint group);

/* With one variant. Each of these three returns the index of what it added. */
guint kiln_actor_add_group(KilnArtEdit edit, const KilnActorOutline *outline);

/* These two give names and frequencies where they are needed for every variant to be seen. */
guint kiln_actor_add_variant(KilnArtEdit edit, const KilnActorOutline *outline, guint group);
guint kiln_actor_duplicate_variant(KilnArtEdit edit, const KilnActorOutline *outline, guint group,
                                   guint variant);

/* The last of a group takes the group with it. */
void kiln_actor_remove_variant(KilnArtEdit edit, const KilnActorOutline *outline, guint group, guint variant);

/* The index of the variant's first prop on that point, or −1. `variant` is an address, here and below. */
int kiln_variant_find_prop(const KilnXml *xml, const char *variant, const char *point);

/* Takes the place of the variant's prop on that point, unless it is "root". Returns the prop's index. */
guint kiln_variant_attach(KilnArtEdit edit, const char *variant, const char *point, const char *actor_path);

/* The actor that the file is, or that it has if it is a template; an interned path, or NULL. */
const char *kiln_file_find_actor(KilnVfs *vfs, const char *path);

/* What dropping the file on a variant would set, translated and in header capitals; NULL for a file of no
 * use. An actor is attached instead. */
const char *kiln_variant_describe_use(const char *path);
void kiln_variant_use_file(KilnArtEdit edit, KilnVfs *vfs, const KilnActorOutline *outline,
                           const char *variant, const char *path);

/* Returns its index among the animation's events. */
guint kiln_animation_add_event(KilnArtEdit edit, const char *animation, double at);
