"""pmc.h's top-down formulas, models and AMD events against a Linux tree: against_linux.py LINUX_TREE"""

import csv
import functools
import json
import math
import random
import re
import sys
from pathlib import Path

import harness
import query

TABLES = Path(sys.argv[1], "tools/perf/pmu-events/arch/x86")
LEVEL_1 = ["retiring", "bad_speculation", "frontend_bound", "backend_bound", "smt_contention"]
LEVEL_2 = ["heavy_operations", "light_operations", "branch_mispredicts", "machine_clears", "fetch_latency",
           "fetch_bandwidth", "memory_bound", "core_bound"]
SETTINGS = {"#SMT_on": 0, "#core_wide": 1}
FUNCTIONS = {"min": min, "max": max, "d_ratio": lambda a, b: a / b}
ROUNDS = 12


@functools.cache
def mapfile():
    rows = csv.reader((TABLES / "mapfile.csv").read_text().splitlines()[1:])
    return [(re.compile(pattern.replace("[:xdigit:]", "0-9A-F")), model) for pattern, _, model, _ in rows]


def entries(model, key):
    files = (path for path in sorted((TABLES / model).glob("*.json")) if "uncore" not in path.name)
    return [entry for path in files for entry in json.loads(path.read_text())
            if isinstance(entry, dict) and key in entry]


@functools.cache
def metrics_by_core():
    cores = {}
    for _, model in mapfile():
        for entry in entries(model, "MetricName"):
            name = entry["MetricName"].removeprefix("tma_")
            cores.setdefault((model, entry.get("Unit", "cpu")), {})[name] = entry["MetricExpr"]
    return cores


def linux_value(metrics, name, counts, draw):
    """Evaluates one of perf's formulas, and draws into `counts` a count for each event that it meets."""
    def number(match):
        word = match[0].replace("\\", "")
        if word in ("if", "else", *FUNCTIONS):
            return word
        if word.removeprefix("tma_") in metrics:
            return f"({linux_value(metrics, word.removeprefix('tma_'), counts, draw)!r})"
        return repr(SETTINGS[word] if word in SETTINGS else counts.setdefault(word, draw()))

    formula = re.sub(r"cpu_(?:core|atom)@([^@]*)@", r"\1", metrics[name])
    return eval(re.sub(r"[#A-Za-z](?:[\w.]|\\-)*", number, formula), {"__builtins__": FUNCTIONS})


def compare(names, has):
    """Returns the cores compared: those of whose formulas `has` holds."""
    seeded = random.Random(612)
    cores = {core: metrics for core, metrics in metrics_by_core().items() if has(metrics)}
    cases, wanted = [], []
    for (model, pmu), metrics in cores.items():
        for name in [name for name in names if name in metrics] * ROUNDS:
            counts = {}
            wanted.append(linux_value(metrics, name, counts, lambda: int(10 ** seeded.uniform(7, 9))))
            cases.append((model, f"{pmu}/{name}/", counts))
    harness.expect_none([(case, got, want) for case, got, want in zip(cases, query.evaluate(cases), wanted)
                         if isinstance(got, str) or not math.isclose(got, want, abs_tol=1e-12)])
    print(f"    {len(cases)} values on {len(cores)} core types")
    return cores


def test_topdown_level_1_equals_linuxs_formulas():
    assert len(compare(LEVEL_1, lambda metrics: "retiring" in metrics)) >= 27


def test_topdown_level_2_equals_linuxs_formulas():
    assert len(compare(LEVEL_2, lambda metrics: "topdown" in metrics.get("heavy_operations", ""))) >= 4


def test_every_cpu_number_has_the_model_that_linux_gives_it():
    cpus = [f"GenuineIntel-6-{number:X}" for number in range(256) if number != 0x55]
    cpus += [f"GenuineIntel-6-55-{stepping:X}" for stepping in range(16)]
    cpus += [f"AuthenticAMD-{family}-{number:X}" for family in (23, 25) for number in range(256)]
    cpus += [f"AuthenticAMD-26-{number:X}" for number in (0x2, 0x11, 0x24, 0x44, 0x60, 0x70)]
    models = {cpu: next((name for pattern, name in mapfile() if pattern.fullmatch(cpu)), "") for cpu in cpus}
    cpus = [cpu for cpu in cpus if models[cpu]]
    # No CPU has both names, and the refusal says which model this one is.
    refusals = query.encode([(cpu, "ex_ret_instr" if "Intel" in cpu else "BOGUS_BR") for cpu in cpus])
    harness.expect_none([(cpu, text) for cpu, text in zip(cpus, refusals) if f"({models[cpu]})" not in text])
    assert len(cpus) > 580


def test_amd_events_have_the_codes_in_linuxs_tables():
    names, terms = [], []
    for model in (model for _, model in mapfile() if model.startswith("amd")):
        for entry in (entry for entry in entries(model, "EventName") if "Unit" not in entry):
            names.append((model, entry["EventName"]))
            terms.append((model, f"cpu/event={entry['EventCode']},umask={entry.get('UMask', 0)}/"))
    # A later Linux renames an event now and then, and pmc.h refuses the old name.
    answers = zip(names, query.encode(names), query.encode(terms))
    results = [answer for answer in answers if isinstance(answer[1], tuple)]
    harness.expect_none([result for result in results if result[1] != result[2]])
    print(f"    {len(results)} of {len(names)} events")
    assert len(results) > max(1000, 0.99 * len(names))


harness.run(globals())
