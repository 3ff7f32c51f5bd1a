<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.PeriodTable">
  <sql id="select">
    SELECT board_id, name, starts, sealed_at, rewards, total, attempt, copied, last_error, has_metadata, incomplete,
           revision, archived_at, league
    FROM period
  </sql>
  <sql id="one">board_id = #{board} AND name = #{name}</sql>
  <sql id="mine">board_id = #{board} AND name = #{name} AND attempt = #{attempt} AND archived_at IS NULL</sql>
  <sql id="hasSetTiers">(league IS NULL OR promoted >= revision)</sql>
  <sql id="leaseEnd">TIMESTAMPADD(MICROSECOND, #{leaseMicros}, UTC_TIMESTAMP(6))</sql>

  <select id="find" resultType="leaderboard.archive.sql.PeriodRow">
    <include refid="select"/> WHERE <include refid="one"/>
  </select>

  <select id="lock" resultType="leaderboard.archive.sql.PeriodRow">
    <include refid="select"/> WHERE <include refid="one"/> FOR UPDATE
  </select>

  <select id="newestFirst" resultType="leaderboard.archive.sql.PeriodRow">
    <include refid="select"/>
    WHERE board_id = #{board} AND expires_at > #{now}
      AND (starts &lt; #{after.starts} OR (starts = #{after.starts} AND name &lt; #{after.name}))
    ORDER BY starts DESC, name DESC LIMIT #{limit}
  </select>

  <select id="ofBoard" resultType="leaderboard.archive.sql.PeriodRow">
    <include refid="select"/> WHERE board_id = #{board} AND name LIKE #{pattern} LIMIT #{limit}
  </select>

  <select id="unpublished" resultType="string">
    SELECT name FROM period WHERE board_id = #{board} AND archived_at IS NULL
  </select>

  <select id="expired" resultType="leaderboard.archive.sql.PeriodRow">
    <include refid="select"/> WHERE expires_at &lt;= #{now} AND <include refid="hasSetTiers"/> LIMIT 200
  </select>

  <select id="isExpired" resultType="boolean">
    SELECT COUNT(*) FROM period WHERE <include refid="one"/> AND expires_at &lt;= #{now} AND <include refid="hasSetTiers"/>
  </select>

  <select id="countKeptButSealedBy" resultType="long">
    SELECT COUNT(*) FROM period
    WHERE board_id = #{board} AND cadence = #{cadence} AND sealed_at &lt;= #{sealedBy}
      AND (expires_at IS NULL OR expires_at > #{now})
  </select>

  <insert id="enter">
    INSERT INTO period (board_id, name, cadence, starts_on, starts, ends, unit, sealed_at, rewards)
    VALUES (#{board}, #{period.name}, #{cadence}, #{startsOn}, #{period.start}, #{period.end}, #{unit},
            #{sealedAt}, #{rewards})
    ON DUPLICATE KEY UPDATE name = name
  </insert>

  <update id="claim">
    UPDATE period SET attempt = #{attempt}, total = #{total}, copied = 0, lease_until = <include refid="leaseEnd"/>
    WHERE <include refid="one"/> AND archived_at IS NULL
      AND (lease_until IS NULL OR lease_until &lt; UTC_TIMESTAMP(6))
  </update>

  <update id="renew">
    UPDATE period SET copied = #{copied}, lease_until = <include refid="leaseEnd"/> WHERE <include refid="mine"/>
  </update>

  <update id="fail">
    UPDATE period SET attempt = NULL, copied = 0, lease_until = NULL, last_error = LEFT(#{error}, 500)
    WHERE <include refid="mine"/>
  </update>

  <update id="publish">
    UPDATE period
    SET archived_at = #{now}, expires_at = #{expiresAt}, incomplete = #{incomplete}, has_metadata = #{hasMetadata},
        copied = total, last_error = NULL, lease_until = NULL
    WHERE <include refid="mine"/>
  </update>

  <update id="setLeague">
    UPDATE period SET league = #{league} WHERE <include refid="one"/>
  </update>

  <select id="erasures" resultType="int">
    SELECT erasures FROM period WHERE <include refid="one"/>
  </select>

  <update id="revise">
    UPDATE period SET attempt = #{attempt}, total = #{total}, copied = #{total}, has_metadata = #{hasMetadata},
                      revision = revision + 1
    WHERE <include refid="one"/> AND attempt = #{replaced}
  </update>

  <update id="setKeep">
    UPDATE period SET expires_at = sealed_at + #{keepMicros}
    WHERE board_id = #{board} AND cadence = #{cadence} AND archived_at IS NOT NULL
  </update>

  <delete id="delete">
    DELETE FROM period WHERE <include refid="one"/>
  </delete>
</mapper>
