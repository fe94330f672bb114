"""Each way of installing gives programs that do the main job with the checkout gone."""

import os
import shutil
from unittest import mock

import tap
from commands import ROOT, CommandTest
from desktop import Sandtable

QUICK = ["-Dtests=false", "-Dbuildtype=plain"]


class Installs(CommandTest):
    def clone(self):
        """Of a repository made here, so that it holds what is not yet committed too."""
        origin = self.folder / "origin"
        shutil.copytree(ROOT, origin, ignore=shutil.ignore_patterns(".git", "_build*"))
        git = ["git", "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        self.tool(*git, "init", "-q")
        self.tool(*git, "add", ".")
        self.tool(*git, "commit", "-qm", "All")
        self.tool("git", "clone", "-q", origin.as_uri(), "source")
        shutil.rmtree(origin)

    def install(self, source, *options, **more):
        prefix = self.folder / "a prefix"
        self.tool("meson", "setup", "build", source, f"--prefix={prefix}", *QUICK, *options, **more)
        self.tool("meson", "install", "-C", "build", "--quiet", **more)
        for folder in "build", source:
            shutil.rmtree(self.folder / folder)
        return prefix

    def command_line_does_the_main_job(self, prefix):
        cli, shared = prefix / "bin/sandtable-cli", prefix / "share/sandtable"
        scenario, game = shared / "examples/mill.scenario.xml", shared / "examples/mill.game.xml"
        self.tool(cli, "format", scenario, "-o", "saved.xml")
        self.tool("xmllint", "--noout", "--schema", shared / "schemas/scenario.xsd", "saved.xml")
        self.tool(cli, "sheets", "saved.xml", "--side", "de", "-o", "de.pdf")
        self.assertIn("The Mill", self.pdf_text("de.pdf"))
        self.tool(cli, "render", game, "--step", 7, "-o", "step.png")
        self.assertEqual(self.read("step.png")[1:4], b"PNG")
        self.tool(cli, "play", "saved.xml", "--seed", 1, "-o", "played.xml")
        self.tool(cli, "audit", "played.xml")

    def window_does_the_main_job(self, prefix):
        examples = prefix / "share/sandtable/examples"
        with mock.patch.dict(os.environ, SANDTABLE=str(prefix / "bin/sandtable")):
            app = Sandtable(self.folder, examples / "mill.game.xml")
        self.addCleanup(app.stop)
        app.enter("The Mill")
        app.see("Step 0 of 39")
        app.keys("End")
        app.see("Step 39 of 39")
        app.keys("F1")
        app.see("Pages of the manual")

    def does_the_main_job(self, prefix):
        self.command_line_does_the_main_job(prefix)
        self.window_does_the_main_job(prefix)

    def test_a_clone_installs_to_a_prefix_that_can_be_moved(self):
        self.clone()
        self.does_the_main_job(self.install("source").rename(self.folder / "moved"))

    def test_a_tarball(self):
        self.clone()
        self.tool("meson", "setup", "source/_build", "source", *QUICK)
        self.tool("meson", "dist", "-C", "source/_build", "--no-tests", "--formats=gztar")
        (tarball,) = self.folder.glob("source/_build/meson-dist/*.tar.gz")
        self.tool("tar", "-xf", tarball)
        shutil.rmtree(self.folder / "source")
        self.does_the_main_job(self.install(tarball.name.removesuffix(".tar.gz")))

    def test_a_debian_package(self):
        self.clone()
        made = self.tool("source/build-aux/make-deb", env={"DEB_BUILD_OPTIONS": "noopt"})
        package = made.stdout.decode().strip()
        shutil.rmtree(self.folder / "source")
        self.tool("lintian", "--fail-on", "error,warning", package)
        needs = self.tool("dpkg-deb", "--field", package, "Depends").stdout.decode()
        self.assertRegex(needs, "libgtk-4-1.*librsvg2-common")
        self.tool("dpkg-deb", "--extract", package, "root")
        # Installing it would do this, through a trigger.
        self.tool("glib-compile-schemas", "root/usr/share/glib-2.0/schemas")
        self.does_the_main_job(self.folder / "root/usr")

    def test_the_command_line_builds_where_there_is_no_gtk(self):
        self.clone()
        hiding = 'case "$*" in *gtk* | *adwaita*) exit 1 ;; esac\nexec pkg-config "$@"\n'
        pkg_config = self.folder / self.write("no-gtk", f"#!/bin/sh\n{hiding}")
        pkg_config.chmod(0o755)
        prefix = self.install("source", "-Dwindow=false", env={"PKG_CONFIG": str(pkg_config)})
        self.assertEqual([path.name for path in prefix.glob("bin/*")], ["sandtable-cli"])
        self.command_line_does_the_main_job(prefix)


if __name__ == "__main__":
    tap.main()
