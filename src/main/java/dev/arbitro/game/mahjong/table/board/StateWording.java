package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Says where a game stands. */
record StateWording(Table table) {
    /** "East 2" */
    static Text hand(TableState state) {
        return Text.concat(Names.of(state.round()).capitalized(), Text.of(" " + (state.dealer() + 1)));
    }

    /** "East 2 · 1 honba · 2 sticks" */
    static Text handWithCounters(TableState state) {
        List<Text> parts = new ArrayList<>(List.of(hand(state)));
        if (state.honba() > 0) {
            parts.add(Text.of(state.honba() + " honba"));
        }
        if (state.sticks() > 0) {
            parts.add(WORDS.say("state.sticks", state.sticks()));
        }
        return Text.join(" · ", parts);
    }

    /** The hand that is being played, or who won. */
    Text position() {
        TableSetup setup = table.setup();
        if (table.isDiscarded()) {
            return WORDS.say("state.discarded");
        }
        if (table.isFinished()) {
            List<Placing> placings = table.placings();
            double best = placings.get(byPlace().get(0)).place();
            List<Integer> first = setup.seats().stream()
                    .filter(seat -> placings.get(seat).place() <= best)
                    .toList();
            return WORDS.say("state.over", setup.names(first), first.size());
        }
        TableState state = table.state();
        String key = table.sheet().isLastHand(state) ? "state.last-hand" : "state.hand";
        return WORDS.say(key, handWithCounters(state), setup.name(table.dealer()));
    }

    Text scores() {
        Points scores = table.scores();
        Set<Integer> inRiichi = table.isOpen() ? table.state().inRiichi() : Set.of();
        return Text.join(
                " · ",
                scores.seats().stream()
                        .map(seat -> WORDS.say(
                                inRiichi.contains(seat) ? "state.score-riichi" : "state.score",
                                table.setup().name(seat),
                                signed(scores.of(seat))))
                        .toList());
    }

    /** A line for each player of a finished game, from first place. */
    List<Text> results() {
        List<Placing> placings = table.placings();
        Points penalties = table.state().penalties();
        return byPlace().stream()
                .map(seat -> WORDS.say(
                        penalties.of(seat) > 0 ? "state.result-penalty" : "state.result",
                        rank(seat),
                        table.setup().name(seat),
                        Style.of(table.setup()).result(placings.get(seat).result()),
                        Thousandths.plain(penalties.of(seat))))
                .toList();
    }

    /** Empty until the game is finished. */
    List<Integer> byPlace() {
        List<Placing> placings = table.placings();
        return IntStream.range(0, placings.size())
                .boxed()
                .sorted(Comparator.comparingDouble(seat -> placings.get(seat).place()))
                .toList();
    }

    /** Players who share places have the best of them. */
    int rank(int seat) {
        List<Placing> placings = table.placings();
        return 1
                + (int) placings.stream()
                        .filter(other -> other.place() < placings.get(seat).place())
                        .count();
    }

    /** Where sticks that nobody won went. */
    Optional<Text> leftover() {
        int sticks = table.state().sticks();
        boolean toFirst = table.scores().sum() > table.state().scores().sum();
        return table.isFinished() && sticks > 0
                ? Optional.of(
                        WORDS.say(toFirst ? "state.leftover.first" : "state.leftover.nobody", sticks * Payment.STICK))
                : Optional.empty();
    }

    Text rules() {
        List<Text> parts = new ArrayList<>(Style.of(table.setup()).rules());
        if (table.setup().isLocked()) {
            parts.add(WORDS.say("rules.locked"));
        }
        return Text.join(" · ", parts);
    }

    private static Text signed(int score) {
        return score < 0 ? Text.concat(Text.of("−"), Text.number(-score)) : Text.number(score);
    }
}
