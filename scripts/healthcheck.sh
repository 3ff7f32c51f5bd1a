#!/usr/bin/env bash
# The image's health check: succeeds when the service on this host is ready, over HTTP or HTTPS. The image has no HTTP client.
port=${SERVER_PORT:-8080}
request() { printf 'GET /actuator/health/readiness HTTP/1.0\r\n\r\n'; }
is_ready() { head -n 1 | grep -q ' 200'; }

{ request >&3 && is_ready <&3; } 3<>"/dev/tcp/127.0.0.1/$port" ||
  request | openssl s_client -quiet -connect "127.0.0.1:$port" 2>/dev/null | is_ready
