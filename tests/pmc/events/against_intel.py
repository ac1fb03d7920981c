"""pmc.h's encodings against Intel's own tables, where a copy of them lies beside the checkout."""

import csv
import functools
import re
from pathlib import Path

import harness
import query

REFERENCE = Path(__file__).resolve().parents[4] / "shared/data/intel-events.tsv"
PMUS = {"-": "cpu", "Core": "cpu_core", "Atom": "cpu_atom", "LowPower_Atom": "cpu_lowpower"}
ADDED = {"UOPS_DISPATCHED.STALL_CYCLES_CORE", "CYCLE_ACTIVITY.STALL_CYCLES_L2_PENDING", "slots"}

# What the kernel's constraint tables (arch/x86/events/intel/core.c) send to each fixed counter.
FIXED = {"INST_RETIRED.ANY": 0xC0, "INST_RETIRED.PREC_DIST": 0x100, "CPU_CLK_UNHALTED.CORE": 0x3C,
         "CPU_CLK_UNHALTED.THREAD": 0x3C, "CPU_CLK_UNHALTED.THREAD_ANY": 0x20003C,
         "CPU_CLK_UNHALTED.REF": 0x300, "CPU_CLK_UNHALTED.REF_TSC": 0x300, "TOPDOWN.SLOTS": 0x400,
         "TOPDOWN_BAD_SPECULATION.ALL": 0x73, "TOPDOWN_FE_BOUND.ALL": 0x19C, "TOPDOWN_RETIRING.ALL": 0x2C2}


def cpus_of(row):
    """Each model, with the first and last stepping where they matter."""
    for cpu in row["cpus"].split(","):
        ends = re.fullmatch(r"(.*)\[(\w)\w*(\w)\]", cpu)
        for name in (ends[1] + ends[2], ends[1] + ends[3]) if ends else (cpu,):
            yield "GenuineIntel-" + name


@functools.cache
def results():
    """Each row of the reference, with what pmc_encode answers for each of the row's CPUs."""
    if not REFERENCE.exists():
        raise harness.Skip("no ../shared/data/intel-events.tsv, a flat copy of github.com/intel/perfmon")
    rows = list(csv.DictReader(REFERENCE.read_text().splitlines(), delimiter="\t"))
    answers = iter(query.encode([(cpu, f"{PMUS[row['core']]}/{row['name']}/")
                                 for row in rows for cpu in cpus_of(row)]))
    return [(row, [next(answers) for _ in cpus_of(row)]) for row in rows]


def expected(row):
    if row["counters"].startswith("Fixed"):
        return FIXED[row["name"]], 0
    return int(row["config"], 16), int(row["config1"], 16)


def test_no_row_of_intels_tables_is_encoded_wrongly():
    harness.expect_none([(row, answers) for row, answers in results()
                         if any(isinstance(got, tuple) and got != expected(row) for got in answers)])


def test_at_least_11900_rows_of_intels_tables_are_right():
    right = [row for row, answers in results() if answers[0] == expected(row)]
    fixed = sum(row["counters"].startswith("Fixed") for row in right)
    print(f"    {len(right) - fixed} right, {fixed} more on fixed counters, of {len(results())}")
    assert len(right) - fixed >= 11900


def test_no_listed_event_is_missing_from_intels_tables():
    known = {}
    for row, _ in results():
        known.setdefault(next(cpus_of(row)), set()).add((PMUS[row["core"]], row["name"]))
    harness.expect_none([(cpu, pmu, name) for cpu in known for pmu, name in query.events(cpu)
                         if (pmu, name) not in known[cpu] and name not in ADDED and "topdown-" not in name
                         and cpu != "GenuineIntel-18-1"])


harness.run(globals())
