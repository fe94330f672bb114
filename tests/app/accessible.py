"""A program's widgets as a screen reader gets them, through AT-SPI.

It speaks D-Bus itself, since libatspi makes several calls for each widget and a window has a
thousand of them.
"""

import collections
import contextlib
import functools

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

ROOT = "/org/a11y/atspi/accessible/root"
ACCESSIBLE = "org.a11y.atspi.Accessible"
EVENTS = "org.a11y.atspi.Event.Object"
SMALLEST_PAGE = 8
SWITCH = 130  # A role that older bindings have no name for.


class Gone(GLib.Error):
    """The widget was destroyed after it had been found, as when a form is built again."""


def _call(bus, owner, path, method, signature="", *values):
    interface, _, member = method.rpartition(".")
    arguments = GLib.Variant(f"({signature})", values) if signature else None
    flags = Gio.DBusCallFlags.NONE
    try:
        reply = bus.call_sync(owner, path, interface, member, arguments, None, flags, 60_000, None)
    except GLib.Error as error:
        if error.matches(Gio.dbus_error_quark(), Gio.DBusError.UNKNOWN_METHOD):
            raise Gone(error.message, error.domain, error.code) from error
        raise
    return reply.get_child_value(0) if reply.n_children() else None


@functools.cache
def _bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION, None)
    address = _call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address.get_string(), flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
    )


@functools.cache
def listen():
    """Later versions of GTK send no events until a screen reader has asked for some."""
    registry = "org.a11y.atspi.Registry", "/org/a11y/atspi/registry"
    event = "object:state-changed:focused"
    _call(_bus(), *registry, "org.a11y.atspi.Registry.RegisterEvent", "sass", event, [], "")


@functools.cache
def _role_name(role):
    # Later versions of GTK give a switch a role of its own.
    return "check box" if role == SWITCH else Atspi.role_get_name(Atspi.Role(role))


def _path(reference):
    return reference.get_child_value(1).get_string()


class Widget:
    """Its methods raise Gone once it has been destroyed."""

    def __init__(self, owner, path, parent=None):
        self.owner, self.path, self.parent = owner, path, parent
        self.name = self.role = ""
        self.children = []
        self.is_on_show = True

    def call(self, method, *arguments):
        return _call(_bus(), self.owner, self.path, f"org.a11y.atspi.{method}", *arguments)

    def property(self, interface, name):
        method, interface = "org.freedesktop.DBus.Properties.Get", f"org.a11y.atspi.{interface}"
        return _call(_bus(), self.owner, self.path, method, "ss", interface, name).unpack()

    def box(self):
        """x, y, width and height, in its window."""
        return self.call("Component.GetExtents", "u", Atspi.CoordType.WINDOW).unpack()

    def has_state(self, name):
        """Such as focused, sensitive or checked."""
        low, high = self.call("Accessible.GetState").unpack()
        return bool((high << 32 | low) >> getattr(Atspi.StateType, name.upper()) & 1)

    def text(self):
        return self.call("Text.GetText", "ii", 0, self.property("Text", "CharacterCount")).unpack()

    def cursor(self):
        return self.property("Text", "CaretOffset")

    def is_within(self, name):
        return self.parent is not None and (self.parent.name == name or self.parent.is_within(name))

    def family(self):
        """It and all within it, each before its children."""
        yield self
        for child in self.children:
            yield from child.family()


def _hear_signals():
    while GLib.MainContext.default().iteration(False):
        pass


class FocusWatch:
    """`visited` has each widget that gains the focus, in order."""

    def __init__(self):
        self.visited = []
        event, flags = (EVENTS, "StateChanged"), Gio.DBusSignalFlags.NONE
        self.subscription = _bus().signal_subscribe(None, *event, None, "focused", flags, self._note)

    def _note(self, bus, owner, path, interface, signal, values):
        if values[1] and path not in [widget.path for widget in self.visited[-1:]]:
            self.visited.append(Widget(owner, path))

    def catch_up(self):
        """Signals come before the answer to a later call."""
        _call(_bus(), "org.freedesktop.DBus", "/", "org.freedesktop.DBus.GetId")
        _hear_signals()

    def stop(self):
        _bus().signal_unsubscribe(self.subscription)


def _ask_all(widgets, method, signature="", *values):
    """Each widget with its answer, but for those that went away. No call waits for another."""
    answers, waiting = {}, set(widgets)

    def answered(bus, result, widget):
        waiting.remove(widget)
        with contextlib.suppress(GLib.Error):
            answers[widget] = bus.call_finish(result).get_child_value(0)

    interface, _, member = method.rpartition(".")
    arguments = GLib.Variant(f"({signature})", values) if signature else None
    question = interface, member, arguments, None, Gio.DBusCallFlags.NONE, 60_000
    for widget in widgets:
        _bus().call(widget.owner, widget.path, *question, None, answered, widget)
    while waiting:
        GLib.MainContext.default().iteration(True)
    return [(widget, answers[widget]) for widget in widgets if widget in answers]


