"""The rules of the source tree."""

import os
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

import tap
from commands import CLI, ROOT, CommandTest

FLOORS = [
    ["base"],
    ["model"],
    ["view", "words"],
    ["io", "draw"],
    ["procedures"],
    ["rules", "edit"],
    ["checks", "referee", "measure", "player"],
    ["import", "record", "review", "playtest"],
    ["lab", "print", "session"],
    ["export", "tools"],
    ["cli", "app"],
]
APP_FLOORS = [
    ["kit"],
    ["canvas", "help"],
    ["page"],
    ["editor", "game", "lab", "import", "print", "share"],
    ["setup"],
    ["window"],
]


def includes():
    """The file within src, and the header, of every #include."""
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        for header in re.findall(r'^\s*#\s*include\s*(["<].*?)[">]', path.read_text(), re.M):
            yield path.relative_to(ROOT / "src"), header


def links(pairs):
    """For each folder, which of its parts include which others. A part is a subfolder, or "." for
    the folder's own files."""
    graphs = defaultdict(lambda: defaultdict(dict))
    for file, header in pairs:
        if header[0] == '"' and "/" in header:
            own, other = (*file.parent.parts, "."), (*Path(header[1:]).parent.parts, ".")
            if own != other:
                depth = len(os.path.commonprefix([own, other]))
                graphs["/".join(own[:depth])][own[depth]][other[depth]] = f"{file}: {header[1:]}"
    return graphs


def circles(pairs):
    found = []
    for graph in links(pairs).values():
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            found.append([graph[b][a] for a, b in pairwise(error.args[1])])
    return found


