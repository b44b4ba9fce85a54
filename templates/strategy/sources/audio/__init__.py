"""The sounds and the music of the game."""
