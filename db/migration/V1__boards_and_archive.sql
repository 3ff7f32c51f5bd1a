-- Times in these tables are microseconds since 1970 in UTC, so no session's or driver's zone can change them.
-- Text compares by bytes: Bob and bob, Eder and Éder are different players. Analysts read the views at the end.

CREATE TABLE board (
    id          BIGINT      NOT NULL COMMENT 'The incarnation: random, and part of its Redis keys',
    name        VARCHAR(64) NOT NULL,
    version     BIGINT      NOT NULL,
    definition  MEDIUMTEXT  NOT NULL,
    paused      BOOLEAN     NOT NULL,
    lost_before BIGINT      NOT NULL,
    state       VARCHAR(8)  NOT NULL COMMENT 'creating, ready or deleting',
    unsettled_since BIGINT  NULL COMMENT 'Set while Redis may not have this version, or the board is paused',
    PRIMARY KEY (id),
    UNIQUE KEY by_name (name),
    KEY to_repair (unsettled_since)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE period (
    board_id     BIGINT         NOT NULL,
    name         VARCHAR(80)    NOT NULL,
    cadence      VARCHAR(8)     NOT NULL,
    starts_on    DATE           NULL COMMENT 'Null for alltime, whose starts and ends are out of range',
    starts       BIGINT         NOT NULL,
    ends         BIGINT         NOT NULL,
    unit         DECIMAL(10, 9) NOT NULL COMMENT 'What one unit of standing.score is worth',
    sealed_at    BIGINT         NOT NULL,
    rewards      TEXT           NOT NULL,
    total        BIGINT         NOT NULL DEFAULT 0,
    attempt      BIGINT         NULL COMMENT 'The fencing number: the copy under way, or the published one',
    lease_until  DATETIME(6)    NULL COMMENT 'By the clock of this server, which all instances share',
    copied       BIGINT         NOT NULL DEFAULT 0,
    last_error   VARCHAR(500)   NULL,
    has_metadata BOOLEAN        NOT NULL DEFAULT FALSE,
    incomplete   BOOLEAN        NOT NULL DEFAULT FALSE,
    archived_at  BIGINT         NULL COMMENT 'Set when the copy has been verified and published',
    expires_at   BIGINT         NULL,
    PRIMARY KEY (board_id, name),
    KEY newest_first (board_id, starts, name),
    KEY to_expire (expires_at),
    CONSTRAINT period_board FOREIGN KEY (board_id) REFERENCES board (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE standing (
    attempt     BIGINT       NOT NULL,
    position    INT          NOT NULL,
    shared_rank INT          NOT NULL,
    player      VARCHAR(128) NOT NULL,
    score       BIGINT       NOT NULL,
    tie_time    BIGINT       NOT NULL,
    subscores   VARCHAR(400) NULL,
    components  VARCHAR(800) NULL,
    reward      VARCHAR(64)  NULL,
    metadata    VARCHAR(1024) NULL,
    -- Pages, neighbours and the search for a score.
    PRIMARY KEY (attempt, position),
    -- A player's rank, history and erasure.
    KEY by_player (attempt, player)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Attempts whose rows are to be deleted: failed copies, expired periods and deleted boards.
CREATE TABLE discarded (
    id      BIGINT NOT NULL AUTO_INCREMENT,
    attempt BIGINT NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE event (
    id       BIGINT      NOT NULL,
    board_id BIGINT      NOT NULL,
    period   VARCHAR(80) NOT NULL,
    total    BIGINT      NOT NULL,
    PRIMARY KEY (id),
    -- One event for each period.
    UNIQUE KEY by_period (board_id, period),
    CONSTRAINT event_board FOREIGN KEY (board_id) REFERENCES board (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Its one row is locked until the event commits. Auto-increment ids can commit out of order, and a reader would skip one.
CREATE TABLE event_counter (
    id      TINYINT NOT NULL PRIMARY KEY,
    last_id BIGINT  NOT NULL
);
INSERT INTO event_counter VALUES (1, 0);

CREATE VIEW archived_period AS
SELECT b.name AS board, p.cadence, p.name AS period, p.starts_on,
       IF(p.starts_on IS NULL, NULL, TIMESTAMPADD(MICROSECOND, p.starts, TIMESTAMP '1970-01-01 00:00:00.000000')) AS starts_at,
       IF(p.starts_on IS NULL, NULL, TIMESTAMPADD(MICROSECOND, p.ends, TIMESTAMP '1970-01-01 00:00:00.000000')) AS ends_at,
       TIMESTAMPADD(MICROSECOND, p.archived_at, TIMESTAMP '1970-01-01 00:00:00.000000') AS archived_at,
       p.attempt, p.unit, p.total, p.incomplete
FROM board b
JOIN period p ON p.board_id = b.id
WHERE b.state = 'ready' AND p.archived_at IS NOT NULL;

CREATE VIEW standings AS
SELECT p.board, p.cadence, p.period, p.starts_on, p.starts_at, p.ends_at,
       s.position, s.shared_rank,
       s.player, s.score * p.unit AS score, s.subscores, s.components,
       TIMESTAMPADD(MICROSECOND, s.tie_time, TIMESTAMP '1970-01-01 00:00:00.000000') AS tie_time,
       s.reward, s.metadata
FROM archived_period p
JOIN standing s ON s.attempt = p.attempt;

CREATE VIEW period_summary AS
SELECT p.board, p.cadence, p.period, p.starts_on, p.starts_at, p.ends_at, p.total AS players,
       best.player AS winner, best.score * p.unit AS best_score, middle.score * p.unit AS median_score,
       p.incomplete, p.archived_at
FROM archived_period p
JOIN standing best ON best.attempt = p.attempt AND best.position = 1
JOIN standing middle ON middle.attempt = p.attempt AND middle.position = (p.total + 1) DIV 2;
