package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Flowers;
import dev.arbitro.game.mahjong.wording.Choice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The buttons under a reply, and what each changes. A change is a word of the line, and says all that it sets. */
final class Buttons {
    /** Before the winning tile. */
    static final String WIN = "+";

    private Buttons() {}

    static Optional<Asked> apply(Asked asked, String change) {
        Optional<Asked> changed = change.startsWith(WIN)
                ? Choice.tileIn(change, WIN).flatMap(tile -> wonOn(asked, tile))
                : Optional.ofNullable(changesTo(asked.said()).get(change)).map(asked::with);
        return changed.filter(next -> !(next instanceof Asked.Won won) || won.canBeTrue());
    }

    /** A wait is shown as won on a discard, unless only drawing it reaches the minimum. */
    private static Optional<Asked> wonOn(Asked asked, Tile tile) {
        if (asked instanceof Asked.Waiting waiting && waiting.hand().size() == Hand.WAITING) {
            return Optional.of(
                    waiting.wonOn(tile, !wins(waiting.wonOn(tile, false)) && wins(waiting.wonOn(tile, true))));
        }
        return asked instanceof Asked.Won won && won.tiles().full().concealed().contains(tile)
                ? Optional.of(won.on(tile))
                : Optional.empty();
    }

    private static boolean wins(Asked.Won won) {
        return won.isComplete() && TallyReport.of(won).wins();
    }

    private static Map<String, Said> changesTo(Said said) {
        Map<String, Said> changes = new HashMap<>(Map.of("ron", said.wonBy(false), "tsumo", said.wonBy(true)));
        for (Wind wind : Wind.ALL) {
            for (String name : List.of(Ids.of(wind), Notation.of(wind))) {
                changes.put("seat:" + name, said.inSeat(wind));
                changes.put("round:" + name, said.inRound(wind));
            }
        }
        IntStream.rangeClosed(0, said.house().isMcr() ? Flower.ALL.size() : 0)
                .forEach(count -> changes.put("flowers:" + count, said.with(Flowers.counted(count))));
        for (Switch point : Switch.of(said.house().family())) {
            point.choices()
                    .forEach(id -> changes.put(
                            point.word() + ":" + id, said.with(said.house().with(point, id))));
        }
        return changes;
    }

    /** One row, without those that cannot be pressed. */
    static List<Action> usable(Asked asked, Stream<Action> actions) {
        return actions.filter(action -> apply(asked, action.change()).isPresent())
                .toList();
    }

    /** None where the win itself settles it, as a robbed kong does. */
    static Stream<Action> otherWay(Said said) {
        boolean selfDrawn = !said.situation().isSelfDrawn();
        boolean isSettled = said.circumstances().stream()
                .anyMatch(way -> way != Circumstance.SELF_DRAWN
                        && way != Circumstance.DISCARD
                        && (way.isDraw() || way.isDiscard()));
        return isSettled
                ? Stream.empty()
                : Stream.of(new Action(ChineseWords.way(selfDrawn).capitalized(), selfDrawn ? "tsumo" : "ron"));
    }

    /** In Hong Kong only "none" can be said without the tiles' numbers. */
    static Stream<Action> flowers(Said said) {
        Flowers flowers = said.situation().flowers();
        if (!said.house().isMcr()) {
            return flowers.inPlay()
                    ? Stream.empty()
                    : Stream.of(new Action(WORDS.say("button.no-flowers"), "flowers:0"));
        }
        return Stream.of(
                new Action(WORDS.say("button.flower.more"), "flowers:" + (flowers.count() + 1)),
                new Action(WORDS.say("button.flower.fewer"), "flowers:" + (flowers.count() - 1)));
    }

    static Action reading(String choice) {
        return new Action(WORDS.say("button." + choice), Switch.READING.word() + ":" + choice);
    }
}
