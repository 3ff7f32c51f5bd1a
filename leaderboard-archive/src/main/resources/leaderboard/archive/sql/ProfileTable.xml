<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.ProfileTable">
  <sql id="later">(VALUES(generation), VALUES(number)) >= (generation, number)</sql>

  <!-- Each assignment sees those before it, so the two that are compared come last. -->
  <insert id="put">
    INSERT INTO profile (board_id, player, nickname, profile, generation, number) VALUES
    <foreach collection="rows" item="row" separator=",">
      (${row.board}, #{row.player}, #{row.nickname}, #{row.profile}, ${row.generation}, ${row.number})
    </foreach>
    ON DUPLICATE KEY UPDATE nickname = IF(<include refid="later"/>, VALUES(nickname), nickname),
                            profile = IF(<include refid="later"/>, VALUES(profile), profile),
                            number = IF(<include refid="later"/>, VALUES(number), number),
                            generation = GREATEST(generation, VALUES(generation))
  </insert>

  <select id="search" resultType="leaderboard.archive.sql.ProfileTable$Match">
    SELECT nickname, player, profile FROM profile FORCE INDEX (by_nickname)
    WHERE nickname LIKE #{pattern} ESCAPE '!' AND board_id IN (-1<foreach collection="boards" item="board">,${board}</foreach>)
      AND (nickname > #{afterNickname} OR (nickname = #{afterNickname} AND player > #{afterPlayer}))
    ORDER BY nickname, player LIMIT #{limit}
  </select>

  <delete id="delete">
    DELETE FROM profile WHERE board_id = #{board} AND player = #{player} AND (generation, number) &lt;= (#{generation}, #{number})
  </delete>

  <select id="orphans" resultType="long">
    SELECT board_id FROM (SELECT DISTINCT board_id FROM profile) p WHERE board_id NOT IN (SELECT id FROM board)
  </select>

  <delete id="deleteSome">
    DELETE FROM profile WHERE board_id = #{board} LIMIT 2000
  </delete>
</mapper>
