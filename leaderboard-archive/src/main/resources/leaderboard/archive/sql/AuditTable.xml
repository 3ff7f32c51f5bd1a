<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.AuditTable">
  <insert id="put">
    INSERT INTO audit_record (at, nonce, key_name, action, board, game, player, reason, request, changes, finished) VALUES
    <foreach collection="records" item="r" separator=",">
      (#{r.at}, #{r.nonce}, #{r.keyName}, #{r.action}, #{r.board}, #{r.game}, #{r.player}, #{r.reason}, #{r.request},
       #{r.changes}, #{r.finished})
    </foreach>
    ON DUPLICATE KEY UPDATE changes = COALESCE(VALUES(changes), changes), finished = finished OR VALUES(finished)
  </insert>

  <delete id="delete">
    DELETE FROM audit_record WHERE at = #{at} AND nonce = #{nonce}
  </delete>

  <select id="before" resultType="leaderboard.core.store.AuditRecord">
    SELECT * FROM audit_record WHERE (at &lt; #{at} OR (at = #{at} AND nonce &lt; #{nonce}))
    <if test="board != null">AND board = #{board}</if>
    <if test="player != null">AND player = #{player}</if>
    ORDER BY at DESC, nonce DESC LIMIT #{limit}
  </select>

  <update id="blank">
    UPDATE audit_record SET player = NULL, reason = NULL, request = NULL WHERE at = #{at} AND nonce = #{nonce}
  </update>
</mapper>
