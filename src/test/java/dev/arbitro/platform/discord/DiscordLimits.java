package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.Response;
import net.dv8tion.jda.api.entities.MessageEmbed;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;

/** What Discord demands of a message. */
public final class DiscordLimits {

    private DiscordLimits() {}

    public static void check(Response response) {
        // JDA's builders throw for a title, a description, a label or an id that is too long.
        try (MessageCreateData message = Messages.of(response, "9".repeat(19), true)) {
            assertThat(message.getEmbeds().stream()
                            .mapToInt(MessageEmbed::getLength)
                            .sum())
                    .isLessThanOrEqualTo(6000);
            assertThat(Embeds.commandLineOf(message.getEmbeds()))
                    .isEqualTo(response.rendered().commandLine().orElse(""));
            for (MessageEmbed embed : message.getEmbeds()) {
                String outsideCode = (message.getContent() + "\n" + embed.getTitle() + "\n" + embed.getDescription())
                        .replaceAll("`[^`\n]+`", "");
                assertThat(outsideCode).doesNotContain("`", "@", "://", "](", "||", "~~");
            }
        }
    }
}
