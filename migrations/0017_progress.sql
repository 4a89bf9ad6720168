-- How a game that has begun stands, as JSON, so that no list has to replay it. It follows from the
-- events. The upgrade works it out for the games that are listed: those that are live or can be resumed.
ALTER TABLE games ADD COLUMN progress TEXT;
