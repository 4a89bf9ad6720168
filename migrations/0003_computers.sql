-- The highest level that the person has beaten unaided: 0 for the easiest.
ALTER TABLE careers ADD COLUMN beaten INTEGER;
