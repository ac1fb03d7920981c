"""Reads the x86 core events of a Linux source tree, as the values that perf_event_open takes."""

import csv
import itertools
import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Iterable, Iterator

EVENTS = Path("tools/perf/pmu-events/arch/x86")
VENDORS = {"GenuineIntel": "PMC_INTEL", "AuthenticAMD": "PMC_AMD"}
CORE_PMUS = ("cpu", "cpu_core", "cpu_atom", "cpu_lowpower")
AMD_COUNTERS = 6
EXTRA_REGISTERS = (0, 0x3F6, 0x3F7)  # none, load latency, front end; the others select offcore responses

# The microarchitectures that pmc.h's metrics select on. A hybrid model has one for each core PMU.
KINDS = {
    "snb": "sandybridge jaketown",
    "ivb": "ivybridge ivytown",
    "hsw": "haswell haswellx",
    "bdw": "broadwell broadwellde broadwellx",
    "skl": "skylake skylakex cascadelakex",
    "icl": "icelake icelakex rocketlake tigerlake",
    "glc": "alderlake/cpu_core meteorlake/cpu_core sapphirerapids emeraldrapids graniterapids",
    "lnc": "lunarlake/cpu_core arrowlake/cpu_core pantherlake/cpu_core",
    "tnt": "elkhartlake snowridgex",
    "grt": "alderlake/cpu_atom alderlaken",
    "cmt": "meteorlake/cpu_atom arrowlake/cpu_lowpower sierraforest grandridge",
    "skt": "lunarlake/cpu_atom arrowlake/cpu_atom pantherlake/cpu_atom clearwaterforest",
    **{f"zen{n}": f"amdzen{n}" for n in range(1, 7)},
}

# Fixed-counter events have pseudo codes in the tables. Name: the kernel's code, and whether the general
# counters take that code too.
FIXED = {
    "INST_RETIRED.ANY": (0xC0, True),
    "INST_RETIRED.PREC_DIST": (0x100, False),
    "CPU_CLK_UNHALTED.CORE": (0x3C, True),
    "CPU_CLK_UNHALTED.THREAD": (0x3C, True),
    "CPU_CLK_UNHALTED.THREAD_ANY": (0x20003C, True),
    "CPU_CLK_UNHALTED.REF": (0x300, False),
    "CPU_CLK_UNHALTED.REF_TSC": (0x300, False),
    "TOPDOWN.SLOTS": (0x400, False),
    "TOPDOWN_BAD_SPECULATION.ALL": (0x73, True),
    "TOPDOWN_FE_BOUND.ALL": (0x19C, True),
    "TOPDOWN_RETIRING.ALL": (0x2C2, True),
}

# Where Linux 7.2 loses or garbles the umask extension. (Kind or model, name, Linux's config): the config in
# Intel's perfmon repository. A tree that has another value is believed.
CORRECTIONS = {
    ("lnc", "BR_INST_RETIRED.COND_TAKEN_FWD", 0x0100000002C4): 0x0100000000C4,
    ("lnc", "BR_INST_RETIRED.FAR_BRANCH", 0xC4): 0x0100000000C4,
    ("lnc", "BR_MISP_RETIRED.ALL_BRANCHES_COST", 0xC5): 0x8000000000C5,
    ("lnc", "BR_MISP_RETIRED.ALL_BRANCHES_TPEBS", 0xC5): 0x8000000000C5,
    ("lnc", "BR_MISP_RETIRED.COND_TAKEN_FWD", 0xC5): 0x0100000000C5,
    ("lnc", "MEM_LOAD_L3_MISS_RETIRED.MEMSIDE_CACHE", 0xD3): 0x0100000000D3,
    ("lnc", "MEM_LOAD_RETIRED.L1_HIT_L1", 0xD1): 0x0100000000D1,
    ("lnc", "MEM_STORE_RETIRED.MEMSIDE_CACHE", 0x44): 0x040000000044,
    ("skt", "UOPS_RETIRED.X87", 0xC2): 0x0100000000C2,
    # Panther Lake has the same two values, and there they are right.
    ("lunarlake", "BR_MISP_RETIRED.COND_TAKEN_BWD_COST", 0x8000000001C5): 0x41C5,
    ("lunarlake", "BR_MISP_RETIRED.COND_TAKEN_FWD_COST", 0x8000000002C5): 0x0100000040C5,
    ("arrowlake", "BR_MISP_RETIRED.COND_TAKEN_BWD_COST", 0x8000000001C5): 0x41C5,
    ("arrowlake", "BR_MISP_RETIRED.COND_TAKEN_FWD_COST", 0x8000000002C5): 0x0100000040C5,
}

