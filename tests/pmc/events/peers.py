"""Asks perf and libpfm4 for their encodings, for any CPU and with no hardware."""

import ctypes
import os
import re
import subprocess
import tempfile
from pathlib import Path

ABSENT_PMU_TYPE = 4242  # no kernel has it, so perf prints each event and opens none
FORMATS = {"event": "config:0-7,32-35", "umask": "config:8-15", "edge": "config:18", "any": "config:21",
           "inv": "config:23", "cmask": "config:24-31", "ldlat": "config1:0-15", "frontend": "config1:0-23",
           "offcore_rsp": "config1:0-63"}
REGISTER_ONLY_BITS = 0x530000  # user, kernel, interrupt, enable


def make_sysfs(root, pmus):
    files = {"devices/system/cpu/online": "0"}
    for number, pmu in enumerate(pmus):
        for folder in (f"bus/event_source/devices/{pmu}", f"devices/{pmu}"):
            files.update({f"{folder}/format/{term}": bits for term, bits in FORMATS.items()})
            files[f"{folder}/type"] = ABSENT_PMU_TYPE + number
            if pmu != "cpu":
                files[f"{folder}/cpus"] = "0"
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{text}\n")


def perf(cpu, *arguments):
    pmus = ["cpu_core", "cpu_atom"] if cpu.startswith("GenuineIntel-6-97") else ["cpu"]
    with tempfile.TemporaryDirectory() as root:
        make_sysfs(Path(root), pmus)
        return subprocess.run(["perf", *arguments], env={**os.environ, "PERF_CPUID": cpu, "SYSFS_PATH": root},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def perf_names(cpu):
    return set(perf(cpu, "list", "--raw-dump", "pmu").split())


def perf_encodings(cpu, events):
    """(config, config1) of each event."""
    def value(block, field):
        found = re.search(rf"\b{field}\b[ }}]+(0x\w+)", block)
        return int(found[1], 16) if found else 0

    output = perf(cpu, "stat", "-vv", "-e", ",".join(events), "true")
    blocks = re.findall(r"^perf_event_attr:\n(.*?)^---", output, re.MULTILINE | re.DOTALL)
    assert len(blocks) == len(events), output[-2000:]
    return [(value(block, "config"), value(block, "config1")) for block in blocks]


class EncodeArgument(ctypes.Structure):
    """libpfm4's pfm_pmu_encode_arg_t."""
    _fields_ = [("codes", ctypes.POINTER(ctypes.c_uint64)), ("fstr", ctypes.c_void_p),
                ("size", ctypes.c_size_t), ("count", ctypes.c_int), ("idx", ctypes.c_int)]


class Libpfm:
    def __init__(self):
        os.environ["LIBPFM_ENCODE_INACTIVE"] = "1"
        self.library = ctypes.CDLL("libpfm.so.4")
        assert self.library.pfm_initialize() == 0

    def register(self, pmu, name):
        """The event-select register and the extra one, or None for a name that libpfm4 lacks."""
        codes = (ctypes.c_uint64 * 4)()
        argument = EncodeArgument(codes, None, ctypes.sizeof(EncodeArgument), len(codes))
        user_and_kernel, no_os = 9, 0
        failed = self.library.pfm_get_os_event_encoding(f"{pmu}::{name}".encode(), user_and_kernel, no_os,
                                                        ctypes.byref(argument))
        return None if failed else (codes[0], codes[1])

    def encoding(self, pmu, name):
        found = self.register(pmu, name)
        return found and (found[0] & ~REGISTER_ONLY_BITS, found[1])
