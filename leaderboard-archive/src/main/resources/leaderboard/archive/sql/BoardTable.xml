<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.BoardTable">
  <select id="find" resultType="leaderboard.archive.sql.BoardRow">
    SELECT * FROM board WHERE name = #{name}
  </select>

  <select id="byId" resultType="leaderboard.archive.sql.BoardRow">
    SELECT * FROM board WHERE id = #{id}
  </select>

  <select id="lock" resultType="leaderboard.archive.sql.BoardRow">
    SELECT * FROM board WHERE id = #{id} AND state = 'ready' FOR UPDATE
  </select>

  <select id="ready" resultType="leaderboard.archive.sql.BoardRow">
    SELECT * FROM board WHERE state = 'ready'
  </select>

  <select id="unpublished" resultType="leaderboard.archive.sql.BoardRow">
    SELECT * FROM board WHERE unsettled_since &lt; #{before} ORDER BY unsettled_since LIMIT 100
  </select>

  <insert id="insert">
    INSERT INTO board (id, name, version, definition, paused_until, lost_before, state, unsettled_since, past_rewards,
                       generation, shards)
    VALUES (#{id}, #{name}, #{version}, #{definition}, #{pausedUntil}, #{lostBefore}, #{state}, #{unsettledSince},
            #{pastRewards}, #{generation}, #{shards})
  </insert>

  <update id="replace">
    UPDATE board
    SET version = #{version}, definition = #{definition}, paused_until = #{pausedUntil}, lost_before = #{lostBefore},
        state = #{state}, unsettled_since = #{unsettledSince}, past_rewards = #{pastRewards},
        generation = #{generation}, shards = #{shards}
    WHERE id = #{id} AND version = #{version} - 1 AND state = 'ready'
  </update>

  <update id="advance">
    UPDATE board
    SET version = #{version}, definition = #{definition}, paused_until = #{pausedUntil}, lost_before = #{lostBefore},
        unsettled_since = #{unsettledSince}, past_rewards = #{pastRewards}, generation = #{generation}, shards = #{shards}
    WHERE id = #{id} AND version &lt; #{version} AND state = 'ready'
  </update>

  <update id="markReady">
    UPDATE board SET state = 'ready' WHERE id = #{id} AND state = 'creating'
  </update>

  <update id="markPublished">
    UPDATE board SET unsettled_since = NULL WHERE id = #{id} AND version = #{version} AND paused_until = 0
  </update>

  <delete id="delete">
    DELETE FROM board WHERE id = #{id}
  </delete>
</mapper>
