package dev.arbitro.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.arbitro.app.Games;
import dev.arbitro.core.ChatId;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Place;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.chat.Autocomplete;
import dev.arbitro.core.input.LiveReading;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import javax.imageio.ImageIO;

/** Types commands at the real referee, and reads the answers as a player or a program would. */
public record Player(Request request) {

    public static final Referee REFEREE = Games.referee();
    public static final Place PLACE = Place.wholeChat(new ChatId("test", "1"));
    public static final Player ENGLISH = inChat(Language.EN, Map.of());
    public static final Player ITALIAN = inChat(Language.IT, Map.of());

    private static final ObjectMapper MAPPER = new ObjectMapper();

    public static Player inChat(Language language, Map<String, String> mentions) {
        return new Player(new Request(language, Settings.NONE, Optional.of(new Books().caller()), mentions));
    }

    /** The same player in a chat with one more setting, such as {@code rules} and {@code ema}. */
    public Player withSetting(String key, String value) {
        Settings settings = request.settings().with(new Settings(Map.of(key, value)));
        return new Player(new Request(request.language(), settings, request.caller(), request.mentions()));
    }

    /** Fails on a bug, which the referee would turn into a polite refusal. */
    public Outcome outcome(String line) {
        return withoutBug(REFEREE.rule(line, request), line);
    }

    private static Outcome withoutBug(Outcome outcome, String line) {
        if (outcome instanceof Refusal refusal) {
            assertThat(refusal.code()).as(line).isNotEqualTo(CommonError.INTERNAL_ERROR);
        }
        return outcome;
    }

    public JsonNode json(String line) {
        return json(outcome(line));
    }

    JsonNode json(Outcome outcome) {
        try {
            return MAPPER.readTree(new Json().add(outcome, request.language()).bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The refusal's code, or the empty string for a ruling. No repair changes it, so only a long run searches for one. */
    public String error(String line) {
        Outcome outcome =
                Effort.isExhaustive() ? outcome(line) : withoutBug(REFEREE.ruleWithoutFix(line, request), line);
        return json(outcome).path("error").asText();
    }

    /** The whole reply as plain lines, the title first. */
    public String reads(String line) {
        return reads(outcome(line));
    }

    String reads(Outcome outcome) {
        return read(RenderedReply.withoutPicture(outcome.reply(), request.language()));
    }

    /** As {@link #reads}, with all that a chat keeps behind Details. */
    public String readsInFull(String line) {
        return read(RenderedReply.withoutPicture(outcome(line).fullReply(), request.language()));
    }

    public static String read(RenderedReply rendered) {
        StringJoiner text = new StringJoiner("\n").add(rendered.title().plain());
        for (RenderedReply.Block block : rendered.blocks()) {
            block.heading().ifPresent(heading -> text.add(heading.plain()));
            block.lines().forEach(styled -> text.add(styled.plain()));
        }
        return text.toString();
    }

    public BufferedImage sees(String line) {
        byte[] png = outcome(line).reply().picture().orElseThrow().drawing().png(request.language());
        try {
            return ImageIO.read(new ByteArrayInputStream(png));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The command line that the button with this label leads to. */
    public String press(String line, String label) {
        RenderedReply rendered = RenderedReply.withoutPicture(outcome(line).reply(), request.language());
        RenderedReply.Button button = rendered.buttons().stream()
                .flatMap(List::stream)
                .filter(candidate -> candidate.label().equals(label))
                .findAny()
                .orElseThrow(() -> new AssertionError("no button " + label + " among " + rendered.buttons()));
        return REFEREE.amend(rendered.commandLine().orElseThrow(), button.change())
                .orElseThrow();
    }

    /** Autocomplete's choices, each as {@code text ⟨reading⟩}. */
    public List<String> suggestions(String command, String typed) {
        return new Autocomplete(REFEREE, request)
                .suggest(command, typed).stream()
                        .map(suggestion -> suggestion.reading().isEmpty()
                                ? suggestion.text()
                                : LiveReading.after(suggestion.text(), suggestion.reading(), 1000))
                        .toList();
    }

    /** The repaired line that a refusal offers, or the empty string. */
    public String fix(String line) {
        return json(line).path("fix").asText();
    }
}
