"""Makes the game's sounds and music."""

from pathlib import Path

from audio import ambience, effects, music
from synth.files import Recorder

if __name__ == "__main__":
    recorder = Recorder(Path(__file__).resolve().parent.parent)
    for group in effects.GROUPS + ambience.GROUPS:
        recorder.write_group(group)
    for name, compose in music.TRACKS.items():
        recorder.write_sound(f"audio/music/{name}.ogg", compose(), 0.5)
