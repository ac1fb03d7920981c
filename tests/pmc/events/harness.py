"""Runs the test_* functions of a script and reports them as tests/test.h does."""

import sys
import traceback


class Skip(Exception):
    """The test cannot run here; the text says why."""


def run(scope):
    failed = False
    for name, test in list(scope.items()):
        if not name.startswith("test_"):
            continue
        name = name.removeprefix("test_")
        try:
            test()
            print("ok", name)
        except Skip as reason:
            print(f"skip {name}: {reason}")
        except Exception:
            for line in traceback.format_exc().splitlines()[-40:]:
                print("   ", line)
            print("FAIL", name)
            failed = True
    sys.exit(failed)


def expect_none(faults):
    assert not faults, f"{len(faults)} in all:\n" + "\n".join(map(str, list(faults)[:30]))