# Names that articles use and no table has: the event that each derives from, and the bits that it adds.
DERIVED = {
    "CYCLE_ACTIVITY.STALL_CYCLES_L2_PENDING": ("CYCLE_ACTIVITY.STALLS_L2_PENDING", 0),
    "UOPS_DISPATCHED.STALL_CYCLES_CORE": ("UOPS_DISPATCHED.CORE", 1 << 24 | 1 << 23),
}

Entry = dict[str, Any]


class BadInput(Exception):
    """Something that the user must put right; the text says what."""


@dataclass(frozen=True)
class Event:
    name: str
    config: int
    config1: int
    counters: int  # a mask of the general counters that can count it


@dataclass(frozen=True)
class Core:
    model: str
    pmu: str
    kind: str
    counters: int
    events: list[Event]


@dataclass(frozen=True)
class CpuRange:
    vendor: str
    family: int
    models: tuple[int, int]
    steppings: tuple[int, int]
    model: str


def read_version(tree: Path) -> str:
    """From the Makefile, or from the folder's name where only part of the tree is unpacked."""
    makefile = tree / "Makefile"
    text = makefile.read_text(errors="replace") if makefile.is_file() else ""
    found = re.search(r"^VERSION = (\d+)\nPATCHLEVEL = (\d+)$", text, re.MULTILINE)
    found = found or re.search(r"(\d+)\.(\d+)", tree.resolve().name)
    if not found:
        raise BadInput(f"{tree}: neither a Makefile nor the folder's name gives Linux's version")
    return f"{found[1]}.{found[2]}"


