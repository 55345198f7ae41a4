package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.TestServices;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.ExternalTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineEditorTest {

    @TempDir
    Path data;

    @Test
    void tabCompletesCommandsAndWords() throws IOException {
        assertThat(type("/shou\tunrel\tf\t\n")).isEqualTo("/shout unrelenting force ");
    }

    @Test
    void historyOutlivesTheChatAndKeepsShellCharacters() throws IOException {
        type("/shout kyne's peace!!\n");

        assertThat(type("\020\n")).isEqualTo("/shout kyne's peace!!");
    }

    @Test
    void colourIsOnlyForATerminal() {
        RenderedReply rendered = RenderedReply.withoutPicture(
                Player.ENGLISH.outcome("/shout fus").reply(), Language.EN);

        assertThat(new TerminalText(true).format(rendered, false)).startsWith("\033[1;32m1 word");
        assertThat(new TerminalText(false).format(rendered, false)).doesNotContain("\033");
    }

    private String type(String keys) throws IOException {
        Sender sender = TestServices.admin();
        PipedOutputStream keyboard = new PipedOutputStream();
        Terminal terminal = new ExternalTerminal(
                "test", "ansi", new PipedInputStream(keyboard), OutputStream.nullOutputStream(), UTF_8);
        terminal.setSize(Size.of(80, 24));
        terminal.enterRawMode();
        try (TestServices services = new TestServices(data);
                LineEditor editor = new LineEditor(
                        terminal,
                        new TabCompleter(services.referee, services.chatService, sender),
                        data.resolve("history"))) {
            keyboard.write(keys.getBytes(UTF_8));
            keyboard.flush();
            return editor.read("> ");
        }
    }
}
