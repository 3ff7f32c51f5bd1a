<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.RewardChangeTable">
  <sql id="revision">board_id = #{revision.board} AND period = #{revision.period} AND revision = #{revision.number}</sql>
  <sql id="insert">
    INSERT INTO reward_change (board_id, period, revision, from_reward, to_reward, player)
    SELECT #{revision.board}, #{revision.period}, #{revision.number}, o.reward, n.reward,
  </sql>

  <insert id="addLosers">
    <include refid="insert"/> o.player
    FROM standing o LEFT JOIN standing n FORCE INDEX (by_player) ON n.attempt = #{attempt} AND n.player = o.player
    WHERE o.attempt = #{old} AND o.position BETWEEN #{first} AND #{last} AND o.reward IS NOT NULL
      AND NOT (n.reward &lt;=> o.reward)
  </insert>

  <insert id="addWinners">
    <include refid="insert"/> n.player
    FROM standing n LEFT JOIN standing o FORCE INDEX (by_player) ON o.attempt = #{old} AND o.player = n.player
    WHERE n.attempt = #{attempt} AND n.position BETWEEN #{first} AND #{last} AND n.reward IS NOT NULL AND o.reward IS NULL
  </insert>

  <select id="page" resultType="leaderboard.core.store.RewardChange">
    SELECT player, from_reward AS `from`, to_reward AS `to` FROM reward_change
    WHERE <include refid="revision"/> AND player > #{after} ORDER BY player LIMIT #{limit}
  </select>

  <delete id="delete">
    DELETE FROM reward_change WHERE <include refid="revision"/>
  </delete>

  <update id="anonymiseOne">
    UPDATE reward_change SET player = #{alias} WHERE board_id = #{board} AND player = #{player} ORDER BY period, revision LIMIT 1
  </update>
</mapper>
