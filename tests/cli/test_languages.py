"""People get German and French, and scripts get the same keys and numbers as in English."""

import csv
import io
import json

import tap
from commands import GAME, SCENARIO, CommandTest, edited
from languages import LOCALES, speaking

PROSE = {"message", "story", "note", "actor-name", "target-name"}


def without_prose(value):
    if isinstance(value, dict):
        return {key: key in PROSE or without_prose(part) for key, part in value.items()}
    return [without_prose(part) for part in value] if isinstance(value, list) else value


class ForPeople(CommandTest):
    def said(self, language, *arguments, **options):
        done = self.cli(*arguments, env=speaking(language), **options)
        return done.stdout.decode() + done.stderr

    def says(self, arguments, status=0, **wanted):
        for language, texts in wanted.items():
            said = self.said(language, *arguments, status=status)
            for text in texts:
                self.assertIn(text, said)

    def prints(self, arguments, **wanted):
        for language, texts in wanted.items():
            self.said(language, *arguments, "-o", f"{language}.pdf")
            printed = " ".join(self.pdf_text(f"{language}.pdf", "-raw").split())
            for text in texts:
                self.assertIn(text, printed)

    def test_a_step_and_the_names_of_types(self):
        self.says(
            ["state", GAME, "--step", 7],
            de=["Schritt 7 von 39: Baker Battery feuert einen Prüfschuss auf I8.", "Schützen, Qual"],
            fr=["Étape 7 sur 39\xa0: Baker Battery fait un tir de réglage", "Fusiliers, qualité"],
        )

    def test_a_finding_has_a_decimal_comma(self):
        self.says(
            ["audit", GAME],
            status=1,
            de=["Charlie zieht zu weit", "203,2 m", "5 Schritte verstoßen gegen die Regeln."],
            fr=["Charlie va trop loin", "203,2 m", "5 étapes enfreignent les règles."],
        )

    def test_plurals(self):
        for games, german, french in (1, "1 Spiel ab", "1 partie d"), (2, "2 Spiele", "2 parties"):
            self.says(["playtest", SCENARIO, "--games", games, "--seed", 1], de=[german], fr=[french])

    def test_odds(self):
        self.says(
            ["odds", "melee", "--attacker", "rifle", "--defender", "rifle"],
            de=["Angreifer", "25,0%"],
            fr=["le défenseur", "25,0%"],
        )

    def test_inches_can_be_typed_as_they_are_shown(self):
        for language, inches in ("de", "1,5 Zoll"), ("fr", "1,5 po"):
            self.assertEqual(
                self.said(language, "audit", GAME, "--tolerance", inches, status=1),
                self.said(language, "audit", GAME, "--tolerance", "1.5in", status=1),
            )

    def test_help(self):
        self.says(["--help"], de=["Aufruf: sandtable-cli BEFEHL"], fr=["sandtable-cli COMMANDE"])
        self.says(["audit", "--help"], de=["Ein Spiel prüfen", "Beispiel:"], fr=["Juger une partie"])

    def test_an_error_keeps_the_word_that_editors_match(self):
        self.write("a.xml", edited(SCENARIO.read_text(), ('type="rifle"', 'type="rifel"')))
        self.says(
            ["validate", "a.xml"],
            status=1,
            de=[": error: ", "Meinten Sie »rifle«?"],
            fr=[": error: ", "Vouliez-vous dire «\xa0rifle\xa0»\xa0?"],
        )

    def test_sheets(self):
        self.prints(
            ["sheets", SCENARIO, "--side", "de", "--kind", "all"],
            de=["Geheim: nur für Germans", "Kurzregeln: Unterdrückung", "Laufgraben"],
            fr=["pour Germans seulement", "Aide de jeu", "Tranchée"],
        )

    def test_a_report(self):
        self.prints(
            ["report", GAME],
            de=["Gefechtsbericht", "Befunde des Schiedsrichters"],
            fr=["Compte rendu de partie", "Constats du juge"],
        )


class ForScripts(CommandTest):
    def is_unchanged(self, *arguments, read=bytes, **options):
        english = read(self.cli(*arguments, **options).stdout)
        self.assertTrue(english)
        for language in LOCALES:
            other = self.cli(*arguments, env=speaking(language), **options).stdout
            self.assertEqual(read(other), english, (language, arguments))

    def test_xml(self):
        self.write("a.xml", edited(SCENARIO.read_text(), ("320,700", "320.25,700.5")))
        self.is_unchanged("format", "a.xml", "-o", "-")
        self.is_unchanged("format", GAME, "--side", "us", "-o", "-")
        self.is_unchanged("play", SCENARIO, "--seed", 1, "-o", "-")
        self.is_unchanged("schema", "game")

    def test_json(self):
        def read(output):
            return without_prose(json.loads(output))

        self.is_unchanged("state", GAME, "--json")
        self.is_unchanged("odds", "scatter", "--distance", 800, "--json")
        self.is_unchanged("odds", "fire", "--firepower", 8, "--json")
        self.is_unchanged("audit", GAME, "--json", read=read, status=1)
        self.is_unchanged("playtest", SCENARIO, "--games", 3, "--seed", 1, "--json", read=read)

    def test_csv(self):
        def read(output):
            return without_prose(list(csv.DictReader(io.StringIO(output.decode()))))

        self.is_unchanged("export", SCENARIO, "-o", "-")
        self.is_unchanged("playtest", SCENARIO, "--games", 3, "--seed", 1, "--csv")
        self.is_unchanged("table", GAME, "-o", "-", read=read)


if __name__ == "__main__":
    tap.main()
