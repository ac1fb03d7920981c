"""Compiles every C and C++ block of the READMEs and the manuals: snippets.py BUILD-FOLDER. Runs in tests/.

A block is a whole translation unit. One that does not include a header that it uses gets it included first.
A program that uses pmc.h alone is also linked and run.
"""
import re
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
READMES = ["README.md", "examples/README.md", "tests/README.md"]
MANUALS = ["gputime.h", "pmc.h"]
FLAGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror", f"-I{ROOT}"]
STANDARDS = {"c": "-std=c99", "c++": "-std=c++11"}
LANGUAGES = {"c": ["c", "c++"], "cpp": ["c++"], "c++": ["c++"]}


def blocks(document):
    text = (ROOT / document).read_text()
    if document in MANUALS:
        text = text[:text.index("*/")]
    for found in re.finditer(r"^( *)```(\S*)\n(.*?)^\1```$", text, re.M | re.S):
        if found[2] in LANGUAGES:
            yield text.count("\n", 0, found.start(3)) + 1, found[2], textwrap.dedent(found[3])


def uses(code, header):
    return re.search(rf"\b{header[:-2]}(\b|_)", code, re.I) is not None


def commands(document, code, language, source):
    """Code that needs Direct3D is compiled for Windows. Clang is the quicker at pmc.h."""
    headers = [header for header in MANUALS if header == document or uses(code, header)]
    flags = [*FLAGS, STANDARDS[language], "-x", language]
    flags += [f"-include{header}" for header in headers if not re.search(f'#include ["<]{header}', code)]
    if "gputime.h" in headers or "d3d11" in code.lower():
        return [["x86_64-w64-mingw32-gcc", *flags, "-fsyntax-only", source]]
    if not re.search(r"\bmain\(", code):
        return [["clang", *flags, "-fsyntax-only", source]]
    program = source.with_suffix("")
    library = [] if "PMC_IMPLEMENTATION" in code else ["-x", "none", source.with_name("pmc.o")]
    return [["clang++" if language == "c++" else "clang", *flags, source, *library, "-o", program], [program]]


def check(name, steps, folder):
    for step in steps:
        done = subprocess.run(step, cwd=folder, text=True, errors="replace", timeout=300,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if done.returncode:
            print(textwrap.indent(done.stdout, "    "))
            print(f"FAIL {name}: exit status {done.returncode} from {Path(step[0]).name}")
            return
    print("ok", name)


def main():
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / "block.txt"
    subprocess.run(["clang", "-DPMC_IMPLEMENTATION", "-xc", "-c", ROOT / "pmc.h", "-o", folder / "pmc.o"],
                   check=True)
    for document in READMES + MANUALS:
        if not (ROOT / document).exists():
            print(f"FAIL {document} is missing")
            continue
        found = list(blocks(document))
        if not found and document in ["README.md", *MANUALS]:
            print(f"FAIL {document} shows no code")
        for line, kind, code in found:
            source.write_text(f'#line {line} "{document}"\n{code}')
            for language in LANGUAGES[kind]:
                check(f"{document}:{line} as {language}", commands(document, code, language, source), folder)


if __name__ == "__main__":
    main()
