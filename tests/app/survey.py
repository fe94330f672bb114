"""All the widgets on show, by window, asked for a whole level of the tree at a time.

A monkey needs every one of them, again and again, and on a busy machine each round trip is slow.
"""

import accessible
from accessible import ROOT, Widget
from gi.repository import Gio, GLib


def _children_of_all(parents):
    children, waiting = {}, set(parents)

    def answered(bus, result, parent):
        waiting.remove(parent)
        try:
            found = bus.call_finish(result).get_child_value(0)
        except GLib.Error:
            return  # It went away while we looked.
        paths = [accessible._path(found.get_child_value(i)) for i in range(found.n_children())]
        children[parent] = [Widget(parent.owner, path, parent) for path in paths]

    method = "org.a11y.atspi.Accessible", "GetChildren", None, None, Gio.DBusCallFlags.NONE, 60_000
    for parent in parents:
        accessible._bus().call(parent.owner, parent.path, *method, None, answered, parent)
    while waiting:
        GLib.MainContext.default().iteration(True)
    return [child for parent in parents for child in children.get(parent, [])]


def widgets_of_window(owner, index):
    """Of the program's nth window, the oldest first. They have their names and roles."""
    windows = _children_of_all([Widget(owner, ROOT)])
    widgets, level = [], [windows[index]] if windows else []
    while level:
        widgets += level
        level = _children_of_all(level)
    items = Widget(owner, "/org/a11y/atspi/cache").call("Cache.GetItems")
    by_path = {widget.path: widget for widget in widgets}
    for item in map(items.get_child_value, range(items.n_children())):
        if widget := by_path.get(accessible._path(item.get_child_value(0))):
            widget.name = item.get_child_value(6).get_string()
            widget.role = accessible._role_name(item.get_child_value(7).get_uint32())
    return widgets
