CREATE TABLE flyway_schema_history (installed_rank INT PRIMARY KEY, version VARCHAR(50), description VARCHAR(200), type VARCHAR(20),
    script VARCHAR(1000), checksum INT, installed_by VARCHAR(100), installed_on TIMESTAMP DEFAULT CURRENT_TIMESTAMP,
    execution_time INT, success BOOLEAN);
REPLACE INTO flyway_schema_history VALUES
    ('1', '1', 'boards and archive', 'SQL', 'V1__boards_and_archive.sql', '-1244844836', 'leaderboard', '2027-01-04 13:40:10', '39', '1');
REPLACE INTO board VALUES
    ('668443811134484', 'arcade', '1', '{"id":"arcade","order":"desc","decimals":1,"subscores":[{"name":"wins","order":"desc"}],"tieBreak":"reached","timeZone":"UTC","dayStartsAt":"00:00","weekStartsOn":"monday","shards":3,"operator":"increment","cadences":{"alltime":{"keep":"forever","reviewWindow":"PT0S","dropZeroScores":false,"maxRanked":6},"season":{"keep":"forever","reviewWindow":"PT0S","dropZeroScores":false,"rewards":[{"name":"gold","toRank":1}],"seasons":[{"name":"first","from":"2026-01-01T00:00:00Z","to":"2098-01-01T00:00:00Z"}]}},"lateWindow":"PT1H","dedupeWindow":"P1D","topCacheFor":"PT0S"}', '0', '-4611686018427387903', 'ready', NULL),
    ('2176794475946299', 'rally', '1', '{"id":"rally","order":"asc","decimals":0,"components":["a","b"],"tieBreak":"reached","timeZone":"UTC","dayStartsAt":"00:00","weekStartsOn":"monday","shards":1,"operator":"best","cadences":{"alltime":{"keep":"forever","reviewWindow":"PT0S","dropZeroScores":false}},"lateWindow":"PT1H","dedupeWindow":"P1D","topCacheFor":"PT0S"}', '0', '-4611686018427387903', 'ready', NULL);
REPLACE INTO period VALUES
    ('668443811134484', 'season:first', 'season', '2026-01-01', '1767225600000000', '4039372800000000', '0.100000000', '1799070013513634', '[{"name":"gold","toRank":1}]', '9', '8144122663474780285', NULL, '9', NULL, '1', '0', '1799070013607067', '4611686018427387903');
REPLACE INTO standing VALUES
    ('8144122663474780285', '1', '1', 'p10', '105', '1799070013462898', '{"wins":1}', NULL, 'gold', '{"map":"ü"}'),
    ('8144122663474780285', '2', '2', 'p9', '95', '1799070013459423', '{"wins":0}', NULL, NULL, '{"map":"ü"}'),
    ('8144122663474780285', '3', '3', 'p8', '85', '1799070013455661', '{"wins":2}', NULL, NULL, NULL),
    ('8144122663474780285', '4', '4', 'p6', '65', '1799070013448829', '{"wins":0}', NULL, NULL, NULL),
    ('8144122663474780285', '5', '5', 'p5', '55', '1799070013443674', '{"wins":2}', NULL, NULL, NULL),
    ('8144122663474780285', '6', '6', 'p4', '45', '1799070013437402', '{"wins":1}', NULL, NULL, NULL),
    ('8144122663474780285', '7', '7', 'p3', '35', '1799070013432272', '{"wins":0}', NULL, NULL, NULL),
    ('8144122663474780285', '8', '8', 'p2', '25', '1799070013427861', '{"wins":2}', NULL, NULL, NULL),
    ('8144122663474780285', '9', '9', 'p1', '15', '1799070013373951', '{"wins":1}', NULL, NULL, NULL);
REPLACE INTO event VALUES
    ('1', '668443811134484', 'season:first', '9');
REPLACE INTO event_counter VALUES
    ('1', '1');