def runs(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each run of consecutive numbers."""
    for _, pairs in itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        yield run[0], run[-1]


def expand(pattern: str, model: str) -> list[CpuRange]:
    """The CPUs that one pattern of mapfile.csv matches."""
    parts = re.fullmatch(r"(\w+)-(\d+)-(.+)", pattern)
    if not parts or parts[1] not in VENDORS:
        raise ValueError(f"{pattern} does not start with a known vendor and a family")
    matches = re.compile(parts[3].replace("[:xdigit:]", "0-9A-F")).fullmatch
    numbers: dict[tuple[int, int], list[int]] = {}
    for number in range(256):
        steppings = (s for s in range(16) if matches(f"{number:X}") or matches(f"{number:X}-{s:X}"))
        for run in runs(steppings):
            numbers.setdefault(run, []).append(number)
    if not numbers:
        raise ValueError(f"{pattern} matches no CPU")
    return [CpuRange(VENDORS[parts[1]], int(parts[2]), models, run, model)
            for run in numbers for models in runs(numbers[run])]


def read_cpus(tree: Path) -> list[CpuRange]:
    mapfile = tree / EVENTS / "mapfile.csv"
    if not mapfile.is_file():
        raise BadInput(f"{tree} is not a Linux source tree: it has no {EVENTS}/mapfile.csv")
    cpus = []
    for number, row in enumerate(csv.reader(mapfile.read_text().splitlines()[1:]), start=2):
        if not row or row[0].startswith("#"):
            continue
        try:
            pattern, _, model, _ = row
            cpus += expand(pattern, model)
        except (ValueError, re.error) as error:
            raise BadInput(f"{mapfile}:{number}: {error}") from error
    if not cpus:
        raise BadInput(f"{mapfile} lists no CPU")
    return cpus


def field(entry: Entry, key: str, bits: int) -> int:
    value = int(str(entry.get(key, 0)).split(",")[0], 0)
    if value >> bits:
        raise ValueError(f"{key} {entry[key]} does not fit in {bits} bits")
    return value


def encode(entry: Entry) -> int:
    """AMD's event codes go on at bit 32, and Intel's umasks at bit 40."""
    event, umask = field(entry, "EventCode", 12), field(entry, "UMask", 16)
    return (event & 0xFF | (umask & 0xFF) << 8 | field(entry, "EdgeDetect", 1) << 18
            | field(entry, "AnyThread", 1) << 21 | field(entry, "Invert", 1) << 23
            | field(entry, "CounterMask", 8) << 24 | event >> 8 << 32 | umask >> 8 << 40)


def parse_event(entry: Entry) -> Event:
    """A mask of -1 stands for every general counter, whose number is not known yet."""
    name, counters = entry["EventName"], str(entry.get("Counter", ""))
    if not re.fullmatch(r"\w[\w.]*", name, re.ASCII):
        raise ValueError("a name may hold only letters, digits, _ and .")
    if counters.startswith("Fixed"):
        if name not in FIXED:
            raise ValueError("a new fixed-counter event; add the kernel's code for it to FIXED")
        config, general = FIXED[name]
        return Event(name, config, 0, -1 if general else 0)
    mask = sum(1 << int(counter) for counter in counters.split(",")) if counters else -1
    return Event(name, encode(entry), field(entry, "MSRValue", 64), mask)


def is_core_event(entry: Entry) -> bool:
    return ("EventName" in entry and entry.get("Unit", "cpu") in CORE_PMUS
            and entry["EventName"].split(".")[0] not in ("OCR", "OFFCORE_RESPONSE")
            and field(entry, "MSRIndex", 32) in EXTRA_REGISTERS)


def read_file(path: Path) -> Iterator[tuple[str, Event]]:
    """Each core event of one JSON file, with its PMU."""
    where = str(path)
    try:
        entries = json.loads(path.read_text(encoding="utf-8"))
        for entry in entries if isinstance(entries, list) else []:
            where = f"{path}: {entry.get('EventName')}"
            if is_core_event(entry):
                yield entry.get("Unit", "cpu"), parse_event(entry)
    except (ValueError, AttributeError) as error:
        raise BadInput(f"{where}: {error}") from error


def make_core(model: str, pmu: str, listed: dict[str, Event]) -> Core:
    key = model if pmu == "cpu" else f"{model}/{pmu}"
    kind = next((kind for kind, cores in KINDS.items() if key in cores.split()), "")
    count = max((e.counters.bit_length() for e in listed.values() if e.counters > 0), default=AMD_COUNTERS)
    events = {}
    for name, event in listed.items():
        config = event.config
        for scope in (kind, model):
            config = CORRECTIONS.get((scope, name, config), config)
        events[name] = replace(event, config=config, counters=event.counters & (1 << count) - 1)
    for name, (source, bits) in DERIVED.items():
        if source in events:
            events.setdefault(name, replace(events[source], name=name, config=events[source].config | bits))
    return Core(model, pmu, kind, count, list(events.values()))


def read_cores(tree: Path, model: str) -> list[Core]:
    """One Core for each core PMU of a model, the big core first."""
    folder = tree / EVENTS / model
    by_pmu: dict[str, dict[str, Event]] = {}
    for path in sorted(folder.glob("*.json")):
        for pmu, event in read_file(path):
            if by_pmu.setdefault(pmu, {}).setdefault(event.name, event) != event:
                raise BadInput(f"{path}: {event.name} has two encodings")
    if not by_pmu:
        raise BadInput(f"{folder} has no core event, but mapfile.csv names it")
    return [make_core(model, pmu, by_pmu[pmu]) for pmu in CORE_PMUS if pmu in by_pmu]
