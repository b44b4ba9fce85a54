"""The sounds and the music of Lanternfall."""
