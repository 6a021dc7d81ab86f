"""What the manual's tables say of each key, so that the studio explains it in the same words."""

import re

from boards import TOP

Explanations = dict[str, dict[str, tuple[str, str]]]


def plain(cell: str) -> str:
    return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", cell).replace("`", "").strip()


def explanations(*pages: str) -> Explanations:
    """Meaning and default, by section and key. A table is about the sections in its heading, or else in its example."""
    found: Explanations = {}
    for page in pages:
        sections: list[str] = []
        is_of_keys = False
        for line in (TOP / "docs" / page).read_text().splitlines():
            if line.startswith(("#", "[")) and not re.match(r"\[[^]]*\]\(", line):
                sections = re.findall(r"\[(\w+)", line)
            is_of_keys = line.startswith("| Key |") or (is_of_keys and line.startswith("|"))
            keys, meaning, usual, *_ = [*line.split("|")[1:], "", "", ""]
            for key in re.findall(r"`(\w+)`", keys) if is_of_keys else []:
                for section in sections:
                    found.setdefault(section, {})[key] = plain(meaning), plain(usual)
    return found


def manual() -> dict[str, Explanations]:
    return {"scenes": explanations("scenes.md", "structures.md"), "settings": explanations("settings.md", "look.md")}
