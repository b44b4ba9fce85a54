/* Says what each side of a conflict in XML has, in a few words. */
#pragma once
#include "shared/formats/both-sides.h"
#include "shared/xml/xml.h"

/* Gives one new string for each KilnMergeSide. */
void kiln_conflict_word_sides(const KilnXml *xml, KilnNode node, char *sides[2]);

/* The element, after those that hold it. */
char *kiln_conflict_dup_subject(const KilnXml *xml, KilnNode node);
