package dev.arbitro.app;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SafeLayoutTest {

    @Test
    void noSecretIsLoggedAndNoLineCanBeForged() {
        Secrets.hide(List.of("42:a-secret-token"));
        LoggerContext context = new LoggerContext();
        SafeLayout layout = new SafeLayout();
        layout.setContext(context);
        layout.setPattern("%level %msg%n");
        layout.start();

        String entry = layout.doLayout(new LoggingEvent(
                "",
                context.getLogger("test"),
                Level.WARN,
                "a\r\nERROR forged\033[2J at /webhooks/42/its-token",
                new IOException("/bot42:a-secret-token/getMe\nERROR forged"),
                null));

        assertThat(entry).doesNotContain("a-secret-token", "its-token", "\033").contains("/bot***/getMe");
        assertThat(entry.lines().skip(1)).allMatch(line -> line.startsWith("\t"));
    }
}
