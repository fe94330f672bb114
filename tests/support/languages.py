"""Real German and French locales, on a machine that may have neither."""

import functools
import subprocess
import tempfile

LOCALES = {"de": "de_DE", "fr": "fr_FR"}
_folder = tempfile.TemporaryDirectory()


@functools.cache
def speaking(language):
    """The environment of a user who speaks "de" or "fr"."""
    name = f"{LOCALES[language]}.UTF-8"
    subprocess.run(
        ["localedef", "-i", LOCALES[language], "-f", "UTF-8", f"{_folder.name}/{name}"], check=True
    )
    return {"LOCPATH": _folder.name, "LC_ALL": name, "LANGUAGE": language}
