"""What `meson install` gives the desktop, each part checked by its usual validator."""

import os
import re
import subprocess
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

import tap
from commands import CLI, GAME, ROOT, CommandTest
from languages import speaking

APP_ID = "org.sandtable.Sandtable"


class DesktopFiles(CommandTest):
    @classmethod
    def setUpClass(cls):
        root = tempfile.TemporaryDirectory()
        cls.addClassCleanup(root.cleanup)
        install = ["meson", "install", "--no-rebuild", "--quiet", "--destdir", root.name]
        subprocess.run([*install, "-C", os.environ["G_TEST_BUILDDIR"]], check=True)
        (cls.share,) = {path.parent for path in Path(root.name).rglob("applications")}

    def test_the_launcher(self):
        launcher = self.share / f"applications/{APP_ID}.desktop"
        self.assertEqual(self.tool("desktop-file-validate", launcher).stdout, b"")

    def test_appstream_data(self):
        data = self.share / f"metainfo/{APP_ID}.metainfo.xml"
        self.tool("appstreamcli", "validate", "--no-net", data)
        version = self.cli("--version").stdout.decode().split()[1]
        self.assertIn(f'<release version="{version}"', data.read_text())

    def test_the_installed_program_finds_its_translations(self):
        cli = self.share.parent / "bin/sandtable-cli"
        for language, text in ("de", "Schritt 0 von 39"), ("fr", "Étape 0 sur 39"):
            said = self.tool(cli, "state", GAME, "--step", 0, env=speaking(language)).stdout
            self.assertIn(text, said.decode())

    def test_the_desktop_gets_translations(self):
        for file, texts in {
            f"applications/{APP_ID}.desktop": ["GenericName[de]=Szenario", "Comment[fr]=Concevoir"],
            f"metainfo/{APP_ID}.metainfo.xml": ['"de">Tabletop-Wargames', '"fr">Dessiner une table'],
            f"mime/packages/{APP_ID}.xml": ['"de">Sandtable-Spiel<', '"fr">Partie Sandtable<'],
        }.items():
            for text in texts:
                self.assertIn(text, (self.share / file).read_text())

    def test_both_icons_draw(self):
        for icon in f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg":
            self.tool("rsvg-convert", "-o", "icon.png", self.share / "icons/hicolor" / icon)
            colours = self.tool("identify", "-format", "%k", "icon.png").stdout
            self.assertGreater(int(colours), 1, icon)

    def test_the_three_formats_get_their_types(self):
        known = {"XDG_DATA_DIRS": f"{self.share}:/usr/share"}
        self.assertEqual(self.tool("update-mime-database", self.share / "mime", env=known).stderr, "")
        launcher = (self.share / f"applications/{APP_ID}.desktop").read_text()
        for kind, file in [
            ("scenario", "examples/mill.scenario.xml"),
            ("game", "examples/mill.game.xml"),
            ("rules", "rules/suppression.rules.xml"),
        ]:
            said = self.tool("gio", "info", self.share / "sandtable" / file, env=known).stdout
            self.assertIn(f"content-type: application/x-sandtable-{kind}+xml", said.decode())
            self.assertIn(f"application/x-sandtable-{kind}+xml;", launcher)

    def test_the_settings_schema(self):
        schemas = self.share / "glib-2.0/schemas"
        self.tool("glib-compile-schemas", "--strict", schemas)
        keys = self.tool("gsettings", "--schemadir", schemas, "list-keys", APP_ID).stdout.split()
        self.assertLessEqual({b"window-width", b"units", b"paper"}, set(keys))

    def test_the_man_pages(self):
        for name in "sandtable", "sandtable-cli":
            self.tool("mandoc", "-T", "lint", "-W", "warning", self.share / f"man/man1/{name}.1")
        page = (self.share / "man/man1/sandtable-cli.1").read_text()
        for command in re.findall(r"^  (\w+) ", self.cli("--help").stdout.decode(), re.M):
            self.assertIn(f".SS {command} ", page)

    def completions(self, *words):
        script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
        script += '_sandtable_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
        installed = self.share / "bash-completion/completions/sandtable-cli"
        return self.tool("bash", "-c", script, installed, CLI, *words).stdout.decode().split()

    def test_completion(self):
        self.assertEqual(self.completions("pla"), ["play", "playtest"])
        self.assertEqual(self.completions("audit", "--js"), ["--json"])
        self.assertEqual(self.completions("sheets", "--paper", "a"), ["a4", "a3"])
        self.assertEqual(self.completions("odds", "sc"), ["scatter"])
        shipped = {path.name.split(".")[0] for path in ROOT.glob("data/rules/*.rules.xml")}
        self.assertEqual(set(self.completions("play", "--rules", "")), shipped)

    def test_other_editors_can_use_the_schemas_on_the_examples(self):
        files = [*self.share.glob("sandtable/examples/*.xml"), *self.share.glob("sandtable/rules/*")]
        self.assertGreaterEqual(len(files), 8)
        for file in files:
            schema = self.share / f"sandtable/schemas/{ET.parse(file).getroot().tag}.xsd"
            self.tool("xmllint", "--noout", "--schema", schema, file)


if __name__ == "__main__":
    tap.main()
