"""The pictures of Beacon Bay, at 16 pixels to the metre. Light comes from the top left."""