@functools.cache
def _known_children():
    """By their parent's path, until it says that they have changed."""
    known = {}

    def forget(bus, owner, path, *rest):
        known.pop(path, None)

    _bus().signal_subscribe(None, EVENTS, "ChildrenChanged", None, None, Gio.DBusSignalFlags.NONE, forget)
    return known


class _Cache:
    """What one call tells of every widget that has been asked for before, hidden or not."""

    Item = collections.namedtuple("Item", "name role n_children")

    def __init__(self, owner=None):
        self.items, self._children = {}, collections.defaultdict(set)
        items = owner and Widget(owner, "/org/a11y/atspi/cache").call("Cache.GetItems")
        for i in range(items.n_children() if owner else 0):
            field = items.get_child_value(i).get_child_value
            # A stack's page is no widget, has one interface, and is nobody's child.
            if (path := _path(field(0))) != ROOT and field(5).n_children() > 1:
                role = _role_name(field(7).get_uint32())
                self.items[path] = self.Item(field(6).get_string(), role, field(4).get_int32())
                self._children[_path(field(2))].add(path)
        _hear_signals()

    def children_of(self, path):
        """None unless they are sure to be as they were. A hidden child can pass for a new one."""
        count = self.items[path].n_children if path in self.items else None
        known = [] if count == 0 else _known_children().get(path)
        is_sure = known is not None and len(known) == count and self._children[path] >= set(known)
        return known if is_sure else None


def _add_children(parents, cache):
    paths = {parent: cache.children_of(parent.path) for parent in parents}
    unknown = [parent for parent in parents if paths[parent] is None]
    for parent, found in _ask_all(unknown, f"{ACCESSIBLE}.GetChildren"):
        paths[parent] = [_path(found.get_child_value(i)) for i in range(found.n_children())]
        _known_children()[parent.path] = paths[parent]
    for parent in parents:
        parent.children = [Widget(parent.owner, path, parent) for path in paths[parent] or []]
    return [child for parent in parents for child in parent.children]


def _identify(widgets, cache):
    for widget in widgets:
        if item := cache.items.get(widget.path):
            widget.name, widget.role = item.name, item.role
    rest = [widget for widget in widgets if widget.path not in cache.items]
    for widget, role in _ask_all(rest, f"{ACCESSIBLE}.GetRole"):
        widget.role = _role_name(role.get_uint32())
    for widget, name in _ask_all(rest, "org.freedesktop.DBus.Properties.Get", "ss", ACCESSIBLE, "Name"):
        widget.name = name.unpack()


def _is_mapped(widget):
    """A widget that is not on the screen contains no point, not even its own middle."""
    try:
        x, y, width, height = widget.box()
        middle = x + width // 2, y + height // 2
        return widget.call("Component.Contains", "iiu", *middle, Atspi.CoordType.WINDOW).unpack()
    except GLib.Error:
        return False


def _mark_hidden_pages(parent):
    """GTK 4.8 lists every tab and every page of a stack as visible, whichever is on top."""
    for widget in parent.children:
        family = list(widget.family())
        may_be_page = len(parent.children) > 1 and widget.role in ("panel", "filler")
        if may_be_page and len(family) >= SMALLEST_PAGE and not _is_mapped(widget):
            for hidden in family:
                hidden.is_on_show = False
        elif len(family) > SMALLEST_PAGE:
            _mark_hidden_pages(widget)


def owner_of(process_id):
    """The program's name on the bus, or None if it has none yet."""
    dbus = "org.freedesktop.DBus"
    for owner, _ in Widget("org.a11y.atspi.Registry", ROOT).call("Accessible.GetChildren").unpack():
        with contextlib.suppress(GLib.Error):
            found = _call(_bus(), dbus, "/", f"{dbus}.GetConnectionUnixProcessID", "s", owner)
            if found.unpack() == process_id:
                return owner
    return None


def tree_of(owner):
    """The program as a widget. Its children are its windows, the oldest first."""
    _known_children()
    root = Widget(owner, ROOT)
    is_old = root.property("Application", "Version").startswith("4.8.")
    # In later versions, reading the cache trips over widgets that have left their window.
    cache = _Cache(owner if is_old else None)
    level = [root]
    while level:
        _identify(level, cache)
        # Tooltips come and go with time, and repeat names.
        for tip in [w for w in level if w.name == "GtkTooltipWindow" or w.role == "tool tip"]:
            tip.parent.children.remove(tip)
            level.remove(tip)
        level = _add_children(level, cache)
    if is_old:
        _mark_hidden_pages(root)
    return root
