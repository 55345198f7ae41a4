package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.text.Language;
import dev.arbitro.platform.PostScheduler;
import dev.arbitro.store.SqlPosts;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.TestServices;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalPostsTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @Test
    void theChatPrintsAPostWhileItWaitsForALine(@TempDir Path data) throws IOException {
        try (TestServices services = new TestServices(data)) {
            InputStream typed = new ByteArrayInputStream("""
                    /torneo inizia poker Anna Bruno buyin:20 tempo:10m
                    /torneo orologio avvia
                    """.getBytes(UTF_8));
            InputStream silence = new InputStream() {
                @Override
                public int read() {
                    services.clock.advance(Duration.ofMinutes(10));
                    Eventually.holds("the post", () -> {
                        services.clock.advance(Duration.ofMillis(500));
                        return screen.toString(UTF_8).contains("Livello 2");
                    });
                    return -1;
                }

                @Override
                public int read(byte[] buffer, int offset, int length) {
                    return read();
                }
            };
            Stdio stdio = new Stdio(new SequenceInputStream(typed, silence), screen, new PrintStream(screen), false);

            new TerminalChat(services.referee, services.chatService, Language.IT, stdio, data.resolve("history"))
                    .run(posters -> new PostScheduler(
                            new SqlPosts(services.database), services.chatService, posters, services.clock));
        }
        assertThat(screen.toString(UTF_8)).containsSubsequence("Orologio avviato", "Livello 2", "Prossimo livello tra");
    }
}
