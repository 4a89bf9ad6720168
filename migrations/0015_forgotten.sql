-- A row for each time that somebody was forgotten, so that an older copy cannot bring them back.
CREATE TABLE forgotten (
    -- Random, in hexadecimal.
    key   TEXT PRIMARY KEY,
    -- HMAC-SHA256 of the person's id, under that key.
    hash  TEXT NOT NULL,
    -- 'begun', or 'begun-in-terminal', until the last trace is erased, and then 'done'.
    state TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX forgotten_but_not_erased ON forgotten (state) WHERE state != 'done';
