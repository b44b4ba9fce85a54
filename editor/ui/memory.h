/* Giving freed memory back to the system. */
#pragma once

/* Call it once, at the start. */
void kiln_memory_set_up(void);

/* Call these when something large has gone, such as a game or a tab. The first is for any thread. The second
 * is for the main thread, and waits for an idle moment. */
void kiln_memory_release(void);
void kiln_memory_release_soon(void);
