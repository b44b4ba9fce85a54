"""What the templates' art is made of. docs/games/art.md describes the look, and how to add to it."""
