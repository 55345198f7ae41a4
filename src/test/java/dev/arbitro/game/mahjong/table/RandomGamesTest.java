package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded games, played by pressing whatever buttons are offered, under every rule set. */
class RandomGamesTest {
    private static final int TAPS = Effort.of(30, 400);

    static Stream<String> starts() {
        Stream<String> four = Ids.all(RulePreset.class).stream().map(rules -> "A B C D rules:" + rules);
        return Stream.concat(four, Stream.of("A B C rules:tenhou", "A B C rules:majsoul"))
                .flatMap(start -> Stream.of(start, start + " length:east", start + " start:100000 return:110000"));
    }

    @ParameterizedTest
    @MethodSource("starts")
    void pointsAreConservedAndUndoRestoresTheStateBefore(String start) {
        Random random = new Random(start.hashCode());
        Club club = new Club().after("start " + start);
        Deque<JsonNode> states = new ArrayDeque<>(List.of(club.enter("/table")));
        int total = pointsIn(states.element());
        String line = "/table";
        int recorded = 0;
        for (int tap = 0; tap < TAPS; tap++) {
            line = pressAny(club, line, random);
            if (club.preview().outcome(line).effect().isEmpty()) {
                continue;
            }
            JsonNode state = club.enter(line);
            line = "/table";
            recorded++;
            states.push(state);
            boolean isOver = state.get("over").asBoolean();
            if (isOver) {
                // Sticks go to nobody under WRC rules, and EMA rounds a share of them down.
                int lost = total - pointsIn(state);
                assertThat(start.contains("wrc") ? lost % 1000 : lost).isBetween(0, start.contains("ema") ? 2 : 0);
            } else {
                assertThat(pointsIn(state)).isEqualTo(total);
            }
            if (isOver || random.nextInt(8) == 0) {
                states.pop();
                assertThat(club.enter("/table undo")).isEqualTo(states.element());
            }
        }
        assertThat(recorded).isGreaterThan(TAPS / 10);
        states.pop();
        states.forEach(earlier -> assertThat(club.enter("/table undo")).isEqualTo(earlier));
        assertThat(club.enter("/standings").findValues("games")).isEmpty();
    }

    /** Each reply on the way is worded in both languages. */
    private static String pressAny(Club club, String line, Random random) {
        Reply reply = club.preview().outcome(line).reply();
        assertThat(RenderedReply.withoutPicture(reply, Language.IT).title().plain())
                .isNotBlank();
        List<Action> actions = reply.actions().stream()
                .flatMap(List::stream)
                .filter(action -> !List.of("Undo", "Cancel game", "History", "Substitute", "Day")
                        .contains(action.label().plain(Language.EN)))
                .toList();
        String next = Player.REFEREE
                .amend(
                        reply.commandLine().orElseThrow(),
                        actions.get(random.nextInt(actions.size())).change())
                .orElseThrow();
        assertThat(club.preview().reads(next)).isNotBlank();
        return next;
    }

    private static int pointsIn(JsonNode state) {
        int points = 1000 * state.path("sticks").asInt();
        for (JsonNode score : state.get("scores")) {
            points += score.asInt();
        }
        return points;
    }
}
