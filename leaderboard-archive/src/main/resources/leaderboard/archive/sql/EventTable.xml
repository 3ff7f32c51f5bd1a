<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.EventTable">
  <!-- Ids follow the clock, so that a replica which lacks the last events does not give their ids out again. -->
  <update id="takeId">
    UPDATE event_counter SET last_id = GREATEST(last_id + 1, <include refid="shared.now"/>) WHERE id = 1
  </update>

  <insert id="insert">
    INSERT INTO event (id, board_id, type, period, revision, total, rewards, at)
    VALUES ((SELECT last_id FROM event_counter WHERE id = 1), #{board}, #{type}, #{period}, #{revision}, #{total}, #{rewards}, #{at})
    ON DUPLICATE KEY UPDATE period = period
  </insert>

  <insert id="insertOther">
    INSERT INTO event (id, board_id, type, lost_from, lost_to, at)
    VALUES ((SELECT last_id FROM event_counter WHERE id = 1), #{board}, #{type}, #{lostFrom}, #{lostTo},
            <include refid="shared.now"/>)
  </insert>

  <select id="after" resultType="leaderboard.core.store.Event">
    SELECT e.id, e.type, b.name AS board, e.at, e.period, e.revision, e.total, e.rewards, e.lost_from, e.lost_to
    FROM event e STRAIGHT_JOIN board b ON b.id = e.board_id
    WHERE e.id > #{id} AND b.state = 'ready' ORDER BY e.id LIMIT #{limit}
  </select>

  <select id="before" resultType="leaderboard.core.store.Event">
    SELECT e.id, e.type, b.name AS board, e.at, e.period, e.revision, e.total, e.rewards, e.lost_from, e.lost_to
    FROM event e STRAIGHT_JOIN board b ON b.id = e.board_id
    WHERE e.id &lt; #{id} AND e.type = 'period.archived' AND b.state = 'ready' ORDER BY e.id DESC LIMIT #{limit}
  </select>

  <select id="has" resultType="boolean">
    SELECT COUNT(*) FROM event WHERE board_id = #{board} AND period = #{period}
  </select>

  <select id="archivedAmong" resultType="int">
    <foreach collection="periods" index="position" item="one" separator="UNION ALL">
      SELECT ${position} FROM event WHERE board_id = #{one.incarnation} AND period = #{one.period}
    </foreach>
  </select>

  <select id="periodsOf" resultType="string">
    SELECT period FROM event WHERE board_id = #{board} AND type = 'period.archived'
  </select>

  <delete id="deleteSome">
    DELETE FROM event WHERE board_id = #{board} LIMIT 1000
  </delete>
</mapper>
