#include "editor/ui/code/completion-provider.h"

#include "editor/code/completion.h"
#include "shared/base/text.h"

#define KILN_TYPE_OFFER (kiln_offer_get_type())
G_DECLARE_FINAL_TYPE(KilnOffer, kiln_offer, KILN, OFFER, GObject)

struct _KilnOffer {
  GObject parent;
  KilnProposal proposal;
  int n_replaced; /* Characters before the cursor. */
};

G_DEFINE_FINAL_TYPE_WITH_CODE(KilnOffer, kiln_offer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void kiln_offer_finalize(GObject *object)
{
  KilnProposal *proposal = &KILN_OFFER(object)->proposal;
  g_free(proposal->text);
  g_free(proposal->detail);
  g_free(proposal->help);
  g_free(proposal->ending);
  G_OBJECT_CLASS(kiln_offer_parent_class)->finalize(object);
}

static void kiln_offer_class_init(KilnOfferClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_offer_finalize;
}

static void kiln_offer_init(KilnOffer *self)
{
}

#define KILN_TYPE_PROVIDER (kiln_provider_get_type())
G_DECLARE_FINAL_TYPE(KilnProvider, kiln_provider, KILN, PROVIDER, GObject)

struct _KilnProvider {
  GObject parent;
  KilnKnowledge *knowledge;
  const char *path; /* Interned. */
};

static void implement_provider(GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KilnProvider, kiln_provider, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, implement_provider))

char *kiln_buffer_dup_text(const GtkTextIter *place, gsize *offset)
{
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(gtk_text_iter_get_buffer(place), &start, &end);
  char *text = gtk_text_iter_get_slice(&start, &end);
  *offset = g_utf8_offset_to_pointer(text, gtk_text_iter_get_offset(place)) - text;
  return text;
}

static GtkTextIter get_cursor(GtkSourceCompletionContext *context)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  GtkTextIter cursor;
  gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
  return cursor;
}

/* Nothing is offered for a word that is whole, unless it was asked for, so that Enter then starts a line. */
static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
  KilnProvider *self = KILN_PROVIDER(provider);
  GtkTextIter cursor = get_cursor(context);
  gsize offset;
  g_autofree char *text = kiln_buffer_dup_text(&cursor, &offset);
  g_auto(KilnCompletions) completions = kiln_complete(self->knowledge, self->path, text, offset);
  gboolean was_asked = gtk_source_completion_context_get_activation(context) ==
                       GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
  gboolean is_wanted =
      was_asked || (!completions.is_exact && offset > 0 && !g_ascii_isspace(text[offset - 1]));

  g_autoptr(GPtrArray) offers = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; is_wanted && i < completions.proposals->len; i++) {
    KilnOffer *offer = g_object_new(KILN_TYPE_OFFER, NULL);
    offer->proposal = g_array_index(completions.proposals, KilnProposal, i);
    g_array_index(completions.proposals, KilnProposal, i) = (KilnProposal){0};
    offer->n_replaced = (int)g_utf8_strlen(completions.typed, -1);
    g_ptr_array_add(offers, offer);
  }
  g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), offers->pdata, offers->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error)
{
  GListModel *model = G_LIST_MODEL(g_list_store_new(KILN_TYPE_OFFER));
  refilter(provider, context, model);
  return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *place,
                           gunichar character)
{
  const char *triggers = kiln_path_has_extension(KILN_PROVIDER(provider)->path, ".lua") ? ".:\"'/" : "</\"";
  return character != 0 && g_utf8_strchr(triggers, -1, character) != NULL;
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  const KilnProposal *shown = &KILN_OFFER(proposal)->proposal;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
  const char *text = NULL;
  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    text = shown->text;
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER)
    text = shown->detail;
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT)
    text = shown->help;
  g_autoptr(GString) plain = g_string_new(text);
  kiln_string_replace(plain, "`", "");
  gtk_source_completion_cell_set_text(cell, plain->len > 0 ? plain->str : NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
  GtkTextIter end = get_cursor(context), start = end;
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(&end);
  g_autoptr(KilnOffer) offer = g_object_ref(KILN_OFFER(proposal));
  gtk_text_iter_backward_chars(&start, offer->n_replaced);
  gtk_text_buffer_delete(buffer, &start, &end);

  g_auto(GStrv) ending = g_strsplit(offer->proposal.ending != NULL ? offer->proposal.ending : "|", "|", 2);
  g_autofree char *text = g_strconcat(offer->proposal.text, ending[0], ending[1], NULL);
  gtk_text_buffer_insert(buffer, &start, text, -1);
  gtk_text_iter_backward_chars(&start, ending[1] != NULL ? (int)g_utf8_strlen(ending[1], -1) : 0);
  gtk_text_buffer_place_cursor(buffer, &start);
}

static void implement_provider(GtkSourceCompletionProviderInterface *interface)
{
  interface->populate = populate;
  interface->refilter = refilter;
  interface->is_trigger = is_trigger;
  interface->display = display;
  interface->activate = activate;
}

void kiln_completion_attach(GtkSourceView *view, KilnSession *session, const char *path)
{
  g_autoptr(KilnProvider) self = g_object_new(KILN_TYPE_PROVIDER, NULL);
  self->knowledge = kiln_knowledge_new(kiln_session_get_state(session)->project);
  self->path = g_intern_string(path);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
  g_object_set(completion, "select-on-show", TRUE, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(self));
}

static void kiln_provider_finalize(GObject *object)
{
  kiln_knowledge_free(KILN_PROVIDER(object)->knowledge);
  G_OBJECT_CLASS(kiln_provider_parent_class)->finalize(object);
}

static void kiln_provider_class_init(KilnProviderClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_provider_finalize;
}

static void kiln_provider_init(KilnProvider *self)
{
}
