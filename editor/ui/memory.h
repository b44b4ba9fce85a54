/* Giving freed memory back to the system. */
#pragma once

/* Call it when something large has gone, such as a game or a tab. The work waits for an idle moment. */
void kiln_memory_release_soon(void);
