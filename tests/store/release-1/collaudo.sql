PRAGMA application_id = 1131375724;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE badge (
            profile TEXT, kind TEXT, class_name TEXT, robot TEXT, time REAL,
            PRIMARY KEY (profile, kind, class_name, robot));
INSERT INTO "badge" VALUES('åse rossi','outcovered','signs','half',1798800040.25);
INSERT INTO "badge" VALUES('åse rossi','outmutated','signs','half',1798800040.25);
CREATE TABLE choice (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "choice" VALUES('profile','Åse Rossi');
CREATE TABLE draft (profile TEXT, name TEXT, text TEXT, time REAL, PRIMARY KEY (profile, name));
INSERT INTO "draft" VALUES('åse rossi','exam/quiz','def double(x):
    return x + x  # è
',1798809000.25);
CREATE TABLE feat (
            profile TEXT, kind TEXT, subject TEXT, time REAL, PRIMARY KEY (profile, kind, subject));
INSERT INTO "feat" VALUES('åse rossi','test_passed','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','exception_tested','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','boundary_killed','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','mutant_killed','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','bug_caught','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','full_coverage','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','parametrized','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','fixture_written','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','property_written','signs:x',1798800040.25);
INSERT INTO "feat" VALUES('åse rossi','counterexample_found','signs:x',1798800040.25);
CREATE TABLE match (
            profile TEXT, id TEXT, mode TEXT, class_name TEXT, robot TEXT, module TEXT, digest TEXT,
            opened REAL, deadline REAL, ended REAL, outcome TEXT, xp INTEGER,
            plays INTEGER, hints INTEGER, passed INTEGER,
            instructions INTEGER, robot_instructions INTEGER, total_instructions INTEGER,
            weak_mutants INTEGER, robot_weak_mutants INTEGER, total_weak_mutants INTEGER, revision INTEGER,
            PRIMARY KEY (profile, id));
INSERT INTO "match" VALUES('åse rossi','won','match','signs','half','classes/signs/signs.py','d1',1798800000.25,1798800900.25,1798800060.25,'won',1,2,1,1,8,6,8,9,4,12,7);
INSERT INTO "match" VALUES('åse rossi','expired','match','signs','half','classes/signs/signs.py','d1',1798801000.25,1798801300.25,1798801300.25,'expired',-1,0,0,0,0,6,8,0,4,12,2);
INSERT INTO "match" VALUES('åse rossi','again','match','signs','half','classes/signs/signs.py','d1',1798802000.25,1798802300.25,1798802100.25,'won',1,1,0,1,8,6,8,0,4,12,3);
INSERT INTO "match" VALUES('åse rossi','first','first','signs','half','classes/signs/signs.py','d1',1798803000.25,NULL,1798803100.25,'won',0,0,0,0,0,6,8,0,4,12,1);
INSERT INTO "match" VALUES('åse rossi','rung','ladder','signs','half','classes/signs/signs.py','d1',1798804000.25,NULL,1798804100.25,'won',0,0,0,0,0,6,8,0,4,12,1);
INSERT INTO "match" VALUES('åse rossi','hunt','hunt','signs','','classes/signs/signs.py','d1',1798805000.25,NULL,1798805100.25,'closed',0,0,0,0,0,0,8,0,0,12,1);
INSERT INTO "match" VALUES('åse rossi','open','training','signs','','classes/signs/signs.py','d1',1798806000.25,NULL,NULL,'open',0,0,0,0,0,0,8,0,0,12,4);
CREATE TABLE profile (profile TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "profile" VALUES('åse rossi','Åse Rossi');
CREATE TABLE report (
            profile TEXT, id TEXT, exam_set TEXT, time REAL, score REAL, max_score REAL, text TEXT,
            PRIMARY KEY (profile, id));
INSERT INTO "report" VALUES('åse rossi','r1','quiz',1798807000.25,2.5,4.0,'Opgave 1: ok
');
CREATE TABLE work (
            profile TEXT, id TEXT, tests TEXT, best_tests TEXT, curve TEXT, PRIMARY KEY (profile, id));
INSERT INTO "work" VALUES('åse rossi','won','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# won
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
INSERT INTO "work" VALUES('åse rossi','expired','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# expired
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
INSERT INTO "work" VALUES('åse rossi','again','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# again
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
INSERT INTO "work" VALUES('åse rossi','first','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# first
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
INSERT INTO "work" VALUES('åse rossi','rung','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# rung
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
INSERT INTO "work" VALUES('åse rossi','hunt','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# hunt
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
INSERT INTO "work" VALUES('åse rossi','open','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
# open
','from signs import sign


def test_più():
    assert sign(1) > sign(-1)
','[[12.5,5],[40.25,8]]');
CREATE INDEX open_match ON match (digest) WHERE outcome = 'open';
COMMIT;
