"""Runs a file's unittest cases and reports each as a line of TAP, which Meson counts."""

import sys
import unittest


class _Result(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self._before = [len(found) for found in self._faults()]

    def stopTest(self, test):
        super().stopTest(test)
        faults = [f for found, n in zip(self._faults(), self._before) for f in found[n:]]
        self._report(test, faults)

    def addError(self, test, err):
        super().addError(test, err)
        # A class or module that could not be set up never starts a test.
        if not isinstance(test, unittest.TestCase):
            self.testsRun += 1
            self._report(test, self.errors[-1:])

    def _faults(self):
        # A skipped test proves nothing, so it fails.
        return self.errors, self.failures, self.skipped

    def _report(self, test, faults):
        name = test.id().removeprefix("__main__.")
        print(f"{'not ok' if faults else 'ok'} {self.testsRun} {name}")
        for part, text in faults:
            # Meson shows a failed program's standard error, but not its comments in TAP.
            print(part, text, sep="\n", file=sys.stderr)
        sys.stdout.flush()


def main():
    """Arguments, if any, name the classes or methods to run."""
    module = sys.modules["__main__"]
    loader = unittest.defaultTestLoader
    names = sys.argv[1:]
    suite = (
        loader.loadTestsFromNames(names, module) if names else loader.loadTestsFromModule(module)
    )
    result = _Result()
    suite.run(result)
    print(f"1..{result.testsRun}")
    sys.exit(0 if result.testsRun and result.wasSuccessful() and not result.skipped else 1)
