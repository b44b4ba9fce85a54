/* The attributes in which an element keeps the other side of a conflict. The element itself has our side. */
#pragma once
#include "shared/xml/xml.h"

/* Followed by an attribute's name: its value on their branch; or, for the second, that they removed it. */
#define KILN_MARK_THEIRS KILN_XML_CONFLICT_PREFIX "theirs."
#define KILN_MARK_UNSET KILN_XML_CONFLICT_PREFIX "unset."

/* The element's text on their branch. */
#define KILN_MARK_TEXT KILN_XML_CONFLICT_PREFIX "text"

/* "ours" or "theirs": the branch that deleted it, while the other changed it. */
#define KILN_MARK_DELETED KILN_XML_CONFLICT_PREFIX "deleted"

/* Their order of its children, as the places, from 0, that those have now. */
#define KILN_MARK_ORDER KILN_XML_CONFLICT_PREFIX "order"
