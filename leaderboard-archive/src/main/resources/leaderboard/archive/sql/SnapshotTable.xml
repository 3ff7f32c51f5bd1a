<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.SnapshotTable">
  <select id="find" resultType="leaderboard.core.journal.Snapshot">
    SELECT * FROM snapshot WHERE board_id = #{board}
  </select>

  <select id="all" resultType="leaderboard.core.journal.Snapshot">
    SELECT * FROM snapshot
  </select>

  <insert id="put">
    REPLACE INTO snapshot (board_id, id, generation, numbers, blocks, taken_at)
    VALUES (#{boardId}, #{id}, #{generation}, #{numbers}, #{blocks}, #{takenAt})
  </insert>

  <delete id="delete">
    DELETE FROM snapshot WHERE board_id = #{board}
  </delete>

  <insert id="putBlock">
    REPLACE INTO snapshot_block (board_id, snapshot_id, number, shard, first_hash, last_hash, cells)
    VALUES (#{boardId}, #{snapshotId}, #{number}, #{shard}, #{firstHash}, #{lastHash}, #{cells})
  </insert>

  <select id="block" resultType="leaderboard.archive.sql.SnapshotTable$Block">
    SELECT * FROM snapshot_block WHERE board_id = #{board} AND snapshot_id = #{snapshot} AND number = #{number}
  </select>

  <select id="blocksAround" resultType="leaderboard.archive.sql.SnapshotTable$Block">
    SELECT * FROM snapshot_block FORCE INDEX (by_hash)
    WHERE board_id = #{board} AND last_hash >= #{hash} AND first_hash &lt;= #{hash}
  </select>

  <!-- Shards are written in order, so the highest one with an unpublished block says how many are done. Rankings come last. -->
  <select id="shardsCopied" resultType="int">
    SELECT IF(t.copying IS NULL,
              (SELECT MAX(b.shard) FROM snapshot_block b WHERE b.board_id = t.board_id AND b.snapshot_id != COALESCE(s.id, 0)),
              #{shards})
    FROM board_task t LEFT JOIN snapshot s USING (board_id)
    WHERE t.board_id = #{board} AND t.lease_until > <include refid="shared.now"/>
  </select>

  <delete id="deleteOtherBlocks">
    DELETE FROM snapshot_block WHERE board_id = #{board} AND snapshot_id != #{snapshot} LIMIT 20
  </delete>

  <select id="orphans" resultType="long">
    SELECT board_id FROM (SELECT DISTINCT board_id FROM snapshot_block) s WHERE board_id NOT IN (SELECT id FROM board)
  </select>

  <select id="rankings" resultType="leaderboard.archive.sql.SnapshotTable$Ranking">
    SELECT name, attempt, digest, taken_at FROM snapshot_period WHERE board_id = #{board}
  </select>

  <select id="ranking" resultType="leaderboard.archive.sql.SnapshotTable$Ranking">
    SELECT name, attempt, digest, taken_at FROM snapshot_period WHERE board_id = #{board} AND name = #{name}
  </select>

  <insert id="putRanking">
    REPLACE INTO snapshot_period (board_id, name, cadence, starts_on, starts, ends, unit, attempt, digest, taken_at)
    VALUES (#{board}, #{period.name}, #{cadence}, #{startsOn}, #{period.start}, #{period.end}, #{unit},
            #{ranking.attempt}, #{ranking.digest}, #{ranking.takenAt})
  </insert>

  <delete id="deleteRanking">
    DELETE FROM snapshot_period WHERE board_id = #{board} AND name = #{name}
  </delete>
</mapper>
