<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>leaderboard</groupId>
    <artifactId>leaderboard</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>leaderboard-client</artifactId>
  <description>A client for Java 17 and later, whose retries count once</description>

  <properties>
    <java.version>17</java.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
