package dev.arbitro.game.mahjong.waits;

import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.Lattice;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.TileLexer;
import dev.arbitro.game.mahjong.parsing.CopyLimit;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import java.util.List;

/** Reads a {@code /waits} text: a hand that is waiting for a tile or about to discard. It may leave its melds out. */
final class WaitsReader {
    private WaitsReader() {}

    static Hand read(Input input, Request request) {
        Readings<Hand> readings = new Readings<>();
        for (Lattice.Path<Term> path : TermGrammar.withTiles(input, request.language())) {
            readings.attempt(
                    path.cost(),
                    () -> inPlay(input, handOf(input, path.terms(), request.settings()))
                            .sorted());
        }
        return readings.choose(Notation::of);
    }

    /** The tiles of a text that may be unfinished. */
    static Hand tilesOf(Input input, Request request) {
        List<Term> terms =
                TermGrammar.withTiles(input, request.language()).get(0).terms();
        HandReader reader = new HandReader(terms, new CopyLimit(true));
        readAll(input, terms, reader);
        return reader.allTiles();
    }

    static boolean recognizes(Input input, Request request) {
        return HandReader.sizeOf(
                        TermGrammar.withTiles(input, request.language()).get(0).terms())
                >= Hand.WAITING - 3;
    }

    /** Digits with no suit at all are taken as characters. */
    private static Hand handOf(Input input, List<Term> typed, Settings settings) {
        List<Term> terms = typed.stream()
                        .allMatch(term -> term instanceof Term.Digits
                                && !term.word().text().startsWith("-"))
                ? typed.stream()
                        .<Term>map(term -> new Term.Tiles(term.word(), TileLexer.inSuit(term.word(), Suit.CHARACTERS)))
                        .toList()
                : typed;
        HandReader reader = new HandReader(terms, new CopyLimit(TableReader.allowsAnyRedFives(terms, settings)));
        readAll(input, terms, reader);
        return reader.allTiles();
    }

    private static void readAll(Input input, List<Term> terms, HandReader reader) {
        for (int index = 0; index < terms.size(); index++) {
            if (!reader.accept(index) && !isUsed(terms.get(index))) {
                throw TermRefusals.unexpected(terms.get(index), input, terms, WaitsReader::isUsed);
            }
        }
    }

    private static boolean isUsed(Term term) {
        return HandReader.isAboutTiles(term) || (term instanceof Term.HouseRule rule && rule.keyword() == Keyword.AKA);
    }

    private static Hand inPlay(Input input, Hand hand) {
        if (hand.size() <= Hand.FULL && hand.size() % 3 != 0) {
            return hand;
        }
        Refusal refusal =
                Refusal.of(MahjongError.TILE_COUNT, input.end(), TermRefusals.WORDS.say("count.waits", hand.size()));
        if (hand.size() > 0 && hand.tiles().size() <= HandDrawer.MAX_PIECES) {
            refusal = refusal.withAdvice(TermRefusals.WORDS.say("count.read", Notation.spaced(hand)))
                    .withExample("/hand " + Notation.of(hand.sorted()));
        }
        throw (hand.melds().isEmpty() ? refusal : refusal.withAdvice(TermRefusals.WORDS.say("count.melds")))
                .toException();
    }
}
