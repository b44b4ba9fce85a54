#pragma once
#include "runtime/game/simulator.h"

struct KilnSimulator {
  KilnLevel *level;
  KilnRun *run;
  KilnProfile *profile; /* Of the ticks since the last report. */
  gint64 next_report_time;
  GThread *thread;
  gint abandons_jump; /* Atomic. */

  GMutex lock; /* For everything below. */
  GCond changed;
  gboolean must_quit, is_real_time, is_held, hashes_at_rest;
  gboolean is_waiting;      /* The thread is, and so leaves the world alone. */
  gboolean is_world_wanted; /* By a borrower. */
  guint64 last_tick;
  double speed;
  gint64 next_tick_time;
  GArray *commands;
  GQueue requests;
  KilnOutput *output;
  KilnSimulatorStatus status;
  KilnInterest interest;
  KilnReport *report;
};

/* These are entered and left with the lock held. */

/* Carries out the first request. */
void kiln_simulator_serve(KilnSimulator *simulator);
void kiln_simulator_make_report(KilnSimulator *simulator);
void kiln_simulator_clear_requests(KilnSimulator *simulator);

/* Pauses and waits, without the lock. The thread then touches nothing until the caller asks it to. */
void kiln_simulator_halt(KilnSimulator *simulator);
