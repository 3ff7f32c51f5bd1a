FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dquick -DskipTests -pl leaderboard-api -am package

FROM eclipse-temurin:25-jre
WORKDIR /app
COPY --from=build --chmod=644 /src/jvm.options /src/leaderboard-api/target/leaderboard.jar ./
USER 10001:10001
EXPOSE 8080
# The image has no HTTP client, so bash makes the request.
HEALTHCHECK --interval=5s --timeout=5s --start-period=2m CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/${SERVER_PORT:-8080} && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
ENTRYPOINT ["java", "@jvm.options", "-XX:MaxRAMPercentage=60", "-jar", "leaderboard.jar"]
