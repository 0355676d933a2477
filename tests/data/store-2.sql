CREATE TABLE reruns (reference_sha256 TEXT NOT NULL, kernel_sha256 TEXT NOT NULL, device TEXT NOT NULL,
    settings TEXT NOT NULL, measured_at INTEGER NOT NULL, stage TEXT NOT NULL, speedup REAL,
    disproves INTEGER NOT NULL, reason TEXT, result TEXT NOT NULL,
    PRIMARY KEY (reference_sha256, kernel_sha256, device, settings));
INSERT INTO reruns VALUES ('454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1',
    '8254c329a92850f6d539dd376f4816ee2764517da5e0235514af433164480d7a', 'Card',
    'reference=eager precision=task tolerance=strict timeout=180 torch=2.11.0', 1798200000000, 'correct', 2.4, 0, NULL,
    '{"stage": "correct", "device": "Card", "speedup": {"value": 2.4, "low": 2.3, "high": 2.5}}');
CREATE TABLE verdicts (kernel_sha256 TEXT NOT NULL, task TEXT NOT NULL, verdict TEXT NOT NULL, note TEXT,
    marked_at INTEGER NOT NULL, PRIMARY KEY (kernel_sha256, task));
INSERT INTO verdicts VALUES ('8254c329a92850f6d539dd376f4816ee2764517da5e0235514af433164480d7a', 'level1/19_ReLU',
    'false', 'Cached', 1798200000000);
PRAGMA user_version = 2;
