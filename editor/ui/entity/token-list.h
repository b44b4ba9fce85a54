/* A list of words as chips: inherited ones plain, added ones coloured, and removed ones struck through. A
 * click takes a word out or puts it back, and a field at the end adds more. It emits "edited" (words). */
#pragma once
#include <adwaita.h>

#define KILN_TYPE_TOKEN_LIST (kiln_token_list_get_type())
G_DECLARE_FINAL_TYPE(KilnTokenList, kiln_token_list, KILN, TOKEN_LIST, AdwBin)

/* The field's widget name is `name`, and a chip's "NAME:WORD". */
KilnTokenList *kiln_token_list_new(const char *name);
void kiln_token_list_set_words(KilnTokenList *self, const char *words);
void kiln_token_list_set_inherited(KilnTokenList *self, const char *words);

/* Adds what has been typed. */
void kiln_token_list_flush(KilnTokenList *self);
