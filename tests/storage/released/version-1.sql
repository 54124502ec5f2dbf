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
','daily','Day 6','2026-07-06','',NULL,'{"walls":"C2,B3,D3","moves":["C2,B3,D3","D1,C2,A3,B3,D3,F5,C6"],"played":1,"slots":[null,["C2,B3,D3",1],null]}',2,'D1,A3,F5,C6',29,2,0,0,1799179376.4729579);
INSERT INTO "games" VALUES('3bf28a68b85236d444617a4fe0c93e43','name: Unproven
mode: classic
budget: 5

~~~.~~~
~.....~
..H..C~
~.~~..~
~..G~..
~~.~~.~
','daily','Day 7','2026-07-07','bonus/2026-07-07',NULL,'{"walls":"C2,B3,D3","moves":["C2,B3,D3"],"played":1,"slots":[null,null,null]}',1,'C2,B3,D3',1,0,0,0,1799179376.4878347);
INSERT INTO "games" VALUES('6e2f74d44e99c62fda7f0d0e0456ee47','name: budget: 9
author: A = B
note: mode: sheep
mode: classic
budget: 3

~~~~~
abcde
~WHf~
~~.~~
','other','odd.txt',NULL,'',NULL,'{"walls":"B3,C4","moves":["C4"],"played":1,"slots":[null,null,null]}',1,NULL,NULL,0,0,0,1799179376.4885232);
INSERT INTO "games" VALUES('b98a7c1d6edf595e92406b6aa138283e','name:
mode: sheep
budget: 1

S..W
','endless','Endless, easy',NULL,'endless/sheep/easy',NULL,'{"walls":"","moves":[],"played":0,"slots":[null,null,null]}',0,NULL,NULL,0,0,1,1799179376.4898486);
INSERT INTO "games" VALUES('edaa30ccfe52dbd00ce4cdd1afe12a5c','name:
mode: classic
budget: 6

~~~.~~~
~.....~
..H..C~
~.~~..~
~..G~..
~~.~~.~
','official','enclose.horse Day 62','2026-03-01','official:2026-03-01/bonus1/costlywalls',99,'{"walls": "", "moves": [], "played": 0, "slots": [null, null, null]}',0,NULL,NULL,0,0,0,1799179376.4903641);
CREATE TABLE results (
            id TEXT PRIMARY KEY, series TEXT NOT NULL, day TEXT, score INTEGER,
            target INTEGER NOT NULL, proven INTEGER NOT NULL, hints INTEGER NOT NULL,
            coach INTEGER NOT NULL, revealed INTEGER NOT NULL, on_time INTEGER NOT NULL);
INSERT INTO "results" VALUES('daily:2026-07-06','daily','2026-07-06',1,29,1,2,0,0,0);
INSERT INTO "results" VALUES('daily:2026-07-07','daily','2026-07-07',1,1,0,0,0,0,0);
INSERT INTO "results" VALUES('b98a7c1d6edf595e92406b6aa138283e','endless',NULL,NULL,3,1,0,0,1,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','"light"');
INSERT INTO "settings" VALUES('keys','{"hint": "z"}');
CREATE INDEX games_by_time ON games (touched);
COMMIT;
PRAGMA user_version = 1;
