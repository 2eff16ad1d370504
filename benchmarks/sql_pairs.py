"""How many known differences `collaudo sql` finds, how fast, and whether PostgreSQL agrees.

    python benchmarks/sql_pairs.py [PAIRS.jsonl] [--seconds S] [--seed N] [--all] [--command] [--verbose]

A pairs file has one object a line: "schema", "a", "b" and "truth" ("different", or anything else).
Without one, every other pair of sql_pairs.txt is used, or --all.
Every counterexample is replayed on a real PostgreSQL.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import postgresql

from collaudo.base.errors import CollaudoError
from collaudo.sql.compare import compare_queries
from collaudo.sql.messages import Request


def own_pairs():
    schema = first = ""
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    for number, line in enumerate(lines, 1):
        if line.startswith("----"):
            schema = ""
        elif line.startswith(("CREATE", "ALTER")):
            schema += line + "\n"
        elif line.startswith(("==", "!=")):
            truth = "different" if line[0] == "!" else "same"
            yield {"id": number, "truth": truth, "schema": schema, "a": first, "b": line[3:]}
        elif not line.startswith("#"):
            first = line


def rounded(rows):
    def cell(text):
        try:
            return f"{float(text) + 0:.9g}"
        except ValueError:
            return text

    return [tuple(map(cell, row)) for row in rows]


def replay(run, found):
    """What PostgreSQL makes of a counterexample."""
    example = found.counterexample
    try:
        run(example.script, [])
    except ValueError as error:
        return "script rejected by PostgreSQL", error
    try:
        left, right = map(rounded, run(example.script, [found.left_query, found.right_query]))
    except ValueError as error:
        return "queries are not PostgreSQL's", error
    differs = left != right if example.order_only else Counter(left) != Counter(right)
    return ("reproduced on PostgreSQL", "") if differs else ("NOT reproduced on PostgreSQL", example.script)


def through_command(pair):
    started = time.perf_counter()
    command = [sys.executable, "-m", "collaudo", "sql", pair["a"], pair["b"], "--schema", pair["schema"]]
    subprocess.run([*command, "--json"], capture_output=True, timeout=120)
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pairs", nargs="?", type=Path)
    parser.add_argument("--seconds", type=float, default=0.15, help="for each pair with no known difference")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--command", action="store_true", help="also time the whole command, from cold")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    if postgresql.programs() is None:
        sys.exit("This benchmark needs PostgreSQL's server programs (Debian's package is postgresql).")
    lines = options.pairs.read_text("utf-8").splitlines() if options.pairs else []
    pairs = [json.loads(line) for line in lines if line.strip()] or list(own_pairs())[
        :: 1 if options.all else 2
    ]

    tally, times, cold = Counter(), [], []
    compare_queries(Request("SELECT 1", "SELECT 2"))
    with postgresql.server() as run:
        for pair in pairs:
            known = pair["truth"] == "different"
            seconds = 5 if known else options.seconds
            started = time.perf_counter()
            try:
                found = compare_queries(
                    Request(pair["a"], pair["b"], pair["schema"], "postgres", seconds, options.seed)
                )
            except CollaudoError as error:
                tally["declined"] += 1
                print(f"pair {pair['id']}: declined: {error}")
                continue
            spent = time.perf_counter() - started
            example = found.counterexample
            outcome, detail = replay(run, found) if example else ("MISSED" if known else "no alarm", "")
            tally[outcome] += 1
            if known and example:
                times.append(spent)
                cold += [through_command(pair)] if options.command else []
            elif example:
                tally["differences that were not known"] += 1
            usual = outcome == ("reproduced on PostgreSQL" if known else "no alarm")
            if options.verbose or not usual or (known and spent > 1):
                rows = sum(len(table.rows) for table in example.tables) if example else "no"
                print(f"pair {pair['id']} ({pair['truth']}): {outcome}, {spent:.2f} s, {rows} rows {detail}")

    known = sum(pair["truth"] == "different" for pair in pairs)
    print(f"\n{len(pairs)} pairs; {len(times)} of {known} known differences found")
    for outcome, count in sorted(tally.items()):
        print(f"  {outcome:36}{count:5}")
    print(f"\n{'seconds to a shrunk counterexample':38}{'median':>8}{'worst':>8}")
    print(f"  {'target':36}{0.5:8.2f}{5:8.2f}")
    for name, spans in ("engines loaded, as in the window", times), ("whole command", cold):
        if spans:
            median, worst = statistics.median(spans), max(spans)
            print(
                f"  {name:36}{median:8.2f}{worst:8.2f}   {0.5 / median:.1f}x and {5 / worst:.1f}x the target"
            )


if __name__ == "__main__":
    main()
