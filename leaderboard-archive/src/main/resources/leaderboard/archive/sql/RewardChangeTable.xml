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

  <insert id="addInGroups">
    INSERT INTO reward_change (board_id, period, revision, player, per, from_reward, to_reward)
    SELECT #{revision.board}, #{revision.period}, #{revision.number}, player, name,
           IF(#{isNew}, other, reward), IF(#{isNew}, reward, other)
    FROM (SELECT s.player, g.name, m.reward,
                 (SELECT om.reward FROM standing os FORCE INDEX (by_player)
                  STRAIGHT_JOIN group_member om FORCE INDEX (by_entry) ON om.attempt = os.attempt AND om.overall = os.position
                  STRAIGHT_JOIN group_total og FORCE INDEX (by_id) ON og.attempt = om.attempt AND og.id = om.group_id
                  WHERE os.attempt = #{other} AND os.player = s.player AND og.name = g.name) AS other
          FROM group_member m FORCE INDEX (by_entry)
          STRAIGHT_JOIN standing s FORCE INDEX (PRIMARY) ON s.attempt = m.attempt AND s.position = m.overall
          STRAIGHT_JOIN group_total g FORCE INDEX (by_id) ON g.attempt = m.attempt AND g.id = m.group_id
          WHERE m.attempt = #{attempt} AND m.overall BETWEEN #{first} AND #{last} AND m.reward IS NOT NULL) winner
    WHERE other IS NULL OR (NOT #{isNew} AND other != reward)
  </insert>

  <select id="page" resultType="leaderboard.core.store.RewardChange">
    SELECT player, from_reward AS `from`, to_reward AS `to`, NULLIF(per, '') AS per FROM reward_change
    WHERE <include refid="revision"/> AND (player > #{player} OR (player = #{player} AND per > #{per}))
    ORDER BY player, reward_change.per LIMIT #{limit}
  </select>

  <delete id="delete">
    DELETE FROM reward_change WHERE <include refid="revision"/>
  </delete>

  <update id="anonymiseOne">
    UPDATE reward_change SET player = #{alias} WHERE board_id = #{board} AND player = #{player} ORDER BY period, revision LIMIT 1
  </update>
</mapper>
