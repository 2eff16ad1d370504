"""Writes a project's coverage for other programs: as Cobertura's XML, and as LCOV."""

import time
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from collaudo.measure.project.results import FileCoverage, ProjectMeasurement, total
from collaudo.measure.project.tally import relative
from collaudo.measure.results import Figure


def lcov_report(measurement: ProjectMeasurement, folder: Path) -> str:
    records = []
    for path, file in measurement.files.items():
        records.append(f"SF:{relative(path, folder)}")
        records += [f"DA:{line},{int(ran)}" for line, ran in _statements(file)]
        records += _counts("L", file.metrics["line"])
        names = set()
        for name, line, entered in file.functions:
            unique = f"{name}@{line}" if name in names else name
            names.add(name)
            records += f"FN:{line},{unique}", f"FNDA:{int(entered)},{unique}"
        records += _counts("FN", file.metrics["method"])
        for line, ways in _branches(file).items():
            for number, taken in enumerate(ways):
                records.append(f"BRDA:{line},0,{number},{'-' if line in file.missing else int(taken)}")
        records += *_counts("BR", file.metrics["branch"]), "end_of_record"
    return "".join(f"{record}\n" for record in records)


def _counts(prefix: str, figure: Figure) -> list[str]:
    return [f"{prefix}F:{figure.total}", f"{prefix}H:{figure.covered}"]


def cobertura_report(measurement: ProjectMeasurement, folder: Path) -> str:
    files = measurement.files
    lines, branches = (total(file.metrics[key] for file in files.values()) for key in ("line", "branch"))
    counts = {
        "lines-valid": lines.total, "lines-covered": lines.covered, "branches-valid": branches.total,
        "branches-covered": branches.covered, "version": "collaudo", "timestamp": int(time.time() * 1000),
    }  # fmt: skip
    root = ElementTree.Element("coverage", {key: str(value) for key, value in counts.items()})
    root.attrib |= _rates(files.values())
    ElementTree.SubElement(ElementTree.SubElement(root, "sources"), "source").text = str(folder)
    packages = ElementTree.SubElement(root, "packages")
    for parent in dict.fromkeys(path.parent for path in files):
        own = {path: file for path, file in files.items() if path.parent == parent}
        name = relative(parent, folder).replace("/", ".")
        package = ElementTree.SubElement(packages, "package", _rates(own.values()), name=name)
        classes = ElementTree.SubElement(package, "classes")
        for path, file in own.items():
            names = {"name": path.name, "filename": relative(path, folder)}
            _add_lines(ElementTree.SubElement(classes, "class", names | _rates([file])), file)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def _add_lines(owner: ElementTree.Element, file: FileCoverage) -> None:
    ElementTree.SubElement(owner, "methods")
    lines, branches = ElementTree.SubElement(owner, "lines"), _branches(file)
    for number, ran in _statements(file):
        line = ElementTree.SubElement(lines, "line", number=str(number), hits=str(int(ran)))
        if ways := branches.get(number):
            share = f"{100 * sum(ways) // len(ways)}% ({sum(ways)}/{len(ways)})"
            line.attrib |= {"branch": "true", "condition-coverage": share}


def _rates(files: Iterable[FileCoverage]) -> dict[str, str]:
    files, rates = list(files), {"complexity": "0"}
    for key in "line", "branch":
        figure = total(file.metrics[key] for file in files)
        rates[f"{key}-rate"] = f"{figure.covered / figure.total:.4g}" if figure.total else "1"
    return rates


def _statements(file: FileCoverage) -> list[tuple[int, bool]]:
    return sorted([(line, True) for line in file.executed] + [(line, False) for line in file.missing])


def _branches(file: FileCoverage) -> dict[int, tuple[bool, ...]]:
    """These formats know only the first line of a statement, so each branch goes there."""
    starts, found = sorted(file.executed + file.missing), dict[int, tuple[bool, ...]]()
    for line, ways in sorted(file.branches.items()):
        start = starts[max(0, bisect_right(starts, line) - 1)] if starts else line
        found[start] = found.get(start, ()) + ways
    return found
