<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<!-- Pieces of SQL that several mappers use. -->
<mapper namespace="shared">
  <sql id="now">TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6))</sql>
  <sql id="origin">board_id = #{origin.board} AND generation = #{origin.generation} AND shard = #{origin.shard}</sql>
  <sql id="players">
    <foreach collection="players" item="player" open="(" separator="," close=")">#{player}</foreach>
  </sql>
  <sql id="days">
    board_id = #{board} AND day IN (-1<foreach collection="days" item="day">,${day}</foreach>)
  </sql>
</mapper>
