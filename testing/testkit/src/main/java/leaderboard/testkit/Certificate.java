package leaderboard.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A self-signed certificate for 127.0.0.1 and localhost. It is its own authority; both files are PEM. */
public record Certificate(Path file, Path key) {
    public static Certificate generate(Path folder) {
        var command = new ArrayList<>(List.of(Programs.find("openssl").toString()));
        command.addAll(List.of("req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out cert.pem".split(" ")));
        command.addAll(List.of("-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost,IP:" + Ports.HOST));
        Programs.run(new ProcessBuilder(command).directory(folder.toFile()));
        return new Certificate(folder.resolve("cert.pem"), folder.resolve("key.pem"));
    }
}
