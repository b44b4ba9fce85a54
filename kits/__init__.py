"""Builds the kits that export copies: the player and its libraries for one system. See docs/games/kits.md."""
