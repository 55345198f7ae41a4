package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.chinese.reading.ChineseGrammar;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.table.reading.scan.SpokenPayments;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes what one winner's hand is worth, in the words of the table's family. */
public sealed interface Worth {

    Scanner RIICHI_WORDS = RiichiScanner.with(
            Cue.VOCABULARY, EntryWord.VOCABULARY, OpeningWord::verbAt, Amounts::at, SpokenPayments::at);
    Scanner CHINESE_WORDS = ChineseGrammar.scanner(
            Cue.VOCABULARY, EntryWord.VOCABULARY, OpeningWord::verbAt, Worth::riichiAt, Amounts::at);

    /** With no table, the words are riichi's. */
    static Scanner scanner(Optional<Scoresheet> sheet) {
        return sheet.orElse(null) instanceof ChineseSheet ? CHINESE_WORDS : RIICHI_WORDS;
    }

    /** A table that has no riichi knows the word, to say so. */
    private static Optional<Term> riichiAt(Characters text, int start) {
        return RiichiScanner.VOCABULARY.at(text, start).filter(term -> term.is(RiichiWord.RIICHI));
    }

    static Worth of(Optional<Scoresheet> sheet, Terms terms, Language language) {
        return sheet.orElse(null) instanceof ChineseSheet chinese
                ? new Chinese(new ChineseGrammar(terms, language, chinese.house(), false), new ArrayList<>())
                : new Riichi(new WinGrammar(terms, language), new Figures());
    }

    /** Takes one phrase at the cursor, if it is about the hand. */
    void step(Terms terms);

    boolean hasValue();

    boolean impliesTsumo();

    /** A hand, its payment, or both. */
    record Riichi(WinGrammar hand, Figures payment) implements Worth {
        @Override
        public void step(Terms terms) {
            if (!payment.step(terms)
                    && !terms.peek().is(Cue.DEALS_INTO)
                    && !terms.peek().is(Cue.DRAW)) {
                hand.step();
            }
        }

        @Override
        public boolean hasValue() {
            return hand.hasValue() || !payment.isEmpty();
        }

        @Override
        public boolean impliesTsumo() {
            return payment.isShared() || hand.isTsumo().orElse(false);
        }
    }

    /**
     * A number, fan by name, or tiles.
     *
     * @param each the words that make its number what each player pays
     */
    record Chinese(ChineseGrammar hand, List<Word> each) implements Worth {
        @Override
        public void step(Terms terms) {
            Term first = terms.peek();
            if ((first.is(Common.EACH) || first.is(Common.EVERYONE))
                    && (terms.previous().is(Amount.class)
                            || terms.previous().is(Cue.FROM)
                            || terms.peek(1).is(Cue.PAYS))) {
                each.add(terms.take().word());
                terms.take(Cue.PAYS);
            } else if (!first.is(Cue.DEALS_INTO)) {
                hand.step();
            }
        }

        @Override
        public boolean hasValue() {
            return hand.hasValue();
        }

        @Override
        public boolean impliesTsumo() {
            return hand.way().tsumo().get().orElse(false);
        }
    }
}
