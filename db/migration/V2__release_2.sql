-- Columns and tables follow the conventions that the first migration states.

ALTER TABLE board
    MODIFY name VARCHAR(80) NOT NULL COMMENT 'game:NAME holds the profiles and bans of a game',
    CHANGE paused paused_until BIGINT NOT NULL COMMENT '0 when it is not paused',
    ADD COLUMN past_rewards MEDIUMTEXT NULL COMMENT 'JSON: the rewards that ended periods keep after a change',
    ADD COLUMN generation INT NOT NULL DEFAULT 0 COMMENT 'Of its keys in Redis. Each rebuild makes a new one',
    ADD COLUMN shards SMALLINT NULL COMMENT 'The number in use. Null means that of the definition';

ALTER TABLE event
    ADD COLUMN type VARCHAR(20) NOT NULL DEFAULT 'period.archived',
    ADD COLUMN at BIGINT NULL,
    ADD COLUMN revision INT NOT NULL DEFAULT 1,
    ADD COLUMN rewards TEXT NULL COMMENT 'JSON: the number of winners of each',
    ADD COLUMN lost_from BIGINT NULL,
    ADD COLUMN lost_to BIGINT NULL,
    MODIFY period VARCHAR(80) NULL,
    MODIFY total BIGINT NULL,
    DROP KEY by_period,
    ADD UNIQUE KEY by_period (board_id, period, revision);
UPDATE event e JOIN period p ON p.board_id = e.board_id AND p.name = e.period SET e.at = p.archived_at;

ALTER TABLE period
    ADD COLUMN revision INT NOT NULL DEFAULT 1 COMMENT 'Each amendment raises it',
    ADD COLUMN league TEXT NULL COMMENT 'The settings that it was played under, as JSON',
    ADD COLUMN promoted INT NOT NULL DEFAULT 0 COMMENT 'The revision whose results league_tier has',
    ADD COLUMN erasures INT NOT NULL DEFAULT 0 COMMENT 'An amendment is not published if this has risen meanwhile';

