package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.Optional;

/**
 * The buttons that {@code /riichi} and {@code /points} share, and the words that they carry. Old messages keep their
 * buttons, so a word must never change its meaning. Each states the value that it sets.
 */
public final class TableButtons {
    public static final String RON = "ron";
    public static final String TSUMO = "tsumo";
    public static final String DEALER_ON = "dealer:on";
    public static final String DEALER_OFF = "dealer:off";
    public static final String DETAILS_ON = "details:on";
    public static final String DETAILS_OFF = "details:off";
    public static final String KUITAN_ON = "kuitan:on";

    private TableButtons() {}

    /** The table after a change of its rules or its honba. */
    public static Optional<TableOptions> apply(TableOptions table, String change) {
        if (change.startsWith("rules:")) {
            return Ids.find(RulePreset.class, change.substring("rules:".length()))
                    .filter(set -> set.allows(table.players()))
                    .map(table::withRuleSet);
        }
        return change.equals(KUITAN_ON)
                ? Optional.of(table.withKuitan())
                : countIn(change, RiichiWord.HONBA).map(table::withHonba);
    }

    /** For a change whose word says all that its label needs. */
    public static Action of(String change) {
        return new Action(WORDS.say("button." + change.replace(':', '.')), change);
    }

    public static Action otherWay(boolean isTsumo) {
        return of(isTsumo ? RON : TSUMO);
    }

    public static Action dealer(boolean isDealer) {
        return of(isDealer ? DEALER_OFF : DEALER_ON);
    }

    public static Action details(boolean areShown) {
        return of(areShown ? DETAILS_OFF : DETAILS_ON);
    }

    public static Action oneMore(RiichiWord counter, int now) {
        return new Action(Text.of(Ids.of(counter) + " +1").capitalized(), Ids.of(counter) + ":" + (now + 1));
    }

    /** At 0 it carries a count that {@link #countIn} refuses. */
    public static Action oneLess(RiichiWord counter, int now) {
        return new Action(Text.of(Ids.of(counter) + " −1").capitalized(), Ids.of(counter) + ":" + (now - 1));
    }

    /** The count that a change such as {@code dora:2} sets, if it is about this counter and within its range. */
    public static Optional<Integer> countIn(String change, RiichiWord counter) {
        String prefix = Ids.of(counter) + ":";
        return change.matches(prefix + "\\d{1,3}")
                ? Optional.of(Integer.parseInt(change.substring(prefix.length())))
                        .filter(counter::takes)
                : Optional.empty();
    }
}
