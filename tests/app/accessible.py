"""A program's widgets as a screen reader gets them, through AT-SPI.

It speaks D-Bus itself, since libatspi makes several calls for each widget and a window has a
thousand of them.
"""

import functools

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

ROOT = "/org/a11y/atspi/accessible/root"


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
    return Atspi.role_get_name(Atspi.Role(role))


def _path(reference):
    return reference.get_child_value(1).get_string()


class Widget:
    """Its methods raise Gone once it has been destroyed."""

    def __init__(self, owner, path, parent=None):
        self.owner, self.path, self.parent = owner, path, parent
        self.name = self.role = ""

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


def _below(widget, known):
    try:
        if item := known.get(widget.path):
            is_leaf = item.get_child_value(4).get_int32() == 0
            widget.name, role = item.get_child_value(6).get_string(), item.get_child_value(7)
        else:
            is_leaf = False
            widget.name = widget.property("Accessible", "Name")
            role = widget.call("Accessible.GetRole")
        widget.role = _role_name(role.get_uint32())
        children = None if is_leaf else widget.call("Accessible.GetChildren")
    except GLib.Error:
        return  # It went away while we looked.
    yield widget
    for i in range(0 if is_leaf else children.n_children()):
        child = Widget(widget.owner, _path(children.get_child_value(i)), widget)
        yield from _below(child, known)


class FocusWatch:
    """`visited` has each widget that gains the focus, in order."""

    def __init__(self):
        self.visited = []
        event, flags = ("org.a11y.atspi.Event.Object", "StateChanged"), Gio.DBusSignalFlags.NONE
        self.subscription = _bus().signal_subscribe(None, *event, None, "focused", flags, self._note)

    def _note(self, bus, owner, path, interface, signal, values):
        if values[1] and path not in [widget.path for widget in self.visited[-1:]]:
            self.visited.append(Widget(owner, path))

    def catch_up(self):
        while GLib.MainContext.default().iteration(False):
            pass

    def stop(self):
        _bus().signal_unsubscribe(self.subscription)


def _cached(owner):
    """The cache has hidden widgets too, and lacks those that nobody has asked for yet."""
    # In later versions, reading it trips over widgets that have left their window.
    if not Widget(owner, ROOT).property("Application", "Version").startswith("4.8."):
        return {}
    items = Widget(owner, "/org/a11y/atspi/cache").call("Cache.GetItems")
    items = [items.get_child_value(i) for i in range(items.n_children())]
    return {path: item for item in items if (path := _path(item.get_child_value(0))) != ROOT}


def widgets_of(process_id):
    """All that are on show, each before its children."""
    dbus = "org.freedesktop.DBus"
    for owner, _ in Widget("org.a11y.atspi.Registry", ROOT).call("Accessible.GetChildren").unpack():
        try:
            found = _call(_bus(), dbus, "/", f"{dbus}.GetConnectionUnixProcessID", "s", owner)
            if found.unpack() != process_id:
                continue
            known = _cached(owner)
        except GLib.Error:
            continue
        yield from _below(Widget(owner, ROOT), known)
