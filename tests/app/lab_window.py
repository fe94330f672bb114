"""What the tests of the rules lab share."""

from desktop import WindowTest

RULES = '<rules version="1" title="Mine" extends="{}">{}</rules>'


class LabTest(WindowTest):
    def rules_file(self, changes="", base="suppression"):
        path = self.folder / "mine.rules.xml"
        path.write_text(RULES.format(base, changes))
        return path
