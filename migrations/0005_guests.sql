-- 1 for a server where people play through their own installs. It has not removed the bot.
ALTER TABLE servers ADD COLUMN is_guest INTEGER NOT NULL DEFAULT 0;
