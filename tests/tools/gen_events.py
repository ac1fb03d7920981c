#!/usr/bin/env python3
"""Rewrites the event table of pmc.h from a Linux source tree.

Only the tree's tools/perf/pmu-events/arch/x86 and its Makefile need to be unpacked.
"""

import argparse
import itertools
import shutil
import sys
from pathlib import Path
from typing import Iterator

from linux_events import BadInput, Core, CpuRange, Event, read_cores, read_cpus, read_version

BEGIN, END = "// BEGIN GENERATED", "// END GENERATED"
CHUNK = 4000  # C99 promises string literals of 4095 bytes
MAX_CORES = 64  # the bits in a row's mask
MAX_MODEL_NAME = 19


def core_lines(cores: list[Core]) -> Iterator[str]:
    if len(cores) > MAX_CORES:
        raise BadInput(f"the tree has {len(cores)} core types, and a row's mask holds {MAX_CORES}")
    yield "static const pmc_core pmc_cores[] = {"
    for core in cores:
        if len(core.model) > MAX_MODEL_NAME:
            raise BadInput(f"{core.model}: pmc_core holds a name of at most {MAX_MODEL_NAME} letters")
        yield f'    {{"{core.model}", "{core.pmu}", "{core.kind}", {core.counters}}},'
    yield "};"


def model_lines(cpus: list[CpuRange], cores: list[Core]) -> Iterator[str]:
    models = [core.model for core in cores]
    yield "static const pmc_model pmc_models[] = {"
    for cpu in cpus:
        yield (f"    {{{cpu.vendor}, {cpu.family}, 0x{cpu.models[0]:02x}, 0x{cpu.models[1]:02x}, "
               f"{cpu.steppings[0]}, {cpu.steppings[1]}, {models.index(cpu.model)}}},")
    yield "};"


def rows_by_name(cores: list[Core]) -> Iterator[list[str]]:
    """The rows of each name, in the order that pmc.h searches. Cores that agree on an event share its row."""
    masks: dict[Event, int] = {}
    for index, core in enumerate(cores):
        for event in core.events:
            masks[event] = masks.get(event, 0) | 1 << index
    ordered = sorted(masks, key=lambda e: (e.name.lower(), e.config, e.config1, e.counters, e.name))
    for _, events in itertools.groupby(ordered, lambda e: e.name.lower()):
        yield [f"{e.name} {e.config:x} {e.config1:x} {e.counters:x} {masks[e]:x}" for e in events]


def row_lines(cores: list[Core]) -> Iterator[str]:
    yield "#ifndef PMC_NO_EVENT_TABLE"
    yield "// A row: name, config, config1, mask of usable general counters, mask of pmc_cores."
    yield f"static const char pmc_rows[][{CHUNK}] = {{"
    used = 0
    for rows in rows_by_name(cores):
        size = sum(len(row) + 1 for row in rows)
        if size >= CHUNK:
            raise BadInput(f"the rows of {rows[0].split()[0]} do not fit in one chunk of {CHUNK} bytes")
        if used + size >= CHUNK:
            yield "    ,"
            used = 0
        used += size
        yield from (f'    "{row}\\n"' for row in rows)
    yield "};"
    yield "#endif"


def table_lines(tree: Path) -> list[str]:
    cpus = read_cpus(tree)
    cores = [core for model in dict.fromkeys(cpu.model for cpu in cpus) for core in read_cores(tree, model)]
    return [
        f"// Written by tests/tools/gen_events.py from Linux {read_version(tree)}'s tools/perf/pmu-events.",
        "// The events' names and codes are the work of Intel and AMD.",
        "// clang-format off",
        *core_lines(cores),
        *model_lines(cpus, cores),
        *row_lines(cores),
        "// clang-format on",
    ]


def rewrite(header: Path, tree: Path) -> None:
    text = header.read_bytes().decode(errors="surrogateescape")
    newline = "\r\n" if "\r\n" in text else "\n"
    lines = text.split(newline)
    if lines.count(BEGIN) != 1 or lines.count(END) != 1 or lines.index(END) < lines.index(BEGIN):
        raise BadInput(f'{header} needs one line "{BEGIN}" and, below it, one line "{END}"')
    lines[lines.index(BEGIN) + 1:lines.index(END)] = table_lines(tree)
    draft = header.with_name(header.name + ".new")
    try:
        draft.write_bytes(newline.join(lines).encode(errors="surrogateescape"))
        shutil.copymode(header, draft)
        draft.replace(header)
    finally:
        draft.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", metavar="LINUX_TREE", type=Path, help="the top folder of Linux's source")
    parser.add_argument("header", metavar="HEADER", type=Path, help="pmc.h")
    arguments = parser.parse_args()
    try:
        rewrite(arguments.header.resolve(), arguments.tree)
    except (BadInput, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
