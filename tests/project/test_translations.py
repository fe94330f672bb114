"""The template and the catalogues keep up with the sources. If not, run
build-aux/update-translations."""

import gettext
import io
import re
from xml.etree import ElementTree

import tap
from commands import ROOT, CommandTest

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
TEMPLATE = ROOT / "po/sandtable.pot"


def mnemonic(label):
    found = re.search(r"_([^_])", label)
    return found and found[1].lower()


def gather(element, labels, groups):
    """Adds the labels with a mnemonic to `labels`. Those of a menu are a group of their own."""
    is_menu = element.tag in ("menu", "submenu")
    if is_menu:
        groups.append(set())
    inner = groups[-1] if is_menu else labels
    for child in element:
        if child.get("translatable") and mnemonic(child.text):
            labels.add((child.get("context"), child.text))
        gather(child, inner, groups)


def groups_of_labels():
    for path in sorted(ROOT.glob("ui/*.ui")):
        groups = [set()]
        gather(ElementTree.parse(path).getroot(), groups[0], groups)
        yield from ((path.name, group) for group in groups)


class Translations(CommandTest):
    def catalogue(self, language):
        compiled = self.tool("msgfmt", "--check", "-o", "-", ROOT / f"po/{language}.po").stdout
        return gettext.GNUTranslations(io.BytesIO(compiled))

    def test_the_template_is_current(self):
        self.write("now.pot", self.tool(ROOT / "build-aux/update-translations", "--print").stdout)
        for files in ("now.pot", TEMPLATE), (TEMPLATE, "now.pot"):
            self.tool("msgcmp", "--no-fuzzy-matching", "--use-untranslated", *files)

    def test_the_template_has_no_line_numbers_or_date(self):
        self.assertNotRegex(TEMPLATE.read_text(), r"(?m)^#:.*:\d|POT-Creation-Date")

    def test_every_catalogue_is_complete_and_sound(self):
        self.assertEqual(sorted(path.stem for path in ROOT.glob("po/*.po")), sorted(LANGUAGES))
        for language in LANGUAGES:
            self.tool("msgcmp", "--no-fuzzy-matching", ROOT / f"po/{language}.po", TEMPLATE)
            self.assertEqual(self.catalogue(language).info()["language"], language)

    def test_machine_made_translations_say_so(self):
        for language, word in ("de", "Maschinell"), ("fr", "automatique"):
            catalogue = self.catalogue(language)
            self.assertIn("Machine", catalogue.info()["last-translator"])
            self.assertIn(word, catalogue.gettext("translator-credits"))

    def test_translated_mnemonics_are_unique(self):
        faults = []
        for language in LANGUAGES:
            catalogue = self.catalogue(language)
            for file, group in groups_of_labels():
                labels = [catalogue.pgettext(c, t) if c else catalogue.gettext(t) for c, t in group]
                keys = [mnemonic(label) for label in labels]
                faults += [
                    (language, file, label)
                    for label, key in zip(labels, keys)
                    if not key or keys.count(key) > 1
                ]
        self.assertEqual(sorted(faults), [])


if __name__ == "__main__":
    tap.main()
