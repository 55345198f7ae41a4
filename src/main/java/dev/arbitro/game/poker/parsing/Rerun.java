package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A second or a third board, as typed: the cards that take the place of the first board's last ones. */
record Rerun(Term.Label label, CardGroup cards) {

    static Rerun of(Term.Label label, List<CardRun> runs) {
        return new Rerun(label, CardGroup.at(WORDS.say("place." + Ids.of(label.keyword())), runs));
    }

    /** Five cards may begin with those of the first board, which are then not dealt again. One at least must be new. */
    Rerun withoutCardsOf(CardGroup firstBoard, CardReader reader) {
        List<Card> first = reader.cards(firstBoard);
        List<Card> own = reader.cards(cards);
        if (own.size() != Hand.SIZE || !cards.runs().stream().allMatch(CardRun::isReadable)) {
            return this;
        }
        int shared = 0;
        // A card with no suit is written by its rank alone.
        while (shared < Math.min(first.size(), Hand.SIZE - 1)
                && own.get(shared).toString().equals(first.get(shared).toString())) {
            shared++;
        }
        return of(label, cards.slice(shared, Hand.SIZE));
    }

    /** The boards must be those of a game that has one, and numbered from the second on. */
    static void check(TableCommand command, Layout layout, Input input, FirstRefusal faults) {
        Keyword expected = Keyword.BOARD2;
        Set<Keyword> given = EnumSet.noneOf(Keyword.class);
        for (Rerun rerun : layout.reruns()) {
            Word label = rerun.label.word();
            Keyword board = rerun.label.keyword();
            if (command == TableCommand.ODDS) {
                faults.add(Refusal.of(CommonError.BAD_OPTION, label.position(), WORDS.say("rerun.odds"))
                        .withRepairs(() -> List.of(
                                Fix.of("/showdown " + input.text()), Fix.dropping(label.through(rerun.cards.word())))));
            } else if (!layout.variant().hasBoard()) {
                faults.add(Refusal.of(
                        CardError.CARD_COUNT,
                        label.position(),
                        WORDS.say("rerun.none", PokerWords.game(layout.variant()))));
            } else if (!given.add(board)) {
                faults.add(
                        Refusal.of(CommonError.BAD_OPTION, label.position(), WORDS.say("rerun.twice", label.quoted()))
                                .withRepair(() -> Fix.replacing(label, "board3")));
            } else if (board != expected) {
                faults.add(Refusal.of(CommonError.BAD_OPTION, label.position(), WORDS.say("rerun.no-second"))
                        .withRepair(() -> Fix.replacing(label, "board2")));
            } else if (rerun.cards.size() > Hand.SIZE) {
                faults.add(Refusal.of(
                        CardError.CARD_COUNT,
                        rerun.cards.end(),
                        WORDS.say("rerun.count", label.quoted(), rerun.cards.size())));
            }
            expected = Keyword.BOARD3;
        }
    }
}
