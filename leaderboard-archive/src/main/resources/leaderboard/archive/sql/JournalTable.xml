<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.JournalTable">
  <!-- Spelt out because automatic mapping looks for the constructor again on every row. -->
  <resultMap id="row" type="leaderboard.archive.sql.JournalTable$Row" autoMapping="false">
    <constructor>
      <idArg column="number" javaType="_long"/>
      <arg column="stamp" javaType="_long"/>
      <arg column="player" javaType="string"/>
      <arg column="received_at" javaType="long"/>
      <arg column="own_cells" javaType="_byte[]"/>
      <arg column="other_cells" javaType="_byte[]"/>
    </constructor>
  </resultMap>

  <!-- The rows are numbers and hex literals only; see JournalRows. -->
  <insert id="insert" statementType="STATEMENT">
    INSERT INTO journal ${rows} <if test="mayRepeat">ON DUPLICATE KEY UPDATE shards = shards</if>
  </insert>

  <!-- MySQL answers this by one step in the primary key for each group. -->
  <select id="latestOfAll" resultType="leaderboard.archive.sql.JournalTable$Latest">
    SELECT board_id AS board, generation, shard, 0 AS shards, MAX(number) AS number
    FROM journal GROUP BY board_id, generation, shard
  </select>

  <select id="latest" resultType="leaderboard.archive.sql.JournalTable$Latest">
    SELECT DISTINCT board_id AS board, generation, shard, j.shards, number
    FROM (SELECT board_id, generation, shard, MAX(number) AS number FROM journal WHERE board_id = #{board}
          GROUP BY board_id, generation, shard) latest
    JOIN journal j USING (board_id, generation, shard, number)
    ORDER BY generation, shard
  </select>

  <select id="range" resultMap="row">
    SELECT number, stamp, player, received_at, own_cells, other_cells FROM journal FORCE INDEX (PRIMARY)
    WHERE <include refid="shared.origin"/> AND number > #{after} AND number &lt;= #{last} ORDER BY number, stamp
  </select>

  <select id="days" resultType="int">
    SELECT day FROM journal WHERE board_id = #{board} GROUP BY board_id, day ORDER BY board_id, day
  </select>

  <update id="blankSome">
    UPDATE journal FORCE INDEX (by_player)
    SET player = NULL, received_at = NULL, at = NULL, import_tag = NULL, corrected = NULL, operator = NULL, score = NULL, id = NULL, details = NULL,
        own_cells = NULL
    WHERE board_id = #{board} AND day = #{day} AND player = #{player}
      AND (generation &lt; #{generation} OR (generation = #{generation} AND number &lt;= #{number}))
    ORDER BY generation, shard, number LIMIT 2000
  </update>

  <select id="oldestOfAll" resultType="leaderboard.archive.sql.JournalTable$Oldest">
    SELECT board_id AS board, MIN(day) AS day FROM journal GROUP BY board_id
  </select>

  <select id="first" resultType="long">
    SELECT MIN(number) FROM journal WHERE <include refid="shared.origin"/>
  </select>

  <delete id="deleteFirst">
    DELETE FROM journal WHERE <include refid="shared.origin"/> AND stamp &lt; #{stamp} AND number &lt;= #{lastNumber}
  </delete>

  <select id="orphans" resultType="long">
    SELECT board_id FROM (SELECT DISTINCT board_id FROM journal) j WHERE board_id NOT IN (SELECT id FROM board)
  </select>

  <delete id="deleteSome">
    DELETE FROM journal WHERE board_id = #{board} LIMIT 2000
  </delete>

  <select id="repeated" statementType="STATEMENT" resultType="leaderboard.archive.sql.JournalTable$Latest">
    SELECT board_id AS board, generation, shard, MAX(shards) AS shards, number
    FROM journal WHERE (board_id, generation, shard, number) IN (${keys})
    GROUP BY board_id, generation, shard, number HAVING COUNT(*) > 1
  </select>

  <select id="known" resultType="string">
    SELECT s.player FROM period p STRAIGHT_JOIN standing s ON s.attempt = p.attempt
    WHERE p.board_id = #{board} AND s.player IN <include refid="shared.players"/>
    UNION
    SELECT player FROM journal
    WHERE <include refid="shared.days"/> AND player IN <include refid="shared.players"/>
    <if test="onlySubmissions">AND received_at IS NOT NULL</if>
  </select>
</mapper>
