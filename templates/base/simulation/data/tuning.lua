-- Numbers that the runtime reads. A game replaces this file to change them.
return {
  sight = {
    cell_size = 2, -- Metres in one cell of the fog of war. A large map gets larger cells.
    watch_interval = 0.5, -- Seconds between the looks of one watch.
  },
  walking = {
    animation = "walk", -- What units and characters play while they move.
    searches_per_tick = 128, -- Paths that may be searched for in one tick; the rest wait.
    spread_groups = true, -- Units sent to one point in one tick each get a spot of their own.
  },
}
