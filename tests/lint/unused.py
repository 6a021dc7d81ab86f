"""unused.py OBJECT...: fails for a function in src/ that the programs never call, unless the manual documents it."""

import re
import subprocess
import sys
from pathlib import Path


def code_of(file: Path) -> str:
    return re.sub(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"', "", file.read_text(), flags=re.DOTALL)


def names_used(code: str) -> set[str]:
    """A line that starts in the first column declares the name before its first bracket, unless it is a macro's."""
    return set(re.findall(r"\w+", re.sub(r"^\w[^(=\n]*\(", "", code, flags=re.MULTILINE)))


def inline_functions(code: str) -> list[str]:
    return re.findall(r"^(?:static inline|ALWAYS_INLINE)\b[^(\n]*?(\w+)\(", code, flags=re.MULTILINE)


def symbols(objects: list[str]) -> tuple[dict[str, Path], set[str]]:
    """The source of each function that the objects define, and all that they ask of each other."""
    listing = subprocess.run(["nm", "-A", "-P", "-g", *objects], check=True, capture_output=True, text=True).stdout
    rows = [line.split()[:3] for line in listing.splitlines()]
    return ({name: Path(file[file.index("/src/") + 1:]).with_suffix(".c") for file, name, kind in rows if kind == "T"},
            {name for _, name, kind in rows if kind == "U"})


def uncalled(defined: dict[str, Path], wanted: set[str], code: dict[Path, str]) -> dict[str, Path]:
    """Calls within one object leave no symbol, so those are sought in its source and in what it may include."""
    used = {file: names_used(text) for file, text in code.items()}
    included = set[str]().union(*(names for file, names in used.items() if file.suffix != ".c"))
    anywhere = included.union(*used.values())
    return {**{name: file for name, file in defined.items() if not (name in wanted or name in included
                                                                    or name in used[file])},
            **{name: file for file, text in code.items() for name in inline_functions(text) if name not in anywhere}}


def notices_a_probe() -> bool:
    source, header = Path("probe.c"), Path("probe.h")
    code = {source: "int idle(void)\n{\n    return near();\n}\nint near(void)\n{\n}\nint far(void)\n{\n}\n",
            header: "int idle(void);\nstatic inline int spare(void)\n{\n}\n"}
    return set(uncalled(dict.fromkeys(["idle", "near", "far"], source), {"far"}, code)) == {"idle", "spare"}


def main(objects: list[str]) -> int:
    code = {file: code_of(file) for file in sorted(Path("src").rglob("*")) if file.suffix in (".c", ".h", ".inc")}
    documented = {name for page in Path("docs").glob("*.md") for name in re.findall(r"`(\w+)`", page.read_text())}
    defined, wanted = symbols(objects)
    wanted.update(*(re.findall(r'"(\w+)"', script.read_text()) for script in Path("src/web/page").rglob("*.ts")))
    idle = uncalled(defined, wanted, code)
    faults = [f"{file}: {name} is not called in src/: remove it, move it to the tests, or document it"
              for name, file in idle.items() if name not in documented | {"main"}]
    if not notices_a_probe():
        faults.append(f"{__file__} does not notice a function that nothing calls")
    print(*faults, sep="\n", end="\n" if faults else "", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
