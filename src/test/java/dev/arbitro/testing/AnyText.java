package dev.arbitro.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.chat.Autocomplete;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.LiveReading;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.discord.DiscordLimits;
import dev.arbitro.platform.telegram.outbound.TelegramLimits;
import java.util.List;
import java.util.Optional;

/** What must hold for any text at all. The quick property test and the fuzzer both check it. */
public final class AnyText {

    private AnyText() {}

    public static void isRuledOnOrRefusedWithinEveryLimit(String line, Language language) {
        Player player = language == Language.EN ? Player.ENGLISH : Player.ITALIAN;
        Outcome outcome = player.outcome(line);
        assertThat(player.json(outcome).path("error").asText()).as(line).isNotEqualTo("internal-error");

        RenderedReply rendered = RenderedReply.withPicture(outcome.reply(), language);
        assertThat(rendered.image().isPresent())
                .as(line)
                .isEqualTo(outcome.reply().picture().isPresent());
        assertThat(Player.read(rendered).codePoints()).as(line).noneMatch(AnyText::disturbs);

        Response response = new Response(Response.Kind.RULING, "", rendered, language, false, Optional.empty(), false);
        DiscordLimits.check(response);
        TelegramLimits.check(response);

        for (List<RenderedReply.Button> row : rendered.buttons()) {
            for (RenderedReply.Button button : row) {
                String pressed = Fix.lineOfButton(button.change(), Player.read(rendered))
                        .or(rendered::commandLine)
                        .orElseThrow();
                assertThat(Player.REFEREE.amend(pressed, button.change()))
                        .as(line)
                        .isPresent();
            }
        }
        String text = line.substring(line.indexOf(' ') + 1);
        for (Autocomplete.Suggestion suggestion : new Autocomplete(Player.REFEREE, player.request())
                .suggest(CommandLine.of(line).name(), text)) {
            assertThat(suggestion.text()).startsWith(LiveReading.strip(text).strip());
            assertThat(suggestion.reading()).doesNotMatch("\\s+");
        }
        Outcome answered = Player.REFEREE.resume(new Dialogue("poker", "As"), text, player.request());
        assertThat(answered.reply().title().plain(language)).as(text).doesNotContain("logged", "registrato");
    }

    private static boolean disturbs(int point) {
        boolean reordersText = point >= 0x202A && point <= 0x202E;
        return (Character.isISOControl(point) && point != '\n')
                || Character.getType(point) == Character.SURROGATE
                || reordersText;
    }
}
