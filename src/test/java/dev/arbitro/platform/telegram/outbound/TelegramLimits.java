package dev.arbitro.platform.telegram.outbound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.Response;
import dev.arbitro.testing.LoopbackTelegram;
import java.util.List;
import java.util.regex.Pattern;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;

/** What Telegram demands of a message. */
public final class TelegramLimits {

    private static final Pattern ELEMENT = Pattern.compile("<(b|code)>[^<>]*</\\1>");

    private TelegramLimits() {}

    public static void check(Response response) {
        OutgoingReply reply = OutgoingReply.of(response, Long.MIN_VALUE, true);
        String first = LoopbackTelegram.plain(reply.messages().get(0));
        assertThat(first)
                .hasSizeLessThanOrEqualTo(reply.photo().isPresent() ? 1024 : 4096)
                .startsWith(response.rendered().title().plain().strip())
                .endsWith(response.rendered().commandLine().orElse(""));
        for (String html : reply.messages()) {
            assertThat(LoopbackTelegram.plain(html)).isNotBlank().hasSizeLessThanOrEqualTo(4096);
            assertThat(ELEMENT.matcher(html).replaceAll(""))
                    .doesNotContain("<", ">")
                    .doesNotContainPattern("&(?!amp;|lt;|gt;)");
            assertThat(html.replaceAll("<code>[^<]*</code>", "")).doesNotContain("@", "://");
        }
        InlineKeyboardMarkup buttons = reply.buttons();
        if (buttons != null) {
            assertThat(buttons.getKeyboard()).allMatch(row -> row.size() <= 8);
            assertThat(buttons.getKeyboard().stream().mapToInt(List::size).sum())
                    .isLessThanOrEqualTo(100);
            assertThat(buttons.getKeyboard().stream().flatMap(List::stream))
                    .allMatch(button -> button.getCallbackData().getBytes(UTF_8).length <= 64);
        }
    }
}
