"""The window with a rules lab in it. Its form has hundreds of widgets, which are slow to read."""

from desktop import Atspi, GLib, Sandtable, WindowTest

RULES = '<rules version="1" title="Mine" extends="{}">{}</rules>'


class LabWindow(Sandtable):
    unread = "StRulesForm", "StEditorPage", "StStartPage"

    def _below(self, node):
        try:
            node.clear_cache()
            name, role = node.get_name() or "", node.get_role_name()
            count = 0 if name in self.unread else node.get_child_count()
            children = [node.get_child_at_index(i) for i in range(count)]
        except GLib.Error:
            return  # It went away while we looked.
        yield node, name, role
        for child in filter(None, children):
            yield from self._below(child)

    def widgets(self):
        for program, _, _ in super().widgets():
            yield from self._below(program)
            return


class LabTest(WindowTest):
    def start(self, title, *files):
        app = LabWindow(self.folder, *files)
        self.addCleanup(app.stop)
        app.enter(title)
        return app

    def rules_file(self, changes="", base="suppression"):
        path = self.folder / "mine.rules.xml"
        path.write_text(RULES.format(base, changes))
        return path
