"""Sound made from physical models: signals, instruments, a score for them to play, and the files that result."""
