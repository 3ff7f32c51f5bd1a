<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.StandingTable">
  <!-- Spelt out because automatic mapping looks for the constructor again on every row. -->
  <resultMap id="row" type="leaderboard.archive.sql.StandingRow" autoMapping="false">
    <constructor>
      <idArg column="position" javaType="_long"/>
      <arg column="shared_rank" javaType="_long"/>
      <arg column="player" javaType="string"/>
      <arg column="score" javaType="_long"/>
      <arg column="tie_time" javaType="_long"/>
      <arg column="subscores" javaType="string"/>
      <arg column="components" javaType="string"/>
      <arg column="metadata" javaType="string"/>
      <arg column="group_values" javaType="string"/>
    </constructor>
  </resultMap>

  <sql id="select">
    SELECT position, shared_rank, player, score, tie_time, subscores, components, metadata, group_values
    FROM standing FORCE INDEX (PRIMARY) WHERE attempt = #{attempt}
  </sql>

  <!-- The rows are numbers and hex literals only; see RowBlock. Binding each value costs more than MySQL's own work. -->
  <insert id="insert" statementType="STATEMENT">
    INSERT INTO standing ${rows}
  </insert>

  <select id="checksum" resultType="leaderboard.archive.sql.Checksum">
    SELECT COUNT(*) AS count,
           COALESCE(SUM(CRC32(CONCAT_WS(',', position, shared_rank, score, tie_time, player, subscores, components,
                                        reward, metadata, group_values))), 0) AS sum
    FROM standing WHERE attempt = #{attempt} AND position BETWEEN #{first} AND #{last}
  </select>

  <select id="ranges" resultMap="row">
    <include refid="select"/> AND
    <foreach collection="ranges" item="range" open="(" separator="OR" close=")">
      position BETWEEN #{range.first} AND #{range.last}
    </foreach>
    ORDER BY position
  </select>

  <!-- The positions are numbers. Binding each would compile a regular expression for it. -->
  <select id="atPositions" resultMap="row">
    <include refid="select"/> AND position IN
    <foreach collection="positions" item="position" open="(" separator="," close=")">${position}</foreach>
    ORDER BY position
  </select>

  <select id="ofPlayers" resultMap="row">
    SELECT position, shared_rank, player, score, tie_time, subscores, components, metadata, group_values
    FROM standing FORCE INDEX (by_player) WHERE attempt = #{attempt} AND player IN
    <foreach collection="players" item="player" open="(" separator="," close=")">#{player}</foreach>
  </select>

  <select id="periodsOf" resultType="string">
    SELECT p.name FROM period p STRAIGHT_JOIN standing s ON s.attempt = p.attempt AND s.player = #{player}
    WHERE p.board_id = #{board} AND p.expires_at > #{now} AND s.position > 0
      AND (p.starts &lt; #{after.starts} OR (p.starts = #{after.starts} AND p.name &lt; #{after.name}))
    ORDER BY p.starts DESC, p.name DESC LIMIT #{limit}
  </select>

  <select id="attemptsWith" resultType="long">
    SELECT s.attempt FROM period p STRAIGHT_JOIN standing s ON s.attempt = p.attempt AND s.player = #{player}
    WHERE p.board_id = #{board} AND p.archived_at IS NOT NULL
    UNION
    SELECT s.attempt FROM snapshot_period p STRAIGHT_JOIN standing s ON s.attempt = p.attempt AND s.player = #{player}
    WHERE p.board_id = #{board}
    UNION
    SELECT s.attempt FROM discarded d STRAIGHT_JOIN standing s ON s.attempt = d.attempt AND s.player = #{player}
    LIMIT 1000
  </select>

  <update id="anonymise">
    UPDATE standing s
      LEFT JOIN period p ON p.board_id = #{board} AND p.attempt = s.attempt
      LEFT JOIN pending_correction c ON c.board_id = p.board_id AND c.period = p.name AND c.player = #{player}
    SET s.player = #{alias}, s.metadata = NULL, c.player = #{alias}, c.metadata = '', p.erasures = p.erasures + 1
    WHERE s.attempt = #{attempt} AND s.player = #{player}
  </update>

  <insert id="discard">
    INSERT INTO discarded (attempt) VALUES (#{attempt})
  </insert>

  <select id="discarded" resultType="leaderboard.archive.sql.StandingTable$Discarded">
    SELECT id, attempt FROM discarded ORDER BY id DESC LIMIT 100
  </select>

  <select id="nextPosition" resultType="long">
    SELECT MIN(position) FROM standing WHERE attempt = #{attempt} AND position >= #{from}
  </select>

  <delete id="deleteRange">
    DELETE FROM standing WHERE attempt = #{attempt} AND position BETWEEN #{first} AND #{last}
  </delete>

  <delete id="purged">
    DELETE FROM discarded WHERE id = #{id}
  </delete>
</mapper>
