-- A tournament ends no other game, so messages that wait to be told no longer give that cause.
UPDATE outbox SET notice = '{"closed":"idle"}' WHERE notice = '{"closed":"for-tournament"}';
UPDATE outbox SET notice = json_remove(notice, '$.news.cause')
WHERE CASE WHEN json_valid(notice) THEN notice ->> '$.news.cause' = 'for-tournament' END;
