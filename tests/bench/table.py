"""The compile time that pmc.h's event table adds: table.py COMPILER..."""

import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path

HEADER = Path(__file__).parents[2] / "pmc.h"
ROUNDS = 7
TARGET = 0.15


def cpu_seconds(command):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run(command, check=True)
    return spent() - before


def compare(compiler, level):
    language = "-xc++" if "++" in compiler else "-xc"
    command = [compiler, level, language, "-DPMC_IMPLEMENTATION", "-w", "-c", HEADER, "-o", os.devnull]
    pairs = [(cpu_seconds(command), cpu_seconds(command + ["-DPMC_NO_EVENT_TABLE"])) for _ in range(ROUNDS)]
    whole, bare = map(min, zip(*pairs))
    median = statistics.median(a - b for a, b in pairs)
    print(f"{compiler:8} {level:4} {whole:10.3f} {bare:10.3f} {whole - bare:10.3f} {median:13.3f}")


print(f"CPU seconds to compile pmc.h, best of {ROUNDS}. The table may add {TARGET}.")
print(f"{'':13} {'with table':>10} {'without':>10} {'added':>10} {'median added':>13}")
for compiler in sys.argv[1:]:
    for level in ("-O0", "-O2"):
        compare(compiler, level)
