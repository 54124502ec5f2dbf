BEGIN TRANSACTION;
CREATE TABLE games (
            key TEXT PRIMARY KEY, level TEXT NOT NULL, series TEXT NOT NULL, label TEXT NOT NULL,
            day TEXT, follow_up TEXT NOT NULL, published_score INTEGER, progress TEXT NOT NULL,
            moves INTEGER NOT NULL, best_walls TEXT, best_score INTEGER, hints INTEGER NOT NULL,
            coach INTEGER NOT NULL, revealed INTEGER NOT NULL, touched REAL NOT NULL);
INSERT INTO "games" VALUES('bede599975c26ccd277c1ddd0b2a3135','name: Pond
mode: classic
budget: 4

~~~.~~~
~.....~
..H..C~
~.~~..~
~..G~..
~~.~~.~
','daily','Day 6','2026-07-06','',NULL,'{"walls": "C2,B3,D3", "moves": ["C2,B3,D3", "D1,C2,A3,B3,D3,F5,C6"], "played": 1, "slots": [null, ["C2,B3,D3", 1], null]}',2,'D1,A3,F5,C6',29,2,0,0,1.79912210676984119415e+09);
CREATE TABLE results (
            id TEXT PRIMARY KEY, series TEXT NOT NULL, day TEXT, score INTEGER,
            target INTEGER NOT NULL, proven INTEGER NOT NULL, hints INTEGER NOT NULL,
            coach INTEGER NOT NULL, revealed INTEGER NOT NULL, on_time INTEGER NOT NULL);
INSERT INTO "results" VALUES('daily:2026-07-06','daily','2026-07-06',1,29,1,2,0,0,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','"light"');
INSERT INTO "settings" VALUES('keys','{"hint": "z"}');
CREATE INDEX games_by_time ON games (touched);
COMMIT;
PRAGMA user_version = 1;
