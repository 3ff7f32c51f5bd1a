<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.ChangeTable">
  <!-- Spelt out because automatic mapping looks for the constructor again on every row. -->
  <resultMap id="row" type="leaderboard.archive.sql.ChangeTable$Row" autoMapping="false">
    <constructor>
      <arg column="generation" javaType="_int"/>
      <arg column="shard" javaType="_int"/>
      <arg column="number" javaType="_long"/>
      <arg column="stamp" javaType="_long"/>
      <arg column="player" javaType="string"/>
      <arg column="received_at" javaType="long"/>
      <arg column="at" javaType="long"/>
      <arg column="import_tag" javaType="long"/>
      <arg column="operator" javaType="string"/>
      <arg column="score" javaType="bigdecimal"/>
      <arg column="id" javaType="string"/>
      <arg column="details" javaType="string"/>
      <arg column="own_cells" javaType="_byte[]"/>
      <arg column="voided" javaType="_boolean"/>
      <arg column="corrected" javaType="_byte[]"/>
    </constructor>
  </resultMap>

  <sql id="select">
    SELECT generation, shard, number, stamp, player, received_at, at, import_tag, operator, score, id, details, own_cells,
           voided, corrected
    FROM journal
  </sql>

  <select id="newestFirst" resultMap="row">
    <include refid="select"/> FORCE INDEX (by_player)
    WHERE <include refid="shared.days"/> AND player = #{player} AND received_at >= #{from} AND received_at &lt; #{to}
      AND (generation &lt; #{before.generation} OR (generation = #{before.generation} AND number &lt; #{before.number}))
    ORDER BY day DESC, player DESC, generation DESC, shard DESC, number DESC LIMIT #{limit}
  </select>

  <select id="ofPlayers" resultMap="row">
    <include refid="select"/> FORCE INDEX (by_player)
    WHERE <include refid="shared.days"/> AND player IN <include refid="shared.players"/>
      AND (generation > #{generation} OR (generation = #{generation} AND number >= #{number}))
    LIMIT #{limit}
  </select>

  <select id="byRefs" resultMap="row">
    <include refid="select"/> WHERE player IS NOT NULL AND (board_id, generation, shard, number) IN
    <foreach collection="refs" item="ref" open="(" separator="," close=")">
      (${board}, ${ref.generation}, ${ref.shard}, ${ref.number})
    </foreach>
  </select>

  <select id="matching" resultMap="row">
    <include refid="select"/> FORCE INDEX (PRIMARY)
    WHERE <include refid="shared.origin"/> AND number > #{after} AND number &lt;= #{last}
      AND received_at >= #{filter.receivedFrom} AND received_at &lt; #{filter.receivedTo}
      AND (#{filter.importTag} = 0 OR import_tag = #{filter.importTag})
  </select>

  <select id="stampFrom" resultType="long">
    SELECT stamp FROM journal WHERE <include refid="shared.origin"/> AND number >= #{number}
    ORDER BY number LIMIT 1
  </select>

  <!-- One statement for many rows. They are numbers and hex literals only; see PlayerChanges. -->
  <insert id="mark" statementType="STATEMENT">
    INSERT INTO journal (board_id, generation, shard, number, stamp, shards, day, voided, corrected) VALUES ${rows}
    ON DUPLICATE KEY UPDATE voided = VALUES(voided), corrected = VALUES(corrected)
  </insert>

  <insert id="putRun">
    INSERT INTO void_run (board_id, filter, total, voided) VALUES (#{board}, #{run.filter}, #{run.total}, #{run.voided})
  </insert>

  <select id="run" resultType="leaderboard.archive.sql.ChangeTable$Run">
    SELECT filter, total, voided FROM void_run WHERE board_id = #{board}
  </select>

  <update id="countVoided">
    UPDATE void_run SET voided = voided + #{more} WHERE board_id = #{board}
  </update>

  <delete id="deleteRun">
    DELETE FROM void_run WHERE board_id = #{board}
  </delete>

  <select id="abandonedRuns" resultType="string">
    SELECT b.name FROM void_run v JOIN board_task t USING (board_id) JOIN board b ON b.id = v.board_id
    WHERE t.lost_at IS NULL AND t.lease_until &lt; <include refid="shared.now"/>
  </select>

  <insert id="putPending">
    REPLACE INTO pending_correction (board_id, period, player, value, metadata) VALUES
    <foreach collection="corrections" item="one" separator=",">
      (#{board}, #{period}, #{one.player}, #{one.value}, #{one.metadata})
    </foreach>
  </insert>

  <select id="pending" resultType="leaderboard.archive.sql.ChangeTable$Pending">
    SELECT player, value, metadata FROM pending_correction
    WHERE board_id = #{board} AND period = #{period} AND player > #{after} ORDER BY player LIMIT #{limit}
  </select>

  <delete id="deletePending">
    DELETE FROM pending_correction WHERE board_id = #{board} AND period = #{period}
  </delete>

  <delete id="deletePendingOf">
    DELETE FROM pending_correction WHERE board_id = #{board} AND player = #{player}
  </delete>
</mapper>