class Layout(CommandTest):
    def test_folders_include_only_lower_floors(self):
        graphs = links(includes())
        for folder, floors in ("", FLOORS), ("app", APP_FLOORS):
            floor = {name: number for number, names in enumerate(floors) for name in names}
            self.assertTrue(graphs[folder])
            for part, others in graphs[folder].items():
                for other, example in others.items():
                    self.assertLess(floor[other], floor[part], example)

    def test_no_folders_include_each_other_at_any_depth(self):
        self.assertEqual([file for file, header in includes() if ".." in header], [])
        self.assertEqual(circles(includes()), [])
        planted = Path("app/editor/source/planted.c"), '"app/editor/editor-page.h'
        self.assertEqual(len(circles([*includes(), planted])), 1)

    def test_only_the_window_includes_gtk(self):
        users = {file.parts[0] for file, h in includes() if re.match(r"<(g[tds]k(?!-pixbuf)|adwaita)", h)}
        self.assertLessEqual(users, {"app"})

    def test_only_the_rules_ask_which_mechanism_is_in_force(self):
        asking = re.compile(
            r"""[>.]mechanisms\b|\bStMechanisms\b|&st_\w+_sequence\b
            |\bST_(SEQUENCE_|FIRE_(EFFECT|TO_HIT|PROC|NONE)|MELEE_(ROLL|PROC|NONE)|MORALE_(SUPP|PROC|NONE)
                   |ARTILLERY_(SCATTER|HEX|NONE))
            |(st_ruleset_uses|ST_IS)\([^;]*?&st_(command_(points|dice)|leader_roll_rules|deck|bag|to_hit|scatter_die
                   |hex_accuracy|suppression)_element""",
            re.X,
        )
        self.assertRegex((ROOT / "src/rules/sequence.c").read_text(), asking)
        for path in (ROOT / "src").rglob("*.[ch]"):
            if path.parent.name not in ("rules", "procedures", "model", "checks"):
                self.assertEqual(asking.findall(path.read_text()), [], f"{path}: see rules/traits.h and sequence.h")

    def test_a_kind_of_step_is_named_only_beside_its_rule(self):
        kinds = re.findall(r"^  X\((\w+)\)", (ROOT / "src/rules/step-kinds.h").read_text(), re.M)
        naming, defining = set(), set()
        for path in (ROOT / "src").rglob("*.[ch]"):
            code = re.sub(r"(?s)/\*.*?\*/", "", path.read_text())
            for is_defined, _ in re.findall(rf"(^const StStepKind )?\bst_({'|'.join(kinds)})_step\b", code, re.M):
                (defining if is_defined else naming).add(str(path.relative_to(ROOT / "src")))
        self.assertEqual({Path(file).parent.name for file in defining}, {"rules"})
        self.assertEqual(naming - defining, set(), "Ask for a trait instead")

    def test_pages_are_saved_without_asking_their_kind(self):
        for path in (ROOT / "src/app/page").glob("*.[ch]"):
            self.assertNotRegex(path.read_text(), r'#include "app/(editor|game|lab|window)/', path.name)
        for name in ("recovery.c", "window-closing.c"):
            self.assertNotRegex((ROOT / "src/app/window" / name).read_text(), r'#include "app/(editor|game|lab)/')

    def test_one_file_makes_the_calls_that_only_posix_has(self):
        headers = r"""\#include\ <(sys/|linux/|[^>]*unix
            |(unistd|fcntl|signal|dirent|dlfcn|pthread|poll|pwd|sched|strings|termios|langinfo|malloc)\.h)"""
        # The C library declares these in its portable headers, or GLib's headers bring them in.
        calls = r"""\b(realpath|fileno|isatty|fsync|ftruncate|lseek|pread|pwrite|mkstemp|fchown|fchmod|readlink
            |getpid|popen|setenv|usleep|nanosleep|clock_gettime|(local|gm)time_r|strn?dup|strn?casecmp|strtok_r
            |memmem|memrchr|getline|open_memstream|qsort_r|sysconf|sigaction)\("""
        others = r"\b(off_t|ssize_t|mode_t|pid_t|st_ino|st_dev|st_mtim|SIG[A-Z]{3,})\b|\"/(proc|dev|tmp)/"
        for path in (ROOT / "src").rglob("*.[ch]"):
            if path == ROOT / "src/base/platform.c":
                continue
            code = re.sub(r"(?s)/\*.*?\*/", "", path.read_text())
            with self.subTest(path.name):
                self.assertNotRegex(code, re.compile(headers, re.X))
                self.assertNotRegex(code, re.compile(calls, re.X))
                self.assertNotRegex(code, others)

    def test_paths_are_joined_and_split_by_glib(self):
        by_hand = r"""(g_strconcat|g_strjoinv?|g_strsplit|g_build_filename|g_str_has_suffix)\([^;]*"/"
            |strr?chr\([^;]*'/'|printf\(\s*"%s/%s["\\]"""
        for path in (ROOT / "src").rglob("*.c"):
            self.assertNotRegex(path.read_text(), re.compile(by_hand, re.X), path.name)

    def test_the_command_line_does_not_link_gtk(self):
        libraries = self.tool("ldd", CLI).stdout.decode()
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")

    def test_every_file_of_tests_is_run(self):
        files = [*ROOT.glob("tests/*/test_*.py"), *ROOT.glob("tests/*/test-*.c")]
        self.assertTrue(files)
        for file in files:
            name, listed = file.stem[len("test-") :], (file.parent / "meson.build").read_text()
            self.assertTrue(f"'{name}'" in listed or file.name in listed, f"{file} is in no meson.build")

    def test_potfiles_is_complete(self):
        wanted = self.tool(ROOT / "build-aux/update-potfiles", "--print").stdout.decode()
        self.assertEqual(
            (ROOT / "po/POTFILES").read_text(), wanted, "Run build-aux/update-potfiles"
        )

    def test_the_names_in_rulesets_reach_translators(self):
        rules = ROOT / "data/rules/suppression.rules.xml"
        done = self.tool("xgettext", "-o", "-", rules, env={"GETTEXTDATADIRS": str(ROOT / "po")})
        self.assertIn(b'msgid "Rifle squad"', done.stdout)
        self.assertIn(b'msgid "Suppression"', done.stdout)
        self.assertNotIn(b'msgid "suppression"', done.stdout)


if __name__ == "__main__":
    tap.main()
