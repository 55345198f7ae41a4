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
import dev.arbitro.game.mahjong.parsing.SituationReader;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.List;
import java.util.Optional;

/** Reads a {@code /waits} text: a hand that is waiting for a tile or about to discard. It may leave its melds out. */
final class WaitsReader {
    private WaitsReader() {}

    static WaitsQuery read(Input input, Request request) {
        Readings<WaitsQuery> readings = new Readings<>();
        for (Lattice.Path<Term> path : TermGrammar.withTiles(input, request.language())) {
            readings.attempt(path.cost(), () -> queryOf(input, withSuits(path.terms()), request.settings()));
        }
        return readings.choose(WaitsQuery::text);
    }

    /** The tiles of a text that may be unfinished. */
    static Hand tilesOf(Input input, Request request) {
        List<Term> terms =
                TermGrammar.withTiles(input, request.language()).get(0).terms();
        HandReader reader = new HandReader(terms, new CopyLimit(true, Players.FOUR));
        for (int index = 0; index < terms.size(); index++) {
            requireUsed(terms.get(index), input, terms);
            reader.accept(index);
        }
        return reader.allTiles();
    }

    static boolean recognizes(Input input, Request request) {
        return HandReader.sizeOf(
                        TermGrammar.withTiles(input, request.language()).get(0).terms())
                >= Hand.WAITING - 3;
    }

    /** Digits with no suit at all are taken as characters. */
    private static List<Term> withSuits(List<Term> typed) {
        boolean isOnlyDigits = typed.stream()
                .allMatch(term ->
                        term instanceof Term.Digits && !term.word().text().startsWith("-"));
        return isOnlyDigits
                ? typed.stream()
                        .<Term>map(term -> new Term.Tiles(term.word(), TileLexer.inSuit(term.word(), Suit.CHARACTERS)))
                        .toList()
                : typed;
    }

    private static WaitsQuery queryOf(Input input, List<Term> terms, Settings settings) {
        CopyLimit copyLimit = CopyLimit.of(terms, settings);
        HandReader tiles = new HandReader(terms, copyLimit);
        SituationReader said = new SituationReader(copyLimit);
        TableReader table = new TableReader();
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            requireUsed(term, input, terms);
            tiles.accept(index);
            table.accept(term);
            said.read(term);
        }
        Hand hand = said.withRedFives(inPlay(input, tiles.allTiles()));
        if (hand.size() == Hand.WAITING) {
            said.checkOpenness(hand);
            // Only chankan depends on the winning tile, so any tile will do for the rest.
            Win win = new Win(
                    hand,
                    hand.concealed().get(0),
                    said.situation().without(Claim.CHANKAN).situation());
            Optional<Requirement> unmet = Requirement.unmetBy(win);
            if (unmet.isPresent()) {
                throw said.lacking(unmet.get(), win).toException();
            }
        }
        return new WaitsQuery(hand, tiles.sets(), said.situation(), table.table(settings));
    }

    private static void requireUsed(Term term, Input input, List<Term> terms) {
        if (!isUsed(term)) {
            throw TermRefusals.unexpected(term, input, terms, WaitsReader::isUsed);
        }
    }

    private static boolean isUsed(Term term) {
        return HandReader.isAboutTiles(term)
                || TableReader.isAboutTable(term)
                || SituationReader.isAboutSituation(term);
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
