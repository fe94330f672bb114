"""The display's windows, pixels, pointer and keyboard, through Xlib and XTEST."""

import ctypes
from collections import namedtuple
from ctypes import POINTER, byref, c_int, c_uint, c_ulong, c_void_p

_x, _test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
_x.XOpenDisplay.restype = c_void_p
_x.XDefaultRootWindow.restype = _x.XInternAtom.restype = _x.XStringToKeysym.restype = c_ulong
_x.XKeycodeToKeysym.restype = c_ulong
_x.XKeysymToKeycode.restype = ctypes.c_ubyte
# A window may go at any moment, which Xlib would take for a reason to exit.
_ignore = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)
_x.XSetErrorHandler(_ignore)

_MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
_VIEWABLE, _REVERT_TO_PARENT, _WHOLE_PIXELS = 2, 2, 2

Window = namedtuple("Window", "id title box is_popup")


class _Attributes(ctypes.Structure):
    _fields_ = [
        ("box", c_int * 4),
        ("border_and_depth", c_int * 2),
        ("visual_and_root", c_ulong * 2),
        ("class_to_backing_store", c_int * 4),
        ("backing", c_ulong * 2),
        ("save_under", c_int),
        ("colormap", c_ulong),
        ("map_installed", c_int),
        ("map_state", c_int),
        ("event_masks", c_ulong * 3),
        ("override_redirect", c_int),
        ("screen", c_void_p),
    ]


class _Text(ctypes.Structure):
    _fields_ = [("value", c_void_p), ("encoding_format_and_length", c_ulong * 3)]


class _Image(ctypes.Structure):
    _fields_ = [("size_offset_and_format", c_int * 4), ("data", c_void_p)]


_x.XGetImage.restype = POINTER(_Image)


class Display:
    """Input is kept until `sync`, and then reaches the program in one piece."""

    def __init__(self):
        self._display = c_void_p(_x.XOpenDisplay(None))
        self._root = c_ulong(_x.XDefaultRootWindow(self._display))

    def close(self):
        _x.XCloseDisplay(self._display)

    def _title(self, window):
        name, atom = _Text(), c_ulong(_x.XInternAtom(self._display, b"_NET_WM_NAME", False))
        _x.XGetTextProperty(self._display, window, byref(name), atom)
        title = ctypes.string_at(name.value).decode(errors="replace") if name.value else ""
        _x.XFree(c_void_p(name.value))
        return title

    def windows(self):
        """Those on show, the topmost last."""
        unused, children, n = c_ulong(), POINTER(c_ulong)(), c_uint()
        _x.XQueryTree(
            self._display, self._root, byref(unused), byref(unused), byref(children), byref(n)
        )
        found = []
        for window in map(c_ulong, children[: n.value]):
            state = _Attributes()
            _x.XGetWindowAttributes(self._display, window, byref(state))
            if state.map_state == _VIEWABLE and state.box[2] > 1:
                is_popup = bool(state.override_redirect)
                found.append(Window(window.value, self._title(window), state.box[:], is_popup))
        _x.XFree(children)
        return found

    def focus(self, window):
        _x.XSetInputFocus(self._display, c_ulong(window.id), _REVERT_TO_PARENT, c_ulong(0))

    def place(self, window, x, y):
        _x.XMoveWindow(self._display, c_ulong(window.id), x, y)

    def resize(self, window, width, height):
        _x.XResizeWindow(self._display, c_ulong(window.id), width, height)

    def pixels(self, x, y, width, height):
        """Blue, green, red and an unused byte for each, row by row."""
        every_plane = c_ulong(0xFFFFFFFF)
        image = _x.XGetImage(self._display, self._root, x, y, width, height, every_plane, _WHOLE_PIXELS)
        data = ctypes.string_at(image.contents.data, 4 * width * height)
        _x.XDestroyImage(image)
        return data

    def move(self, x, y):
        _test.XTestFakeMotionEvent(self._display, -1, round(x), round(y), c_ulong(0))

    def button(self, number, down):
        _test.XTestFakeButtonEvent(self._display, number, down, c_ulong(0))

    def click(self, number=1, times=1):
        for down in [True, False] * times:
            self.button(number, down)

    def key(self, name, down):
        """X's name for it, or a character. Shift goes with it if the keyboard needs that."""
        symbol = ord(name) if len(name) == 1 else _x.XStringToKeysym(_MODIFIERS.get(name, name).encode())
        code = _x.XKeysymToKeycode(self._display, c_ulong(symbol))
        assert code, f"There is no key {name}"
        is_shifted = _x.XKeycodeToKeysym(self._display, code, 0) != symbol
        if is_shifted and down:
            self.key("shift", True)
        _test.XTestFakeKeyEvent(self._display, code, down, c_ulong(0))
        if is_shifted and not down:
            self.key("shift", False)

    def chord(self, keys):
        """Such as "ctrl+shift+z"."""
        names = keys.split("+") if len(keys) > 1 else [keys]
        for name in names:
            self.key(name, True)
        for name in reversed(names):
            self.key(name, False)

    def sync(self):
        _x.XSync(self._display, False)
