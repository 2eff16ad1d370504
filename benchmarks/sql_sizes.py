"""Time and memory of `collaudo sql` on inputs of the usual size, and on ones ten times as large.

python benchmarks/sql_sizes.py [NAME...]
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ONE_TABLE = "CREATE TABLE t (id INT PRIMARY KEY, g INT, v INT);"


def chain_of_tables(count):
    parents = ["", *(f"REFERENCES t{number}" for number in range(count - 1))]
    columns = "name VARCHAR(40) NOT NULL, born DATE, v INT CHECK (v >= 0), price NUMERIC(8, 2)"
    return "".join(
        f"CREATE TABLE t{number} (id INT PRIMARY KEY, up INT {parent}, {columns});\n"
        for number, parent in enumerate(parents)
    )


# Each gives a schema, and a query in which > is to be told from >=.
def tables(count):
    return chain_of_tables(count), f"SELECT name FROM t{count - 1} WHERE v {{}} 50"


def joins(count):
    joined = "".join(f" JOIN t{n} ON t{n}.up = t{n - 1}.id AND t{n}.v > {n}" for n in range(1, count + 1))
    return chain_of_tables(count + 1), f"SELECT t0.name FROM t0{joined} WHERE t0.v {{}} 50"


def lines(count):
    steps = [
        f"s{n + 1} AS (\nSELECT id, g, coalesce(v, {n}) AS v\nFROM s{n}\nWHERE g <> {100 + n}\n)"
        for n in range(count // 5)
    ]
    return (
        ONE_TABLE,
        f"WITH s0 AS (SELECT * FROM t), {', '.join(steps)} SELECT id FROM s{len(steps)} WHERE v {{}} 50",
    )


def in_list(count):
    return (
        ONE_TABLE,
        f"SELECT id FROM t WHERE v IN ({str(list(range(0, 7 * count, 7)))[1:-1]}) AND v {{}} 350",
    )


def having(count):
    return ONE_TABLE, f"SELECT g FROM t GROUP BY g HAVING count(*) {{}} {count}"


def dump_rows(count):
    return ONE_TABLE + "INSERT INTO t VALUES (1, 2, 'three');\n" * count, "SELECT id FROM t WHERE v {} 50"


USUAL = {tables: 10, joins: 1, lines: 50, in_list: 200, having: 100, dump_rows: 10_000}


def measure(schema, query):
    """In a process of its own, which sees the peak memory of the sandbox's processes too."""
    from collaudo.sandbox import workers
    from collaudo.sql.compare import compare_queries
    from collaudo.sql.messages import Request

    texts = [Path(name).read_text("utf-8") for name in (schema, query)]
    found = compare_queries(Request(texts[1].format(">"), texts[1].format(">="), texts[0])).counterexample
    workers("collaudo.sql.worker").close()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    rows = sum(len(table.rows) for table in found.tables) if found else "MISSED"
    print(json.dumps([rows, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024]))


def main():
    print(f"{'input':12}{'size':>8}{'rows':>8}{'seconds':>9}{'processor':>11}{'peak MB':>9}")
    for make, usual in USUAL.items():
        for count in (usual, 10 * usual) if make.__name__ in sys.argv or len(sys.argv) == 1 else ():
            with tempfile.TemporaryDirectory() as folder:
                files = [Path(folder, "schema.sql"), Path(folder, "query.sql")]
                for file, text in zip(files, make(count), strict=True):
                    file.write_text(text, "utf-8")
                started = time.perf_counter()
                command = [sys.executable, __file__, "--measure", *files]
                done = subprocess.run(command, stdout=subprocess.PIPE, timeout=100, check=True)
            spent = time.perf_counter() - started
            rows, processor, peak = json.loads(done.stdout)
            print(f"{make.__name__:12}{count:8}{rows:>8}{spent:9.2f}{processor:11.2f}{peak:9}", flush=True)


if __name__ == "__main__":
    measure(*sys.argv[2:]) if sys.argv[1:2] == ["--measure"] else main()
