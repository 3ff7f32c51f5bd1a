<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="leaderboard.archive.sql.WebhookTable">
  <insert id="register">
    INSERT INTO webhook (number, last_event) VALUES (#{number}, (SELECT last_id FROM event_counter WHERE id = 1))
    ON DUPLICATE KEY UPDATE number = number
  </insert>

  <select id="find" resultType="leaderboard.core.store.WebhookPosition">
    SELECT last_event, failures, last_error, last_error_at, delivered_at FROM webhook WHERE number = #{number}
  </select>

  <update id="take">
    UPDATE webhook SET holder = #{holder}, held_until = <include refid="shared.now"/> + #{micros}
    WHERE number = #{number} AND held_until &lt;= <include refid="shared.now"/>
  </update>

  <update id="advance">
    UPDATE webhook SET last_event = #{event}, held_until = 0, failures = 0, last_error = NULL, last_error_at = NULL
      <if test="delivered">, delivered_at = <include refid="shared.now"/></if>
    WHERE number = #{number} AND holder = #{holder}
  </update>

  <update id="fail">
    UPDATE webhook SET failures = failures + 1, last_error = LEFT(#{error}, 500), last_error_at = <include refid="shared.now"/>,
                       held_until = <include refid="shared.now"/> + #{micros}
    WHERE number = #{number} AND holder = #{holder}
  </update>
</mapper>
