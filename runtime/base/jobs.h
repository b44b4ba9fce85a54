/* Spreads independent pieces of work over threads. */
#pragma once
#include <glib.h>

enum {
  KILN_MAX_THREADS = 64
};

typedef struct KilnJobs KilnJobs;

/* `worker` is below the thread count, and no two pieces that run at once have the same. */
typedef void (*KilnJobPiece)(guint index, guint worker, gpointer data);

/* The caller's thread counts as one. The others start when they are first needed. */
KilnJobs *kiln_jobs_new(guint n_threads);
void kiln_jobs_free(KilnJobs *jobs);

/* Runs `piece` for each index below `count`, in any order, `batch` at a time, and waits for all. */
void kiln_jobs_run(KilnJobs *jobs, guint count, guint batch, KilnJobPiece piece, gpointer data);
