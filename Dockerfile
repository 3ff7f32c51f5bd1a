FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dquick -DskipTests -pl leaderboard-api -am package

FROM eclipse-temurin:25-jre
RUN command -v openssl || (apt-get update && apt-get install -y --no-install-recommends openssl && rm -rf /var/lib/apt/lists/*)
WORKDIR /app
COPY --from=build --chmod=644 /src/jvm.options /src/scripts/healthcheck.sh /src/leaderboard-api/target/leaderboard.jar ./
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=2m CMD ["bash", "healthcheck.sh"]
ENTRYPOINT ["java", "@jvm.options", "-XX:MaxRAMPercentage=60", "-jar", "leaderboard.jar"]
