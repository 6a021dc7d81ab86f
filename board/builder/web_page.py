"""web_page.py FOLDER VERSION PAGE: joins what `make web` has built in FOLDER into one HTML file."""

import base64
import gzip
import hashlib
import html
import io
import json
import re
import sys
import zipfile
from pathlib import Path
from string import Template

from archive import BuildError, output
from boards import TOP
from credits import COMMON_LICENCES, Credit, artwork_credits
from manual import manual

MOST_BYTES = 8_000_000
SOURCE = TOP / "src/web/page"
SHARE = TOP / "build/share/orrery"
ZONES = Path("/usr/share/zoneinfo/tzdata.zi")


def share_zip() -> bytes:
    files = {f"orrery/{file.relative_to(SHARE)}": file.read_bytes() for file in SHARE.rglob("*") if file.is_file()}
    # The settings' reader only asks whether a zone exists, which the first bytes of its file tell.
    zones = re.findall(r"^(?:Z|L \S+) (\S+)", ZONES.read_text(), re.MULTILINE)
    files |= {f"zoneinfo/{name}": b"TZif" for name in zones}
    archived = io.BytesIO()
    with zipfile.ZipFile(archived, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return archived.getvalue()


def library_credits(folder: Path) -> list[Credit]:
    linked = [Credit(link.name, link.resolve().name.partition("_")[2], link.name,
                     (link / "debian/copyright").read_text())
              for link in sorted((folder / "sources").iterdir())]
    packages = json.loads((TOP / "src/web/package-lock.json").read_text())["packages"]
    bundled = [Credit(name := path.rpartition("node_modules/")[2], facts["version"], name,
                      next((folder / path).glob("LICEN[CS]E*")).read_text())
               for path, facts in packages.items() if path and not facts.get("dev")]
    runtime = Credit("emscripten", output("dpkg-query", "-W", "-f", "${Version}", "emscripten"), "emscripten",
                     Path("/usr/share/doc/emscripten/copyright").read_text())
    return [*linked, runtime, *bundled]


def licences(folder: Path) -> list[tuple[str, str]]:
    """Each text once, under the names of all that it covers."""
    credits = [*artwork_credits(), *library_credits(folder)]
    names: dict[str, list[str]] = {}
    for credit in credits:
        names.setdefault(credit.terms, []).append(f"{credit.name} {credit.version}")
    for name in sorted({name for credit in credits for name in credit.common_licences}):
        names.setdefault((COMMON_LICENCES / name).read_text(), []).append(name)
    return [(", ".join(owners), terms) for terms, owners in names.items()]


def encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


def packed(content: bytes) -> str:
    return encoded(gzip.compress(content, 9, mtime=0))


def font_faces(folder: Path) -> str:
    """The exhibit's typeface for the studio's own words, which need few of its letters."""
    faces = ""
    for weight, name in (400, "Regular"), (500, "Medium"):
        output("hb-subset", SHARE / f"fonts/Inter-{name}.otf", "--unicodes=20-17f,2013-2026,2212",
               "--layout-features=kern", "--output-file", folder / "subset.otf")
        faces += (f"@font-face {{ font-family: Inter; font-weight: {weight}; "
                  f"src: url(data:font/otf;base64,{encoded((folder / 'subset.otf').read_bytes())}); }}\n")
    return faces


def script(file: Path) -> str:
    text = file.read_text()
    if re.search(r"<!--|</?script", text, re.IGNORECASE):
        raise BuildError(f"{file} holds text that would end its script element")
    return text


def main(folder: Path, version: str, page: Path) -> None:
    scripts = {name: script(folder / f"{name}.bundle.js") for name in ("worker", "visit", "studio")}
    hashes = [f"'sha256-{encoded(hashlib.sha256(scripts[name].encode()).digest())}'" for name in ("visit", "studio")]
    whole = Template((SOURCE / "page.html").read_text()).substitute(
        {file.stem: file.read_text() for file in SOURCE.glob("studio_*.html")}, **scripts,
        version=version, script_hashes=" ".join(hashes),
        credits=html.escape((SHARE / "CREDITS.txt").read_text()),
        licences=packed(json.dumps(licences(folder)).encode()),
        page_style=font_faces(folder) + (SOURCE / "page.css").read_text(),
        studio_style=(SOURCE / "studio.css").read_text(),
        program=packed((folder / "program.wasm").read_bytes()), share=encoded(share_zip()),
        icon=encoded((SOURCE / "icon.svg").read_bytes()),
        manual=json.dumps(manual()).replace("<", "\\u003c")).encode()
    if len(whole) > MOST_BYTES:
        raise BuildError(f"{page} would have {len(whole)} bytes, and the limit is {MOST_BYTES}")
    page.write_bytes(whole)
    print(f"Built {page}, of {len(whole) / 1e6:.2f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
