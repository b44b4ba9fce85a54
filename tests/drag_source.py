"""drag_source.py FILE...: a small window that offers files for dragging, as a file manager does."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = "".join(Gio.File.new_for_path(path).get_uri() + "\r\n" for path in sys.argv[1:])
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes.new(uris.encode()))
window = Gtk.Window(title="Drag source", decorated=False, default_width=120, default_height=120)
window.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
window.present()
GLib.MainLoop().run()
