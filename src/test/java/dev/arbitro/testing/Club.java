package dev.arbitro.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** Types one command after another at the real referee, and keeps the games in memory as {@code batch} does. */
public final class Club {
    private final Books books = new Books();
    private Player player;

    public Club() {
        this(Language.EN);
    }

    public Club(Language language) {
        player = new Player(
                new Request(language, Settings.NONE, Optional.of(books.caller()), Map.of("7", "Anna", "8", "Anna")));
    }

    /** With a game open between A, B, C and D. */
    public static Club playing(String options) {
        return new Club().after("start A B C D " + options);
    }

    public Club withSetting(String key, String value) {
        player = player.withSetting(key, value);
        return this;
    }

    /** Makes {@code /table} entries, parted by semicolons, which must all be accepted. */
    public Club after(String entries) {
        return after("/table", entries);
    }

    public Club after(String command, String entries) {
        for (String entry : entries.split("; ", -1)) {
            JsonNode answer = enter(command + " " + entry);
            assertThat(answer.get("ok").asBoolean()).as("%s: %s", entry, answer).isTrue();
        }
        return this;
    }

    public Club later(Duration time) {
        books.pass(time);
        renewCaller();
        return this;
    }

    /** Stores what no command of this release would. */
    public Club storing(Function<Request, Outcome> change) {
        commit(change.apply(player.request()));
        return this;
    }

    public JsonNode enter(String line) {
        Outcome outcome = player.outcome(line);
        JsonNode answer = player.json(outcome);
        commit(outcome);
        return answer;
    }

    /** As {@link #enter}, with the reply as a player reads it. */
    public String reads(String line) {
        Outcome outcome = player.outcome(line);
        String reply = player.reads(outcome);
        commit(outcome);
        return reply;
    }

    /** What a line would get, with nothing stored. */
    public Player preview() {
        return player;
    }

    /** Presses these buttons in turn, beginning under the reply to a line, and returns the last reply. */
    public Reply tap(String line, String labels) {
        Reply reply = player.outcome(line).reply();
        for (String label : labels.split(", ", -1)) {
            List<Action> actions =
                    reply.actions().stream().flatMap(List::stream).toList();
            Action action = actions.stream()
                    .filter(candidate ->
                            candidate.label().plain(player.request().language()).equals(label))
                    .findAny()
                    .orElseThrow(() -> new AssertionError("no button " + label + " among " + actions));
            String next = Player.REFEREE
                    .amend(reply.commandLine().orElseThrow(), action.change())
                    .orElseThrow();
            Outcome outcome = player.outcome(next);
            reply = outcome.reply();
            commit(outcome);
        }
        return reply;
    }

    /** The values of one of the scoreboard's JSON objects, in seat order. */
    public String figures(String field) {
        StringJoiner figures = new StringJoiner(" ");
        player.json("/table").path(field).forEach(figure -> figures.add(figure.asText()));
        return figures.toString();
    }

    /** Such as {@code E2 1 0} for the round, honba and sticks; or {@code over}. */
    public String position() {
        JsonNode state = player.json("/table");
        return state.get("over").asBoolean()
                ? "over"
                : state.get("round").asText() + " " + state.get("honba") + " " + state.get("sticks");
    }

    private void commit(Outcome outcome) {
        if (outcome.effect().orElse(null) instanceof Effect.LogChange change) {
            books.commit(change);
            renewCaller();
        }
    }

    private void renewCaller() {
        Request last = player.request();
        player =
                new Player(new Request(last.language(), last.settings(), Optional.of(books.caller()), last.mentions()));
    }
}
