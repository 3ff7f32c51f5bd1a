<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.KeyTable">
  <select id="all" resultType="leaderboard.core.store.StoredKey">
    SELECT * FROM api_key ORDER BY name
  </select>

  <insert id="insert">
    INSERT INTO api_key (name, digest, role, boards, created_at) VALUES (#{name}, #{digest}, #{role}, #{boards}, #{createdAt})
  </insert>

  <delete id="delete">
    DELETE FROM api_key WHERE name = #{name}
  </delete>
</mapper>
