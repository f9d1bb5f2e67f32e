"""The history's tables."""

from hearts_qt.store.history.late_starts import count_late_starts_apart

# Never edit a migration that has been released: append another, which must change the schema.
MIGRATIONS = (
    (
        "CREATE TABLE rule_sets (key INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)",
        """CREATE TABLE games (
            key INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL,
            last_played REAL NOT NULL,
            rule_set INTEGER NOT NULL REFERENCES rule_sets,
            level TEXT NOT NULL,
            aided INTEGER NOT NULL,
            place INTEGER,
            rounds INTEGER NOT NULL,
            points INTEGER NOT NULL,
            queens INTEGER NOT NULL,
            moons_shot INTEGER NOT NULL,
            moons_suffered INTEGER NOT NULL,
            summary TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_id ON games (id)",
        "CREATE INDEX games_by_time ON games (last_played)",
        """CREATE TABLE files (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            deflated BLOB NOT NULL
        )""",
        """CREATE TABLE reviews (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            round INTEGER NOT NULL,
            points_lost REAL NOT NULL,
            PRIMARY KEY (game, round)
        ) WITHOUT ROWID""",
    ),
    # From here on, nothing is added to `reviews`: its figures came from another method.
    (
        """CREATE TABLE analyses (
            fingerprint BLOB PRIMARY KEY NOT NULL,
            version INTEGER NOT NULL,
            deflated BLOB NOT NULL
        )""",
        count_late_starts_apart,
    ),
)
