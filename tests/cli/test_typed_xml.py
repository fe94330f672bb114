"""The three formats as people and their editors save them."""

import re

import tap
from commands import GAME, ROOT, SCENARIO, CommandTest, edited, line_of

MILL = SCENARIO.read_text()
RULES = ROOT / "data/rules/suppression.rules.xml"


def declaring(encoding, text):
    return edited(text, ('encoding="UTF-8"', f'encoding="{encoding}"'))


def reverse_attributes(tag):
    return f"<{tag[1]} " + "\n".join(re.findall(r'[\w:-]+="[^"]*"', tag[2])[::-1])


def ways_to_save(text):
    latin = declaring("ISO-8859-1", text)
    return {
        "crlf": text.replace("\n", "\r\n"),
        "bom": text.encode("utf-8-sig"),
        "utf-16": declaring("UTF-16", text).encode("utf-16"),
        "utf-16 that declares utf-8": ("\ufeff" + text).encode("utf-16-be"),
        "latin-1": latin.encode("latin-1", "xmlcharrefreplace"),
        "windows-1252": declaring("windows-1252", text).encode("cp1252", "xmlcharrefreplace"),
        "latin-2": declaring("ISO-8859-2", text).encode("latin2", "xmlcharrefreplace"),
        "attribute order": re.sub(r'<([\w-]+)((?:\s+[\w:-]+="[^"]*")+)', reverse_attributes, text),
        "cdata": re.sub(r"<([\w-]+)([^<>]*)/>", r"<\1\2><![CDATA[ ]]></\1>", text),
        "comments": re.sub(r"(</[\w-]+>)", r"<!-- c -->\1<!-- c -->", text),
        "spaced points": re.sub(
            r' (points|path)="([^"]*)"',
            lambda m: f' {m[1]}="\n' + m[2].replace(" ", "\r\n\t").replace(",", " , ") + ' "',
            text,
        ),
    }


class TypedXml(CommandTest):
    def content(self, saved):
        """What was read, without comments and the layout that they bring."""
        text = re.sub(r"(?s)<!--.*?-->", "", self.formatted(self.write("a.xml", saved)))
        return re.sub(r"\s+", " ", text).replace("> <", "><")

    def test_each_kind_reads_the_same_however_it_is_saved(self):
        self.write(SCENARIO.name, MILL)
        for file in SCENARIO, GAME, RULES:
            text = re.sub(r"(?s)<!--.*?-->", "", file.read_text())
            text = re.sub(r' (title|name)="', r' \1="É’ ', text, count=1)
            expected = self.content(text)
            self.assertIn("Sainte-Hélène" if file == GAME else "É’ ", expected)
            for way, saved in ways_to_save(text).items():
                with self.subTest(f"{file.name}: {way}"):
                    self.assertEqual(self.content(saved), expected)

    def test_a_wrong_label_is_named(self):
        text = edited(MILL, ("Alpha", "Café – “Łódź”"))
        for declared, codec, actual in (
            ("ISO-8859-1", "utf-8", "UTF-8"),
            ("ISO-8859-1", "utf-8-sig", "UTF-8"),
            ("WINDOWS-1252", "utf-8", "UTF-8"),
            ("UTF-16", "utf-8", "UTF-8"),
            ("ISO-8859-1", "utf-16", "UTF-16"),
            ("ISO-8859-1", "cp1252", "Windows-125x"),
            ("ISO-8859-2", "cp1250", "Windows-125x"),
        ):
            with self.subTest(declared=declared, codec=codec):
                self.write("a.xml", declaring(declared, text).encode(codec, "xmlcharrefreplace"))
                stderr = self.cli("validate", "a.xml", status=1).stderr
                self.assertRegex(stderr, rf"^a\.xml:1: error: .* in {declared}, but it is in {actual}\. .*\n$")

    def test_utf_32_is_named(self):
        self.write("a.xml", declaring("UTF-32", MILL).encode("utf-32"))
        self.assertIn("a.xml:1: error: This file is in UTF-32", self.cli("validate", "a.xml", status=1).stderr)

    def test_a_right_label_is_believed_where_the_bytes_happen_to_be_utf_8(self):
        text = declaring("windows-1252", edited(MILL.encode("ascii", "replace").decode(), ("Alpha", "CAFÉ’S")))
        saved = text.encode("cp1252")
        saved.decode("utf-8")
        self.assertIn("CAFÉ’S", self.content(saved))

    def test_damaged_utf_16_gets_its_line(self):
        self.write("a.xml", edited(MILL, ("Alpha", "\ud800")).encode("utf-16", "surrogatepass"))
        stderr = self.cli("validate", "a.xml", status=1).stderr
        self.assertRegex(stderr, rf"^a\.xml:{line_of(MILL, 'Alpha')}: error: .*UTF-8")

    def test_a_near_miss_gets_a_hint(self):
        for old, new, hint in [
            ('"woods"', '"Woods"', "Did you mean “woods”"),
            ("quality=", "quallity=", "Did you mean “quality”"),
            ("<scenario", "<Scenario", "Did you mean “scenario”"),
            ('width="1500"', 'width="12,5"', "with a point"),
            ("320,700", "320,5,700", "decimal point"),
            ("710,730 380", "710,5,730 380", "Point 3 is “710,5,730”"),
            ("Alpha", "A & B", "&amp;"),
            ('"Alpha"', '"Alpha”', "curly"),
            ('"1.0"', "“1.0”", "curly"),
            (' at="320,700"', '\xa0at="320,700"', "no-break"),
            (" 710,730 380", "\xa0710,730 380", "no-break"),
            ("  <map", "\xa0 <map", "no-break"),
            ("320,700", "−320,700", "plain hyphen"),
            ("<map", "<!– a –><map", "plain hyphens"),
        ]:
            with self.subTest(new):
                self.write("a.xml", edited(MILL, (old, new)))
                first = self.cli("validate", "a.xml", status=1).stderr.splitlines()[0]
                self.assertRegex(first, rf"^a\.xml:{line_of(MILL, old)}: error: .*{hint}")


if __name__ == "__main__":
    tap.main()
