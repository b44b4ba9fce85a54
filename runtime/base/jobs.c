#include "runtime/base/jobs.h"

struct KilnJobs {
  guint n_threads;
  GThreadPool *pool;
  GAsyncQueue *finished;

  guint count, batch;
  KilnJobPiece piece;
  gpointer data;
  gint next; /* Atomic. */
};

static void take_pieces(KilnJobs *jobs, guint worker)
{
  for (;;) {
    guint first = (guint)g_atomic_int_add(&jobs->next, (gint)jobs->batch);
    if (first >= jobs->count)
      return;
    for (guint i = first; i < MIN(first + jobs->batch, jobs->count); i++)
      jobs->piece(i, worker, jobs->data);
  }
}

static void help(gpointer worker, gpointer data)
{
  KilnJobs *jobs = data;
  take_pieces(jobs, GPOINTER_TO_UINT(worker));
  g_async_queue_push(jobs->finished, worker);
}

KilnJobs *kiln_jobs_new(guint n_threads)
{
  KilnJobs *jobs = g_new0(KilnJobs, 1);
  jobs->n_threads = CLAMP(n_threads, 1, KILN_MAX_THREADS);
  jobs->finished = g_async_queue_new();
  return jobs;
}

void kiln_jobs_free(KilnJobs *jobs)
{
  if (jobs->pool != NULL)
    g_thread_pool_free(jobs->pool, FALSE, TRUE);
  g_async_queue_unref(jobs->finished);
  g_free(jobs);
}

void kiln_jobs_run(KilnJobs *jobs, guint count, guint batch, KilnJobPiece piece, gpointer data)
{
  jobs->count = count;
  jobs->batch = batch;
  jobs->piece = piece;
  jobs->data = data;
  g_atomic_int_set(&jobs->next, 0);

  guint n_workers = MIN(jobs->n_threads, count / batch);
  if (n_workers > 1 && jobs->pool == NULL)
    jobs->pool = g_thread_pool_new(help, jobs, (gint)jobs->n_threads - 1, FALSE, NULL);
  for (guint worker = 1; worker < n_workers; worker++)
    g_thread_pool_push(jobs->pool, GUINT_TO_POINTER(worker), NULL);
  take_pieces(jobs, 0);
  for (guint worker = 1; worker < n_workers; worker++)
    g_async_queue_pop(jobs->finished);
}
