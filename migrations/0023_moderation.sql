-- Nobody votes on cancelling a tournament any more, and a use of power is told with who did it.
ALTER TABLE tournaments DROP COLUMN question_id;
DELETE FROM outbox WHERE subject = 'tournament' AND notice GLOB '{"cancelling":*';
ALTER TABLE outbox ADD COLUMN done_by TEXT;
