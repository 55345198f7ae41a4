-- A database as schema version 1 left it. Like that migration, it never changes.
CREATE TABLE schema_version (version INTEGER PRIMARY KEY);
CREATE TABLE chat_setting ( chat TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (chat, name) );
CREATE TABLE dialogue ( chat TEXT NOT NULL, user_id TEXT NOT NULL, command TEXT NOT NULL, state TEXT, answer_id TEXT, state_before TEXT, lapses_at BIGINT NOT NULL, PRIMARY KEY (chat, user_id) );
CREATE TABLE inbox ( bot TEXT NOT NULL, item TEXT NOT NULL, sequence BIGINT NOT NULL, lane TEXT NOT NULL, payload TEXT NOT NULL, arrived_at BIGINT NOT NULL, holder TEXT NOT NULL, leased_until BIGINT NOT NULL, PRIMARY KEY (bot, item) );
CREATE INDEX inbox_by_lane ON inbox (bot, lane);
CREATE TABLE delivery ( bot TEXT NOT NULL, item TEXT NOT NULL, arrived_at BIGINT NOT NULL, PRIMARY KEY (bot, item) );
CREATE TABLE reply_link ( chat TEXT NOT NULL, asking_id INTEGER NOT NULL, asking_digest TEXT NOT NULL, reply_id INTEGER NOT NULL, further_ids TEXT NOT NULL, form TEXT NOT NULL, reply_digest TEXT NOT NULL, saved_at BIGINT NOT NULL, PRIMARY KEY (chat, asking_id) );

INSERT INTO schema_version VALUES (1);
INSERT INTO chat_setting VALUES ('telegram:-500', 'lang', 'it'), ('telegram:-500', 'rules', 'ema');
INSERT INTO dialogue VALUES ('telegram:-500', '1', 'poker', 'kq jq', '9', 'kq', 1893528000000);
INSERT INTO inbox VALUES ('42', 'key7', 7, 'lane', '{}', 1000, 'gone', 0);
INSERT INTO delivery VALUES ('42', 'key7', 1000);
INSERT INTO reply_link VALUES ('telegram:-500', 1, 'a', 3, '4', 'PHOTO', 'b', 1893528000000);
