"""The tables, as numbered migrations: a release only ever appends one. Columns are the records' fields."""

APPLICATION_ID = int.from_bytes(b"Coll")

MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE profile (profile TEXT PRIMARY KEY, name TEXT NOT NULL)",
        "CREATE TABLE choice (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE match (
            profile TEXT, id TEXT, mode TEXT, class_name TEXT, robot TEXT, module TEXT, digest TEXT,
            opened REAL, deadline REAL, ended REAL, outcome TEXT, xp INTEGER,
            plays INTEGER, hints INTEGER, passed INTEGER,
            instructions INTEGER, robot_instructions INTEGER, total_instructions INTEGER,
            weak_mutants INTEGER, robot_weak_mutants INTEGER, total_weak_mutants INTEGER, revision INTEGER,
            PRIMARY KEY (profile, id))""",
        "CREATE INDEX open_match ON match (digest) WHERE outcome = 'open'",
        """CREATE TABLE work (
            profile TEXT, id TEXT, tests TEXT, best_tests TEXT, curve TEXT, PRIMARY KEY (profile, id))""",
        """CREATE TABLE badge (
            profile TEXT, kind TEXT, class_name TEXT, robot TEXT, time REAL,
            PRIMARY KEY (profile, kind, class_name, robot))""",
        """CREATE TABLE feat (
            profile TEXT, kind TEXT, subject TEXT, time REAL, PRIMARY KEY (profile, kind, subject))""",
        """CREATE TABLE report (
            profile TEXT, id TEXT, exam_set TEXT, time REAL, score REAL, max_score REAL, text TEXT,
            PRIMARY KEY (profile, id))""",
        "CREATE TABLE draft (profile TEXT, name TEXT, text TEXT, time REAL, PRIMARY KEY (profile, name))",
    ],
]
