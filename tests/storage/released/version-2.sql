BEGIN TRANSACTION;
CREATE TABLE drafts (key TEXT PRIMARY KEY, value TEXT);
INSERT INTO "drafts" VALUES('813dac60b99fe78a','{"key":"813dac60b99fe78a","level":{"rows":["~..",".H.","..."],"budget":8,"mode":"classic","name":"","author":"","note":"","start_walls":[]},"file":"","painted":1799181159.203832}');
CREATE TABLE games (key TEXT PRIMARY KEY, value TEXT);
INSERT INTO "games" VALUES('bede599975c26ccd277c1ddd0b2a3135','{"walls":[[1,2],[2,1],[2,3]],"played":1,"best":{"walls":[[0,3],[2,0],[4,5],[5,2]],"score":29},"slots":[null,{"walls":[[1,2],[2,1],[2,3]],"score":1},null],"help":{"hints":2,"coach":false,"revealed":false},"moved":1799181159.1977568}');
CREATE TABLE moves (
        key TEXT, value TEXT, number INTEGER, PRIMARY KEY (key, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES('bede599975c26ccd277c1ddd0b2a3135','[[1,2],[2,1],[2,3]]',0);
INSERT INTO "moves" VALUES('bede599975c26ccd277c1ddd0b2a3135','[[0,3],[1,2],[2,0],[2,1],[2,3],[4,5],[5,2]]',1);
CREATE TABLE puzzles (key TEXT PRIMARY KEY, value TEXT, series TEXT, day TEXT, opened REAL);
INSERT INTO "puzzles" VALUES('bede599975c26ccd277c1ddd0b2a3135','{"level":{"rows":["~~~.~~~","~.....~","..H..C~","~.~~..~","~..G~..","~~.~~.~"],"budget":4,"mode":"classic","name":"Pond","author":"","note":"","start_walls":[]},"series":"daily","label":"Day 6","day":"2026-07-06","follow_up":"","published_score":null,"opened":1799181159.191049}','daily','2026-07-06',1799181159.1910491);
CREATE TABLE results (key TEXT PRIMARY KEY, value TEXT, id TEXT);
INSERT INTO "results" VALUES('daily:2026-07-06 1799181159.2020211 1','{"game":"bede599975c26ccd277c1ddd0b2a3135","series":"daily","day":"2026-07-06","score":1,"target":29,"bound":29,"help":{"hints":2,"coach":false,"revealed":false},"on_time":false,"submitted":1799181159.2020211}','daily:2026-07-06');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT);
INSERT INTO "settings" VALUES('theme','"light"');
INSERT INTO "settings" VALUES('keys','{"hint":"z"}');
CREATE INDEX puzzles_by_time ON puzzles (opened);
COMMIT;
PRAGMA user_version = 2;
