"""All the widgets on show, by window, asked for a whole level of the tree at a time.

A monkey needs every one of them, again and again, and on a busy machine each round trip is slow.
"""

import contextlib

import accessible
from accessible import ROOT, Widget
from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"


def _ask_all(widgets, method, signature="", *values):
    """Each widget with its answer, but for those that went away while we looked."""
    answers, waiting = {}, set(widgets)

    def answered(bus, result, widget):
        waiting.remove(widget)
        with contextlib.suppress(GLib.Error):
            answers[widget] = bus.call_finish(result).get_child_value(0)

    interface, _, member = method.rpartition(".")
    arguments = GLib.Variant(f"({signature})", values) if signature else None
    question = interface, member, arguments, None, Gio.DBusCallFlags.NONE, 60_000
    for widget in widgets:
        accessible._bus().call(widget.owner, widget.path, *question, None, answered, widget)
    while waiting:
        GLib.MainContext.default().iteration(True)
    return [(widget, answers[widget]) for widget in widgets if widget in answers]


def _children_of_all(parents):
    return [
        Widget(parent.owner, accessible._path(children.get_child_value(i)), parent)
        for parent, children in _ask_all(parents, f"{ACCESSIBLE}.GetChildren")
        for i in range(children.n_children())
    ]


def _identify(owner, widgets):
    known = accessible._cached(owner)
    for widget in widgets:
        if item := known.get(widget.path):
            widget.name = item.get_child_value(6).get_string()
            widget.role = accessible._role_name(item.get_child_value(7).get_uint32())
    rest = [widget for widget in widgets if widget.path not in known]
    for widget, role in _ask_all(rest, f"{ACCESSIBLE}.GetRole"):
        widget.role = accessible._role_name(role.get_uint32())
    for widget, name in _ask_all(rest, "org.freedesktop.DBus.Properties.Get", "ss", ACCESSIBLE, "Name"):
        widget.name = name.unpack()


def widgets_of_window(owner, index):
    """Of the program's nth window, the oldest first. They have their names and roles."""
    windows = _children_of_all([Widget(owner, ROOT)])
    widgets, level = [], [windows[index]] if windows else []
    while level:
        widgets += level
        level = _children_of_all(level)
    _identify(owner, widgets)
    return widgets
