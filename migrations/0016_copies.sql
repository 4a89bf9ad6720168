-- 'uncopied' from any change but the clock's, 'copying' while a copy is made, and then 'copied'.
ALTER TABLE upkeep ADD COLUMN changes TEXT NOT NULL DEFAULT 'uncopied';
-- `days_run` at the latest daily copy, if there has been one.
ALTER TABLE upkeep ADD COLUMN copied_on INTEGER;

-- The files in the folder of copies, in the order that they were first seen there. The dates in
-- their names say neither which is the newest nor how old it is, since a date may have been wrong.
CREATE TABLE copies (
    id      INTEGER PRIMARY KEY,
    file    TEXT NOT NULL UNIQUE,
    -- `days_run` when it was first seen.
    seen_on INTEGER NOT NULL
) STRICT;
