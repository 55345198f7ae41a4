package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.ClaimCollector;
import dev.arbitro.game.mahjong.parsing.CopyLimit;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a {@code /riichi} text. */
public final class RiichiReader {
    private static final Set<Keyword> WORDS = EnumSet.range(Keyword.CHI, Keyword.KIRIAGE);
    private static final Set<Keyword> INDICATORS = Set.of(Keyword.DORA, Keyword.URA);
    private static final Set<Keyword> COUNTED = EnumSet.of(Keyword.DORA, Keyword.URA, Keyword.HONBA, Keyword.STICKS);

    private final CopyLimit copyLimit = new CopyLimit();
    private final HandReader tiles = new HandReader(copyLimit);
    private final TableReader table = new TableReader();
    private final ClaimCollector claimCollector = new ClaimCollector();
    private final DoraReader dora = new DoraReader(copyLimit);
    private final DoraReader ura = new DoraReader(copyLimit);
    private final Once<Wind> seat = new Once<>();
    private final Once<Wind> round = new Once<>();
    private final List<Term> terms;

    private RiichiReader(Input input) {
        terms = Term.allOf(input);
        for (int at = 0; at < terms.size(); at++) {
            Term term = terms.get(at);
            if (at + 1 < terms.size()) {
                refuseCountFirst(term.word(), terms.get(at + 1));
            }
            if (!tiles.accept(term) && !table.accept(term)) {
                readCircumstance(term);
            }
            switch (term.keyword()) {
                case CHI, PON, KAN, ROUND_BRACKETS -> claimCollector.add(Claim.CALLED_MELD, term.word());
                case ANKAN, SQUARE_BRACKETS -> claimCollector.add(Claim.CONCEALED_KAN, term.word());
                default -> {}
            }
        }
    }

    static RiichiQuery read(Input input) {
        return new RiichiReader(input).query(input);
    }

    /** The tiles of a text that may be unfinished. */
    static Hand tilesOf(Input input) {
        return new RiichiReader(input).tiles.hand();
    }

    /** In {@code 2 dora} the digit lacks no suit. */
    private static void refuseCountFirst(Word word, Term next) {
        if (word.length() == 1
                && Character.isDigit(word.lower().charAt(0))
                && COUNTED.contains(next.keyword())
                && !next.word().hasColon()) {
            throw TermRefusals.at(
                    word.position(),
                    MahjongError.BAD_TILE,
                    "tile.count-first",
                    word.quoted(),
                    next.keyword().spelling(),
                    word.lower());
        }
    }

    private void readCircumstance(Term term) {
        switch (term.keyword()) {
            case SEAT -> {
                seat.set(term.wind(), term.word());
                claimCollector.addSeat(term);
            }
            case ROUND -> round.set(term.wind(), term.word());
            case DORA -> dora.read(term);
            case URA -> {
                ura.read(term);
                claimCollector.add(Claim.URA_DORA, term.word());
            }
            default ->
                claimCollector.add(
                        term.keyword().claim().orElseThrow(() -> TermRefusals.unexpected(term, WORDS)), term.word());
        }
    }

    private RiichiQuery query(Input input) {
        if (tiles.size() != Hand.FULL) {
            throw miscount(input, tiles.hand());
        }
        Tile winning = tiles.lastTile();
        TypedSituation typedSituation =
                new TypedSituation(claimCollector.claims(), seat.get(), round.get(), dora.dora(), ura.dora());
        RiichiQuery query = new RiichiQuery(
                tiles.withoutLastTile(), winning, !tiles.hasWinningTile(), typedSituation, table.table());
        Requirement.unmetBy(query.win()).ifPresent(unmet -> {
            throw lacking(unmet, query).toException();
        });
        return query;
    }

    private Refusal lacking(Requirement unmet, RiichiQuery query) {
        Word word = claimCollector.wordFor(unmet.claim());
        Text reason = TermRefusals.WORDS.say(
                "requirement." + Ids.of(unmet),
                word.quoted(),
                query.tile().kind().toString());
        Refusal refusal = Refusal.of(CommonError.CONTRADICTION, word.position(), reason);
        return unmet.claim() == Claim.CHANKAN && query.isTileAssumed()
                ? refusal.withAdvice(TermRefusals.WORDS.say("requirement.assumed-tile"))
                : refusal;
    }

    /** A wrong count is nearly always about the winning tile, or an indicator that strayed into the hand. */
    private RefusalException miscount(Input input, Hand hand) {
        Refusal refusal = HandReader.miscount(input, hand, "count.riichi").refusal();
        if (hand.size() == Hand.WAITING && !tiles.hasWinningTile()) {
            refusal = refusal.withAdvice(TermRefusals.WORDS.say("count.no-plus"))
                    .withExample("/waits " + Notation.of(hand));
        } else if (hand.size() > Hand.FULL && hasTilesAfterIndicators()) {
            refusal = refusal.withAdvice(TermRefusals.WORDS.say("count.indicators"));
        } else if (hand.size() == Hand.FULL + 1 && tiles.hasWinningTile()) {
            refusal = refusal.withAdvice(TermRefusals.WORDS.say("count.plus-twice"));
        }
        return refusal.toException();
    }

    private boolean hasTilesAfterIndicators() {
        return IntStream.range(1, terms.size())
                .anyMatch(at -> terms.get(at).keyword() == Keyword.TILES
                        && INDICATORS.contains(terms.get(at - 1).keyword()));
    }
}
