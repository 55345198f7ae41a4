package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.Command;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks {@code /riichi} or {@code /points} what a hand is worth, with all that the table knows added to its text. */
public record HandScorer(Command riichi, Command points) {

    private static final int MAX_COUNTERS = 99;

    /** The words that a table supplies, as Arbitro writes them. */
    private static final Pattern SUPPLIED = Pattern.compile(
            " (?:(?:seat|round|honba|sticks|rules|kuitan|kiriage|players):\\S+|aka:(?:on|off|any)|ron|tsumo|dealer|non-dealer|sanma)(?= |$)");

    /** A hand's worth, with the ruling that explains it if its tiles or yaku were given. */
    public record Scored(WonHand win, Appraised.Appraisal appraisal, Optional<Ruling> ruling) {}

    /** The text of a ruling's command line, without what a table supplies. */
    public static String withoutSituation(String text) {
        return SUPPLIED.matcher(" " + text).replaceAll("").strip();
    }

    /**
     * Scores a win in the table's present hand.
     *
     * @param declared those whose sticks go down with this entry
     * @throws RefusalException whose repairs are texts of {@code /riichi} or {@code /points}
     */
    public Scored score(
            String hand, Table table, int winner, boolean isTsumo, Set<Integer> declared, Language language) {
        Optional<Value> paid = AnnouncedPayment.in(hand, table, winner, isTsumo).map(AnnouncedPayment::value);
        if (paid.isPresent()) {
            return new Scored(
                    WonHand.of(winner, paid.get()),
                    new Appraised.Appraisal(paid.get(), 0, 0, isTsumo, List.of()),
                    Optional.empty());
        }
        TableState state = table.state().withRiichi(declared);
        boolean hasTiles = hasTiles(Input.of(hand), language);
        StringJoiner text = new StringJoiner(" ")
                .add(hand)
                .add("rules:" + Ids.of(table.rules().preset()))
                .add(isTsumo ? "tsumo" : "ron")
                .add("seat:" + Notation.of(state.windOf(winner)))
                .add("round:" + Notation.of(state.round()))
                .add("honba:" + Math.min(MAX_COUNTERS, state.honba()))
                .add("sticks:" + Math.min(MAX_COUNTERS, state.sticks()));
        if (state.players() == 3) {
            text.add("players:3");
        }
        if (hasTiles && state.inRiichi().contains(winner)) {
            text.add("riichi");
        }
        Request request = new Request(language, table.setup().houseSwitches(), Optional.empty(), Map.of());
        Outcome outcome = (hasTiles ? riichi : points).rule(Input.of(text.toString()), request);
        if (outcome instanceof Refusal refusal) {
            throw refusal.toException();
        }
        Appraised ruling = (Appraised) outcome;
        Appraised.Appraisal worth = ruling.appraisal();
        if (worth.hasRiichi() && !state.inRiichi().contains(winner)) {
            Set<Integer> withWinner =
                    Stream.concat(declared.stream(), Stream.of(winner)).collect(Collectors.toSet());
            return score(hand, table, winner, isTsumo, withWinner, language);
        }
        WonHand win = new WonHand(winner, worth.value(), worth.han(), worth.fu(), Optional.empty());
        return new Scored(win, worth, worth.awards().isEmpty() ? Optional.empty() : Optional.of(ruling));
    }

    private static boolean hasTiles(Input hand, Language language) {
        return HandReader.of(language).sketch(hand).parts().hasTiles();
    }
}