-- Whose reward an amendment changed. Rows above the period's revision are those of one that is not finished.
CREATE TABLE reward_change (
    board_id    BIGINT       NOT NULL,
    period      VARCHAR(80)  NOT NULL,
    revision    INT          NOT NULL,
    player      VARCHAR(128) NOT NULL,
    per         VARCHAR(64)  NOT NULL DEFAULT '' COMMENT 'A name of groups, or empty for the whole board',
    from_reward VARCHAR(64)  NULL,
    to_reward   VARCHAR(64)  NULL,
    PRIMARY KEY (board_id, period, revision, player, per),
    -- Erasure.
    KEY by_player (board_id, player),
    CONSTRAINT reward_change_period FOREIGN KEY (board_id, period) REFERENCES period (board_id, name) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Every change to a live board. It has no foreign key, because records can arrive after their board has been deleted.
CREATE TABLE journal (
    board_id    BIGINT            NOT NULL,
    generation  INT               NOT NULL,
    shard       SMALLINT          NOT NULL,
    number      BIGINT            NOT NULL COMMENT 'From 1 in each shard of each generation',
    stamp       BIGINT            NOT NULL COMMENT 'In milliseconds by the clock of Redis. It keeps both records if a number repeats',
    shards      SMALLINT          NOT NULL,
    day         SMALLINT UNSIGNED NOT NULL COMMENT 'Of the stamp, since 1970',
    player      VARCHAR(128)      NULL,
    received_at BIGINT            NULL COMMENT 'From here to details, only for a submission',
    at          BIGINT            NULL COMMENT 'Null unless it was stated',
    import_tag  BIGINT            NULL,
    operator    VARCHAR(9)        NULL,
    score       DECIMAL(28, 9)    NULL,
    id          VARCHAR(256)      NULL,
    details     TEXT              NULL,
    own_cells   BLOB              NULL COMMENT 'What the change left of the player, which erasing them removes',
    other_cells BLOB              NULL,
    voided      BOOLEAN           NOT NULL DEFAULT FALSE,
    corrected   BLOB              NULL COMMENT 'The cells that it would have met, had voided submissions never been sent',
    PRIMARY KEY (board_id, generation, shard, number, stamp),
    -- A player's submissions, erasure and expiry. With the day in front, inserts touch only one day's part of it.
    KEY by_player (board_id, day, player)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A board's latest snapshot. A new board starts with an empty one; a board of release 1 has none until the first is taken.
CREATE TABLE snapshot (
    board_id   BIGINT NOT NULL PRIMARY KEY,
    id         BIGINT NOT NULL,
    generation INT    NOT NULL,
    numbers    TEXT   NOT NULL COMMENT 'The latest journal record of each shard when it began',
    blocks     INT    NOT NULL,
    taken_at   BIGINT NOT NULL,
    CONSTRAINT snapshot_board FOREIGN KEY (board_id) REFERENCES board (id) ON DELETE CASCADE
);

CREATE TABLE snapshot_block (
    board_id    BIGINT     NOT NULL,
    snapshot_id BIGINT     NOT NULL,
    number      INT        NOT NULL,
    shard       SMALLINT   NOT NULL,
    first_hash  BIGINT     NOT NULL COMMENT 'Cells are sorted by the routing hash of their player, so that erasure can find them',
    last_hash   BIGINT     NOT NULL,
    cells       MEDIUMBLOB NOT NULL,
    PRIMARY KEY (board_id, snapshot_id, number),
    KEY by_hash (board_id, last_hash, first_hash)
);

-- The ranking of a live period at the latest snapshot. Its rows are in standing.
CREATE TABLE snapshot_period (
    board_id  BIGINT         NOT NULL,
    name      VARCHAR(80)    NOT NULL,
    cadence   VARCHAR(8)     NOT NULL,
    starts_on DATE           NULL,
    starts    BIGINT         NOT NULL,
    ends      BIGINT         NOT NULL,
    unit      DECIMAL(10, 9) NOT NULL,
    attempt   BIGINT         NOT NULL,
    digest    BIGINT         NOT NULL COMMENT 'Shows whether the period has changed since',
    taken_at  BIGINT         NOT NULL,
    PRIMARY KEY (board_id, name),
    CONSTRAINT snapshot_period_board FOREIGN KEY (board_id) REFERENCES board (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The snapshots and rebuilds that a board needs, and the lease of whoever is at work on them.
CREATE TABLE board_task (
    board_id         BIGINT      NOT NULL PRIMARY KEY,
    snapshot_due     BIGINT      NOT NULL,
    wanted_shards    SMALLINT    NULL,
    lost_at          BIGINT      NULL COMMENT 'When a loss was found, by the clock of this server',
    lost_shards      SMALLINT    NOT NULL DEFAULT 0,
    doubt_since      BIGINT      NULL COMMENT 'An instance died, and may have taken lost changes from this time on with it',
    last_generation  INT         NOT NULL DEFAULT 0,
    spare_generation INT         NULL COMMENT 'With spare_shards, keys in Redis that are not in use and are to be deleted',
    spare_shards     SMALLINT    NULL,
    ranked_snapshot  BIGINT      NOT NULL DEFAULT 0 COMMENT 'The latest snapshot whose rankings have been stored too',
    copying          BIGINT      NULL COMMENT 'The attempt of a ranking that is being written',
    holder           BIGINT      NULL,
    lease_until      BIGINT      NOT NULL DEFAULT 0 COMMENT 'By the clock of this server',
    rebuilt_cells    BIGINT      NULL COMMENT 'Set while the holder is rebuilding the board',
    KEY to_snapshot (snapshot_due),
    KEY to_reshard (wanted_shards),
    KEY to_recover (lost_at),
    KEY to_purge (spare_generation),
    CONSTRAINT task_board FOREIGN KEY (board_id) REFERENCES board (id) ON DELETE CASCADE
);
INSERT INTO board_task (board_id, snapshot_due) SELECT id, 0 FROM board;

-- Erased players whose records up to a number are still to be blanked.
CREATE TABLE erasure (
    id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    board_id   BIGINT       NOT NULL,
    player     VARCHAR(128) NOT NULL,
    generation INT          NOT NULL,
    number     BIGINT       NOT NULL,
    CONSTRAINT erasure_board FOREIGN KEY (board_id) REFERENCES board (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Voids that have begun and not finished. Whoever holds the board's lease finishes them.
CREATE TABLE void_run (
    board_id BIGINT     NOT NULL PRIMARY KEY,
    filter   MEDIUMTEXT NOT NULL COMMENT 'JSON',
    total    BIGINT     NOT NULL,
    voided   BIGINT     NOT NULL,
    CONSTRAINT void_run_board FOREIGN KEY (board_id) REFERENCES board (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What voids have made of entries in sealed periods, until an amendment applies it.
CREATE TABLE pending_correction (
    board_id BIGINT          NOT NULL,
    period   VARCHAR(80)     NOT NULL,
    player   VARCHAR(128)    NOT NULL,
    value    VARBINARY(512)  NOT NULL COMMENT 'As in Redis. Empty when no entry is left',
    metadata VARBINARY(1024) NOT NULL,
    PRIMARY KEY (board_id, period, player),
    -- Erasure.
    KEY by_player (board_id, player),
    CONSTRAINT pending_correction_board FOREIGN KEY (board_id) REFERENCES board (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A copy of the profiles for searches and SQL. A row with no profile is one that has been deleted.
CREATE TABLE profile (
    board_id   BIGINT       NOT NULL,
    player     VARCHAR(128) NOT NULL,
    nickname   VARCHAR(100) NULL COMMENT 'The start of it, in lower case',
    profile    TEXT         NULL,
    generation INT          NOT NULL COMMENT 'With number, the journal record that it is from',
    number     BIGINT       NOT NULL,
    PRIMARY KEY (board_id, player),
    KEY by_nickname (nickname, player)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Every change that an admin has asked for, apart from those that were refused.
CREATE TABLE audit_record (
    at       BIGINT        NOT NULL,
    nonce    INT           NOT NULL COMMENT 'Tells apart two instances in one microsecond',
    key_name VARCHAR(64)   NOT NULL,
    action   VARCHAR(40)   NOT NULL,
    board    VARCHAR(64)   NULL,
    game     VARCHAR(64)   NULL,
    player   VARCHAR(128)  NULL,
    reason   VARCHAR(1000) NULL,
    request  MEDIUMTEXT    NULL COMMENT 'JSON, as is changes',
    changes  MEDIUMTEXT    NULL,
    finished BOOLEAN       NOT NULL,
    PRIMARY KEY (at, nonce),
    KEY by_board (board, at),
    KEY by_player (player, at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE api_key (
    name       VARCHAR(64) NOT NULL PRIMARY KEY,
    digest     CHAR(64)    NOT NULL,
    role       VARCHAR(5)  NOT NULL,
    boards     TEXT        NULL COMMENT 'Patterns with commas between them. Null for all boards',
    created_at BIGINT      NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The running instances. Times are by the clock of this server.
CREATE TABLE instance (
    id         BIGINT NOT NULL PRIMARY KEY,
    beat_at    BIGINT NOT NULL,
    writes     BIGINT NOT NULL COMMENT 'Counts its commits, so that it notices a MySQL which has lost some',
    flushed_at BIGINT NOT NULL COMMENT 'All that it had acknowledged by this time is in the journal'
);

-- The entries of banned and disqualified players are in standing too, at positions below 0.
ALTER TABLE standing ADD COLUMN group_values VARCHAR(1400) NULL COMMENT 'JSON';

-- Each group that has an entry in a copy of a period. `position` is its rank among the groups of its name.
CREATE TABLE group_total (
    attempt  BIGINT       NOT NULL,
    name     VARCHAR(64)  NOT NULL,
    position INT          NOT NULL,
    id       INT          NOT NULL,
    value    VARCHAR(128) NOT NULL,
    score    DECIMAL(30)  NOT NULL,
    players  INT          NOT NULL,
    PRIMARY KEY (attempt, name, position),
    KEY by_value (attempt, name, value),
    KEY by_id (attempt, id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- An entry's place in a group. `overall` is its position in `standing`, so these rows name no player and erasure leaves them.
CREATE TABLE group_member (
    attempt     BIGINT NOT NULL,
    group_id    INT    NOT NULL,
    position    INT    NOT NULL,
    shared_rank INT    NOT NULL,
    overall     INT    NOT NULL,
    reward      VARCHAR(64) NULL,
    outcome     VARCHAR(7)  NULL COMMENT 'Only in a division, as is next_tier',
    next_tier   VARCHAR(64) NULL,
    PRIMARY KEY (attempt, group_id, position),
    KEY by_entry (attempt, overall, group_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The tier that each player of a league is in, which outlives the archived period that set it. `starts` and `revision` are that
-- period's, and `played_in` is the tier that the player goes back to if an amendment takes them out of it.
CREATE TABLE league_tier (
    board_id  BIGINT       NOT NULL,
    cadence   VARCHAR(16)  NOT NULL,
    player    VARCHAR(128) NOT NULL,
    tier      VARCHAR(64)  NOT NULL,
    played_in VARCHAR(64)  NOT NULL,
    starts    BIGINT       NOT NULL,
    revision  INT          NOT NULL,
    PRIMARY KEY (board_id, player, cadence)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- How far each configured webhook has come in the events. Only the holder of an unexpired lease may send.
CREATE TABLE webhook (
  number INT NOT NULL PRIMARY KEY,
  last_event BIGINT NOT NULL,
  holder BIGINT NOT NULL DEFAULT 0,
  held_until BIGINT NOT NULL DEFAULT 0,
  failures INT NOT NULL DEFAULT 0,
  last_error VARCHAR(500) CHARACTER SET utf8mb4,
  last_error_at BIGINT,
  delivered_at BIGINT
);

CREATE OR REPLACE VIEW standings AS
SELECT p.board, p.cadence, p.period, p.starts_on, p.starts_at, p.ends_at,
       s.position, s.shared_rank,
       s.player, s.score * p.unit AS score, s.subscores, s.components,
       TIMESTAMPADD(MICROSECOND, s.tie_time, TIMESTAMP '1970-01-01 00:00:00.000000') AS tie_time,
       s.reward, s.metadata
FROM archived_period p
JOIN standing s ON s.attempt = p.attempt AND s.position > 0;

CREATE VIEW group_standings AS
SELECT p.board, p.cadence, p.period, p.starts_on, p.starts_at, p.ends_at,
       g.name AS group_name, g.value AS group_value, m.position, m.shared_rank,
       s.player, s.score * p.unit AS score, s.subscores, s.components,
       TIMESTAMPADD(MICROSECOND, s.tie_time, TIMESTAMP '1970-01-01 00:00:00.000000') AS tie_time,
       m.reward, s.metadata
FROM archived_period p
JOIN group_total g ON g.attempt = p.attempt AND g.name <> 'league'
JOIN group_member m ON m.attempt = p.attempt AND m.group_id = g.id
JOIN standing s ON s.attempt = p.attempt AND s.position = m.overall;

CREATE VIEW group_totals AS
SELECT p.board, p.cadence, p.period, p.starts_on, p.starts_at, p.ends_at,
       g.name AS group_name, g.value AS group_value, g.position, g.score * p.unit AS score, g.players
FROM archived_period p
JOIN group_total g ON g.attempt = p.attempt AND g.name <> 'league';

CREATE VIEW league_standings AS
SELECT p.board, p.cadence, p.period, p.starts_on, p.starts_at, p.ends_at,
       SUBSTRING_INDEX(g.value, '/', 1) AS tier, g.value AS division, m.position, m.shared_rank,
       s.player, s.score * p.unit AS score, m.reward, m.outcome, m.next_tier
FROM archived_period p
JOIN group_total g ON g.attempt = p.attempt AND g.name = 'league'
JOIN group_member m ON m.attempt = p.attempt AND m.group_id = g.id
JOIN standing s ON s.attempt = p.attempt AND s.position = m.overall;

CREATE VIEW submissions AS
SELECT b.name AS board, j.player, j.id,
       TIMESTAMPADD(MICROSECOND, COALESCE(j.at, j.received_at), TIMESTAMP '1970-01-01 00:00:00.000000') AS at,
       TIMESTAMPADD(MICROSECOND, j.received_at, TIMESTAMP '1970-01-01 00:00:00.000000') AS received_at,
       j.operator, j.score, j.voided, CONCAT_WS('-', j.generation, j.shard, j.number) AS ref,
       JSON_UNQUOTE(JSON_EXTRACT(j.details, '$.component')) AS component,
       JSON_EXTRACT(j.details, '$.components') AS components,
       JSON_EXTRACT(j.details, '$.subscores') AS subscores,
       JSON_UNQUOTE(JSON_EXTRACT(j.details, '$.tieTime')) AS tie_time,
       JSON_EXTRACT(j.details, '$.cadences') AS cadences,
       JSON_UNQUOTE(JSON_EXTRACT(j.details, '$.period')) AS period,
       JSON_EXTRACT(j.details, '$.groups') AS group_values,
       JSON_EXTRACT(j.details, '$.metadata') AS metadata,
       JSON_EXTRACT(j.details, '$.profile') AS profile
FROM board b
JOIN journal j ON j.board_id = b.id
WHERE b.state = 'ready' AND j.received_at IS NOT NULL;

CREATE VIEW live_standings AS
SELECT b.name AS board, p.cadence, p.name AS period, p.starts_on,
       IF(p.starts_on IS NULL, NULL, TIMESTAMPADD(MICROSECOND, p.starts, TIMESTAMP '1970-01-01 00:00:00.000000')) AS starts_at,
       IF(p.starts_on IS NULL, NULL, TIMESTAMPADD(MICROSECOND, p.ends, TIMESTAMP '1970-01-01 00:00:00.000000')) AS ends_at,
       s.position, s.shared_rank,
       s.player, s.score * p.unit AS score, s.subscores, s.components,
       TIMESTAMPADD(MICROSECOND, s.tie_time, TIMESTAMP '1970-01-01 00:00:00.000000') AS tie_time,
       s.reward, s.metadata,
       TIMESTAMPADD(MICROSECOND, p.taken_at, TIMESTAMP '1970-01-01 00:00:00.000000') AS snapshot_at
FROM board b
JOIN snapshot_period p ON p.board_id = b.id
JOIN standing s ON s.attempt = p.attempt
WHERE b.state = 'ready' AND NOT EXISTS (SELECT 1 FROM event e WHERE e.board_id = b.id AND e.period = p.name);

CREATE VIEW profiles AS
SELECT COALESCE(JSON_UNQUOTE(JSON_EXTRACT(b.definition, '$.game')), 'default') AS game,
       IF(b.name LIKE 'game:%', NULL, b.name) AS board, p.player,
       JSON_UNQUOTE(JSON_EXTRACT(p.profile, '$.nickname')) AS nickname, p.profile
FROM board b
JOIN profile p ON p.board_id = b.id
WHERE b.state = 'ready' AND p.profile IS NOT NULL;

CREATE VIEW audit AS
SELECT TIMESTAMPADD(MICROSECOND, at, TIMESTAMP '1970-01-01 00:00:00.000000') AS at, key_name AS `key`, action, board, game,
       player, reason, request, changes, finished
FROM audit_record;
