/* An XML file as its own bytes plus one compact node an element. Saving joins the original pieces
 * again, so everything that was not edited comes back byte for byte. */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

typedef struct KilnXml KilnXml;

/* An element of one KilnXml. It stays valid through edits, removal included. 0 is "no element":
 * every reader accepts it and finds nothing. */
typedef guint32 KilnNode;

KilnXml *kiln_xml_parse(const char *path, GBytes *bytes, GError **error);

/* Also fails unless the root element is called `root_name`. */
KilnXml *kiln_xml_load(KilnVfs *vfs, const char *path, const char *root_name, GError **error);
gboolean kiln_xml_expect_root(const KilnXml *xml, const char *root_name, GError **error);

/* The same for a file that has no version of its own. It fails above KILN_CONTENT_FORMAT too. */
KilnXml *kiln_xml_load_content(KilnVfs *vfs, const char *path, const char *root_name, GError **error);
/* Fails if that attribute of the root is malformed or above `newest`. It may be absent. */
gboolean kiln_xml_expect_version(const KilnXml *xml, const char *attribute, int newest, GError **error);
void kiln_xml_free(KilnXml *xml);

/* The file, in its own encoding. */
GBytes *kiln_xml_serialise(const KilnXml *xml);

/* The element as UTF-8 with "\n" line ends, without its indentation. */
char *kiln_xml_dup_source(const KilnXml *xml, KilnNode node);

KilnNode kiln_xml_root(const KilnXml *xml);
KilnNode kiln_xml_parent(const KilnXml *xml, KilnNode node);
KilnNode kiln_xml_first_child(const KilnXml *xml, KilnNode node);
KilnNode kiln_xml_next(const KilnXml *xml, KilnNode node);
gboolean kiln_xml_is_removed(const KilnXml *xml, KilnNode node);

#define KILN_XML_FOREACH(child, xml, parent)                                                                 \
  for (KilnNode child = kiln_xml_first_child(xml, parent); (child) != 0; (child) = kiln_xml_next(xml, child))

/* Names are matched without regard to case, as Pyrogenesis does. Strings live as long as `xml`. */
gboolean kiln_xml_is(const KilnXml *xml, KilnNode node, const char *name);
KilnNode kiln_xml_child(const KilnXml *xml, KilnNode node, const char *name);
const char *kiln_xml_name(const KilnXml *xml, KilnNode node);

/* Trimmed; "" when there is none. */
const char *kiln_xml_text(const KilnXml *xml, KilnNode node);

/* Trimmed; NULL when there is none. */
const char *kiln_xml_attribute(const KilnXml *xml, KilnNode node, const char *name);

/* For prose: an attribute's value with the space that was written around it. `value` is NULL, or a pointer
 * that the function above or the one below gave. */
const char *kiln_xml_untrim(const char *value);

/* Attributes whose names start so hold the other side of a merge conflict, and are no part of the content. */
#define KILN_XML_CONFLICT_PREFIX "conflict."

/* Steps through attributes. Start with `*name` NULL. Only the second gives those of conflicts. */
gboolean kiln_xml_next_attribute(const KilnXml *xml, KilnNode node, const char **name, const char **value);
gboolean kiln_xml_next_stored_attribute(const KilnXml *xml, KilnNode node, const char **name,
                                        const char **value);

KilnOrigin kiln_xml_origin(const KilnXml *xml, KilnNode node);

/* Reports each child that is a second one of those `names`, which are fewer than 32 and end with NULL. */
void kiln_xml_report_repeats(const KilnXml *xml, KilnNode node, const char *const *names,
                             KilnSeverity severity, KilnProblems *problems);
void kiln_xml_report_repeat(const KilnXml *xml, KilnNode second, KilnSeverity severity,
                            KilnProblems *problems);

/* The number in an attribute, or in the text when `attribute` is NULL. An absent or empty value gives
 * `fallback`; so does a malformed one, which is also added to `problems`. */
double kiln_xml_number(const KilnXml *xml, KilnNode node, const char *attribute, double fallback,
                       KilnProblems *problems);

/* The same for true or false. */
gboolean kiln_xml_boolean(const KilnXml *xml, KilnNode node, const char *attribute, gboolean fallback,
                          KilnProblems *problems);

/* The file named by an attribute (or the text), relative to `folder`. */
KilnReference kiln_xml_reference(const KilnXml *xml, KilnNode node, const char *attribute,
                                 const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnXml, kiln_xml_free)
