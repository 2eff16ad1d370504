"""Writes pages that show each file's colours and surviving mutants, and the mutants in Stryker's format."""

from collections import defaultdict
from html import escape
from pathlib import Path

import msgspec

from collaudo.base.files import write_file
from collaudo.measure.metrics import METRICS
from collaudo.measure.project.results import FileCoverage, ProjectMeasurement, total
from collaudo.measure.project.tally import relative
from collaudo.measure.results import Figure, JudgedMutant, MutantStatus, Mutation

_STYLE = """
body { font: 15px system-ui, sans-serif; margin: 2em; color: #222; background: #fff }
table { border-collapse: collapse } td, th { padding: 0 .7em; text-align: left; vertical-align: top }
.figures td, .figures th { padding: .3em .7em; border-bottom: 1px solid #ddd }
.code td { font-family: monospace; white-space: pre-wrap } .code th { color: #777; text-align: right }
.full { background: #e2f6e2 } .partial { background: #fff4cc } .none { background: #fde0e0 }
.gap, .bug { font: 13px system-ui, sans-serif; margin-left: 2em; color: #555 } .bug { color: #a4161a }
"""
_STRYKER_STATUSES = {
    MutantStatus.KILLED: "Killed",
    MutantStatus.SURVIVED: "Survived",
    MutantStatus.NOT_COVERED: "NoCoverage",
    MutantStatus.TIMEOUT: "Timeout",
    MutantStatus.NOT_JUDGED: "RuntimeError",
}


def write_html(
    measurement: ProjectMeasurement, mutations: dict[Path, Mutation] | None, folder: Path, destination: Path
) -> None:
    """Files are named from `folder`."""
    rows, stryker = {}, {}
    for number, (path, file) in enumerate(measurement.files.items(), 1):
        name, page, figures = relative(path, folder), f"file-{number}.html", dict(file.metrics)
        mutants = mutations[path].mutants if mutations else ()
        if mutations:
            figures["strong_mutation"] = mutations[path].figure
            listed = [_stryker_mutant(f"{number}-{n}", one, file.source) for n, one in enumerate(mutants)]
            stryker[name] = {"language": "python", "source": file.source, "mutants": listed}
        rows[f'<a href="{page}">{escape(name)}</a>'] = figures
        body = f'<p><a href="index.html">All files</a>{_figures({"": figures})}<br>{_code(file, mutants)}'
        write_file(destination / page, _page(name, body))
    keys = next(iter(rows.values()), {})
    rows["Total"] = {key: total(figures[key] for figures in rows.values()) for key in keys}
    write_file(destination / "index.html", _page("Coverage", _figures(rows)))
    if mutations is not None:
        report = {"schemaVersion": "2", "thresholds": {"high": 80, "low": 60}, "files": stryker}
        write_file(destination / "mutation-report.json", msgspec.json.encode(report))


def _page(title: str, body: str) -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}</style>'
    return f'<!doctype html>\n<html lang="en">{head}<h1>{escape(title)}</h1>\n{body}</html>\n'


def _figures(rows: dict[str, dict[str, Figure]]) -> str:
    titles = "".join(f"<th>{METRICS[key].title}" for key in next(iter(rows.values())))
    lines = [f"<tr><th>{name}" + "".join(f"<td>{one}" for one in row.values()) for name, row in rows.items()]
    return f'<table class="figures"><tr><th>{titles}\n' + "\n".join(lines) + "</table>"


def _code(file: FileCoverage, mutants: tuple[JudgedMutant, ...]) -> str:
    notes: dict[int, list[str]] = defaultdict(list)
    for number, line in file.lines.items():
        notes[number] += [f'<div class="gap">{escape(str(gap))}</div>' for gap in line.gaps]
    for mutant in (one.mutant for one in mutants if one.status is MutantStatus.SURVIVED):
        change = escape(str(mutant))
        notes[mutant.line].append(f'<div class="bug">Survived: {change}</div>')
    rows = []
    for number, text in enumerate(file.source.split("\n"), 1):
        colour = file.lines[number].colour if number in file.lines else ""
        rows.append(
            f'<tr id="L{number}"><th>{number}<td class="{colour}">{escape(text)}{"".join(notes[number])}</td>'
        )
    return '<table class="code">\n' + "\n".join(rows) + "</table>"


def _stryker_mutant(identity: str, judged: JudgedMutant, source: str) -> dict[str, object]:
    def position(offset: int) -> dict[str, int]:
        return {"line": source.count("\n", 0, offset) + 1, "column": offset - source.rfind("\n", 0, offset)}

    mutant = judged.mutant
    return {
        "id": identity,
        "mutatorName": "mutmut",
        "replacement": mutant.text,
        "location": {"start": position(mutant.start), "end": position(mutant.end)},
        "status": _STRYKER_STATUSES[judged.status],
    }
