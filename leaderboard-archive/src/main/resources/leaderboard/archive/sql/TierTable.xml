<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.TierTable">
  <select id="boardsWithLeagues" resultType="string">
    SELECT name FROM board WHERE state = 'ready' AND definition LIKE '%"league":{%'
  </select>

  <select id="unapplied" resultType="leaderboard.archive.sql.TierTable$Results">
    SELECT board_id AS board, name, cadence, starts, attempt, revision, total FROM period
    WHERE board_id = #{board} AND league IS NOT NULL AND archived_at IS NOT NULL AND promoted &lt; revision ORDER BY starts
  </select>

  <sql id="isNewer">(VALUES(starts), VALUES(revision)) >= (league_tier.starts, league_tier.revision)</sql>

  <!-- The locks keep out an erasure and an amendment. MySQL assigns from left to right, so the columns that the condition reads come last. -->
  <insert id="apply">
    INSERT INTO league_tier (board_id, player, cadence, tier, played_in, starts, revision)
    SELECT #{results.board}, s.player, #{results.cadence}, m.next_tier, SUBSTRING_INDEX(g.value, '/', 1), #{results.starts}, #{results.revision}
    FROM period p
    STRAIGHT_JOIN group_member m FORCE INDEX (by_entry) ON m.attempt = #{results.attempt}
    STRAIGHT_JOIN standing s FORCE INDEX (PRIMARY) ON s.attempt = m.attempt AND s.position = m.overall
    STRAIGHT_JOIN group_total g FORCE INDEX (by_id) ON g.attempt = m.attempt AND g.id = m.group_id
    WHERE p.board_id = #{results.board} AND p.name = #{results.name} AND p.attempt = #{results.attempt}
      AND m.overall BETWEEN #{first} AND #{last} AND m.next_tier IS NOT NULL
    LOCK IN SHARE MODE
    ON DUPLICATE KEY UPDATE
      league_tier.tier = IF(<include refid="isNewer"/>, VALUES(tier), league_tier.tier),
      played_in = IF(<include refid="isNewer"/>, VALUES(played_in), league_tier.played_in),
      league_tier.revision = IF(<include refid="isNewer"/>, VALUES(revision), league_tier.revision),
      league_tier.starts = GREATEST(VALUES(starts), league_tier.starts)
  </insert>

  <update id="undoEarlierRevisions">
    UPDATE league_tier SET tier = played_in, revision = #{results.revision}
    WHERE board_id = #{results.board} AND cadence = #{results.cadence} AND starts = #{results.starts} AND revision &lt; #{results.revision}
  </update>

  <update id="markApplied">
    UPDATE period SET promoted = revision WHERE board_id = #{results.board} AND name = #{results.name} AND attempt = #{results.attempt}
  </update>

  <select id="ofPlayers" resultType="leaderboard.archive.sql.TierTable$Tier">
    SELECT player, tier FROM league_tier WHERE board_id = #{board} AND cadence = #{cadence} AND player IN <include refid="shared.players"/>
  </select>

  <delete id="deletePlayer">
    DELETE FROM league_tier WHERE board_id = #{board} AND player = #{player}
  </delete>

  <delete id="deleteSome">
    DELETE FROM league_tier WHERE board_id = #{board} LIMIT 5000
  </delete>
</mapper>
