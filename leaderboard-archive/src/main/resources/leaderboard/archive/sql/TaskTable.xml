<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.TaskTable">
  <sql id="select">
    SELECT snapshot_due, wanted_shards, lost_at, lost_shards, doubt_since, last_generation, spare_generation, spare_shards,
           ranked_snapshot, copying, holder, IF(lease_until > <include refid="shared.now"/>, rebuilt_cells, NULL) AS rebuilt_cells
    FROM board_task WHERE board_id = #{board}
  </sql>

  <select id="now" resultType="long">
    SELECT <include refid="shared.now"/>
  </select>

  <insert id="create">
    INSERT INTO board_task (board_id, snapshot_due) VALUES (#{board}, #{snapshotDue})
  </insert>

  <select id="find" resultType="leaderboard.core.journal.BoardTask">
    <include refid="select"/>
  </select>

  <select id="lock" resultType="leaderboard.core.journal.BoardTask">
    <include refid="select"/> FOR UPDATE
  </select>

  <select id="toRecover" resultType="string">
    SELECT b.name FROM board_task t JOIN board b ON b.id = t.board_id JOIN snapshot s ON s.board_id = t.board_id
    WHERE t.lost_at &lt; (SELECT MIN(flushed_at) FROM instance) AND b.state = 'ready'
    <if test="board == null">AND t.lease_until &lt; <include refid="shared.now"/></if>
    <if test="board != null">AND b.id = #{board}</if>
    ORDER BY b.name LIKE 'game:%' DESC, t.lease_until LIMIT 1000
  </select>

  <select id="toMaintain" resultType="string">
    SELECT b.name
    FROM (SELECT board_id FROM board_task WHERE snapshot_due &lt;= #{now} AND lost_at IS NULL
          UNION SELECT board_id FROM board_task WHERE wanted_shards IS NOT NULL AND lost_at IS NULL
          UNION SELECT board_id FROM board_task WHERE spare_generation IS NOT NULL
          UNION SELECT board_id FROM erasure) due
    JOIN board_task t USING (board_id) JOIN board b ON b.id = t.board_id
    WHERE b.state = 'ready' AND t.lease_until &lt; <include refid="shared.now"/>
    ORDER BY t.lease_until LIMIT 1000
  </select>

  <update id="claim">
    UPDATE board_task SET holder = #{holder}, lease_until = <include refid="shared.now"/> + #{leaseMicros}, rebuilt_cells = NULL
    WHERE board_id = #{board} AND lease_until &lt;= <include refid="shared.now"/>
  </update>

  <update id="renew">
    UPDATE board_task SET lease_until = <include refid="shared.now"/> + #{leaseMicros}, rebuilt_cells = #{rebuiltCells}
    WHERE board_id = #{board} AND holder = #{holder}
  </update>

  <update id="release">
    UPDATE board_task SET holder = NULL, lease_until = <include refid="shared.now"/>, rebuilt_cells = NULL
    WHERE board_id = #{board} AND holder = #{holder}
  </update>

  <update id="setSnapshotDue">
    UPDATE board_task SET snapshot_due = #{time} WHERE board_id = #{board}
  </update>

  <update id="setWantedShards">
    UPDATE board_task SET wanted_shards = #{shards} WHERE board_id = #{board}
  </update>

  <update id="useGeneration">
    UPDATE board_task SET last_generation = GREATEST(last_generation, #{generation}) WHERE board_id = #{board}
  </update>

  <update id="setCopying">
    UPDATE board_task SET copying = #{attempt} WHERE board_id = #{board}
  </update>

  <update id="setSpare">
    UPDATE board_task
    SET spare_generation = #{generation}, spare_shards = #{shards},
        last_generation = GREATEST(last_generation, COALESCE(#{generation}, 0))
    WHERE board_id = #{board}
  </update>

  <update id="markLost">
    UPDATE board_task SET lost_at = <include refid="shared.now"/>, lost_shards = #{shards}
    WHERE board_id = #{board} AND (lost_at IS NULL OR lost_shards &lt; #{shards})
  </update>

  <update id="clearLoss">
    UPDATE board_task SET lost_at = NULL, lost_shards = 0, doubt_since = NULL WHERE board_id = #{board}
  </update>

  <insert id="addErasure">
    INSERT INTO erasure (board_id, player, generation, number) VALUES (#{board}, #{player}, #{generation}, #{number})
  </insert>

  <select id="erasures" resultType="leaderboard.archive.sql.TaskTable$Erasure">
    SELECT id, player, generation, number FROM erasure WHERE board_id = #{board} ORDER BY id LIMIT 1000
  </select>

  <delete id="deleteErasure">
    DELETE FROM erasure WHERE id = #{id}
  </delete>

  <!-- An instance stores all that it holds between two beats, so each beat vouches for the time of the one before. -->
  <insert id="beat">
    INSERT INTO instance (id, beat_at, writes, flushed_at) VALUES (#{instance}, <include refid="shared.now"/>, 0, <include refid="shared.now"/>)
    ON DUPLICATE KEY UPDATE flushed_at = beat_at, beat_at = <include refid="shared.now"/>
  </insert>

  <update id="countWrite">
    UPDATE instance SET writes = #{next} WHERE id = #{instance} AND writes >= #{known}
  </update>

  <update id="snapshotAllNow">
    UPDATE board_task SET snapshot_due = 0
  </update>

  <select id="instancesBehind" resultType="long">
    SELECT id FROM instance WHERE flushed_at &lt;= #{time}
  </select>

  <update id="doubtLostBoards">
    UPDATE board_task t JOIN instance i ON i.id = #{instance}
    SET t.doubt_since = LEAST(COALESCE(t.doubt_since, i.flushed_at), i.flushed_at)
    WHERE t.lost_at >= i.flushed_at AND t.lost_shards > 0
  </update>

  <delete id="deleteInstance">
    DELETE FROM instance WHERE id = #{instance}
  </delete>

  <select id="flushedAt" resultType="long">
    SELECT flushed_at FROM instance WHERE id = #{instance}
  </select>

  <update id="setRankedSnapshot">
    UPDATE board_task SET ranked_snapshot = #{snapshot} WHERE board_id = #{board}
  </update>
</mapper>
