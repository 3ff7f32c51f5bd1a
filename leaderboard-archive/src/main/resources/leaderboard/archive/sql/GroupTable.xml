<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.GroupTable">
  <!-- The rows of both inserts are numbers and hex literals only; see GroupCopy. -->
  <insert id="insertMembers" statementType="STATEMENT">
    INSERT INTO group_member (attempt, group_id, position, shared_rank, overall, reward, outcome, next_tier) VALUES ${rows}
  </insert>

  <insert id="insertTotals" statementType="STATEMENT">
    INSERT INTO group_total (attempt, position, id, score, players, name, value) VALUES ${rows}
  </insert>

  <select id="membersChecksum" resultType="leaderboard.archive.sql.Checksum">
    SELECT COUNT(*) AS count, COALESCE(SUM(CRC32(CONCAT_WS(',', group_id, position, shared_rank, overall, reward, outcome, next_tier))), 0) AS sum
    FROM (SELECT * FROM group_member FORCE INDEX (PRIMARY)
          WHERE attempt = #{attempt} AND (group_id > #{group} OR (group_id = #{group} AND position >= #{position}))
          ORDER BY group_id, position LIMIT #{rows}) block
  </select>

  <select id="totalsChecksum" resultType="leaderboard.archive.sql.Checksum">
    SELECT COUNT(*) AS count, COALESCE(SUM(CRC32(CONCAT_WS(',', position, id, score, players, name, value))), 0) AS sum
    FROM (SELECT * FROM group_total FORCE INDEX (PRIMARY)
          WHERE attempt = #{attempt} AND (name > #{name} OR (name = #{name} AND position >= #{position}))
          ORDER BY name, position LIMIT #{rows}) block
  </select>

  <sql id="totals">SELECT id, position, value, score, players FROM group_total</sql>

  <select id="total" resultType="leaderboard.archive.sql.GroupTable$Total">
    <include refid="totals"/> FORCE INDEX (by_value) WHERE attempt = #{attempt} AND name = #{name} AND value = #{value}
  </select>

  <select id="totalsAfter" resultType="leaderboard.archive.sql.GroupTable$Total">
    <include refid="totals"/> FORCE INDEX (PRIMARY)
    WHERE attempt = #{attempt} AND name = #{name} AND position > #{position} ORDER BY position LIMIT #{limit}
  </select>

  <select id="count" resultType="long">
    SELECT COALESCE(MAX(position), 0) FROM group_total WHERE attempt = #{attempt} AND name = #{name}
  </select>

  <sql id="columns">
    SELECT m.position, m.shared_rank, s.player, s.score, s.tie_time, s.subscores, s.components, s.metadata, s.group_values
  </sql>

  <select id="ranges" resultMap="leaderboard.archive.sql.StandingTable.row">
    <include refid="columns"/>
    FROM group_member m FORCE INDEX (PRIMARY)
    STRAIGHT_JOIN standing s FORCE INDEX (PRIMARY) ON s.attempt = m.attempt AND s.position = m.overall
    WHERE m.attempt = #{attempt} AND m.group_id = #{group} AND
    <foreach collection="ranges" item="range" open="(" separator="OR" close=")">
      m.position BETWEEN ${range.first} AND ${range.last}
    </foreach>
    ORDER BY m.position
  </select>

  <select id="ofPlayers" resultMap="leaderboard.archive.sql.StandingTable.row">
    <include refid="columns"/>
    FROM standing s FORCE INDEX (by_player)
    STRAIGHT_JOIN group_member m FORCE INDEX (by_entry) ON m.attempt = s.attempt AND m.overall = s.position AND m.group_id = #{group}
    WHERE s.attempt = #{attempt} AND s.player IN <include refid="shared.players"/>
  </select>

  <delete id="deleteSomeMembers">
    DELETE FROM group_member WHERE attempt = #{attempt} LIMIT 5000
  </delete>

  <delete id="deleteSomeTotals">
    DELETE FROM group_total WHERE attempt = #{attempt} LIMIT 5000
  </delete>
</mapper>
