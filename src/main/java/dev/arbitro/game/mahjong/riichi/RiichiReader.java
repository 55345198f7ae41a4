package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Lattice;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.parsing.ClaimCollector;
import dev.arbitro.game.mahjong.parsing.CopyLimit;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a {@code /riichi} text: each of the grammar's readings is tried, and those that make a legal hand are kept. */
final class RiichiReader {
    private final Input input;
    private final List<Term> terms;
    private final Settings settings;
    private final HandReader tiles;
    private final DoraReader dora;
    private final DoraReader ura;
    private final TableReader table = new TableReader();
    private final ClaimCollector claims = new ClaimCollector();
    private final Once<Wind> seat = new Once<>();
    private final Once<Wind> round = new Once<>();
    private final Once<Boolean> riichi = new Once<>();
    private final Once<Boolean> open = new Once<>();
    private final Once<Integer> redFives = new Once<>();
    private final List<HanSource> namedYaku = new ArrayList<>(0);

    private RiichiReader(Input input, List<Term> terms, Settings settings) {
        this.input = input;
        this.terms = terms;
        this.settings = settings;
        CopyLimit copyLimit = new CopyLimit(TableReader.allowsAnyRedFives(terms, settings));
        tiles = new HandReader(terms, copyLimit);
        dora = new DoraReader(copyLimit);
        ura = new DoraReader(copyLimit);
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            if (!tiles.accept(index) && !table.accept(term)) {
                readSituation(term);
            } else if (term instanceof Term.Call call) {
                claims.add(call.meld().isOpen() ? Claim.CALLED_MELD : Claim.CONCEALED_KAN, term.word());
            }
        }
    }

    static RiichiQuery read(Input input, Request request) {
        Readings<RiichiQuery> readings = new Readings<>();
        for (Lattice.Path<Term> path : TermGrammar.withTiles(input, request.language())) {
            readings.attempt(path.cost(), () -> new RiichiReader(input, path.terms(), request.settings()).query());
        }
        return readings.choose(RiichiQuery::text);
    }

    /** The tiles of a text that may be unfinished. */
    static Hand tilesOf(Input input, Request request) {
        return new RiichiReader(
                        input,
                        TermGrammar.withTiles(input, request.language()).get(0).terms(),
                        request.settings())
                .tiles.allTiles();
    }

    /** Whether it names about a hand's worth of tiles, and either says how they won or is a complete hand. */
    static boolean recognizes(Input input, Request request) {
        List<Term> terms =
                TermGrammar.withTiles(input, request.language()).get(0).terms();
        int size = HandReader.sizeOf(terms);
        if (size < Hand.WAITING - 3) {
            return false;
        }
        boolean isWaiting = size == Hand.WAITING && terms.stream().noneMatch(Term.WinningTile.class::isInstance);
        boolean saysHowItWon = !isWaiting && !terms.stream().allMatch(RiichiReader::isOnlyTiles);
        return size > Hand.FULL
                || saysHowItWon
                || (size == Hand.FULL && Shanten.of(tilesOf(input, request)) == Shanten.COMPLETE);
    }

    private static boolean isOnlyTiles(Term term) {
        return term instanceof Term.Tiles
                || term instanceof Term.Call
                || term instanceof Term.Digits
                || term instanceof Term.Unknown;
    }

    private void readSituation(Term term) {
        if (term instanceof Term.Flag flag) {
            readFlag(flag);
        } else if (term instanceof Term.WindOf wind && wind.keyword() == Keyword.SEAT) {
            seat.set(wind.wind(), term.word());
            claims.addSeat(wind);
        } else if (term instanceof Term.WindOf wind) {
            round.set(wind.wind(), term.word());
        } else if (term instanceof Term.Indicators indicators) {
            doraOf(indicators.keyword()).read(indicators);
            claimUra(indicators.keyword(), term);
        } else if (term instanceof Term.Count count) {
            readCount(count);
        } else if (term instanceof Term.NamedYaku named) {
            namedYaku.add(named.yaku());
        } else if (!(term instanceof Term.NamedLimit)) {
            throw TermRefusals.unexpected(term, input, terms, other -> !(other instanceof Term.Unknown));
        }
    }

    private void readFlag(Term.Flag flag) {
        switch (flag.keyword()) {
            case RIICHI, DOUBLE_RIICHI -> riichi.set(flag.holds(), flag.word());
            case OPEN, CLOSED -> open.set(flag.keyword() == Keyword.OPEN, flag.word());
            default -> {}
        }
        if (flag.holds() && flag.keyword().claim().isPresent()) {
            claims.add(flag.keyword().claim().get(), flag.word());
        }
    }

    /** Han and fu are the player's own guess at the result, and the ruling answers it. */
    private void readCount(Term.Count count) {
        switch (count.keyword()) {
            case DORA, URA -> {
                doraOf(count.keyword()).read(count);
                claimUra(count.keyword(), count);
            }
            case AKA -> redFives.set(count.count(), count.word());
            default -> {}
        }
    }

    private DoraReader doraOf(Keyword keyword) {
        return keyword == Keyword.DORA ? dora : ura;
    }

    private void claimUra(Keyword keyword, Term term) {
        if (keyword == Keyword.URA) {
            claims.add(Claim.URA_DORA, term.word());
        }
    }

    private RiichiQuery query() {
        TypedSituation situation =
                new TypedSituation(claims.claims(), seat.get(), round.get(), dora.dora(), ura.dora());
        TableOptions options = table.table(settings);
        List<HanSource> named =
                namedYaku.isEmpty() ? List.of() : namedYaku.stream().distinct().toList();
        RiichiQuery query = new HandShapes(
                        input, (hand, tile, assumed) -> new RiichiQuery(hand, tile, assumed, situation, options, named))
                .queryOf(tiles.hand(), tiles.winningTile(), !claims.claims().equals(Claims.NONE));
        if (redFives.get().isPresent()) {
            query = RedFives.mark(query, redFives.get().get(), redFives.word().orElseThrow());
        }
        if (open.get().isPresent() && open.get().get() == query.hand().isClosed()) {
            Word word = open.word().orElseThrow();
            throw TermRefusals.of(
                            CommonError.CONTRADICTION, word, query.hand().isClosed() ? "word.open" : "word.closed")
                    .withRepairs(() -> open.get().get() ? List.of() : List.of(Fix.dropping(word)))
                    .toException();
        }
        Optional<Requirement> unmet = Requirement.unmetBy(query.win());
        if (unmet.isPresent()) {
            throw lacking(unmet.get(), query).toException();
        }
        return query;
    }

    private Refusal lacking(Requirement unmet, RiichiQuery query) {
        Word word = claims.wordFor(unmet.claim());
        boolean needsRiichi = unmet.claim() == Claim.IPPATSU || unmet.claim() == Claim.URA_DORA;
        boolean mayHaveRiichi =
                needsRiichi && query.hand().isClosed() && riichi.get().isEmpty();
        Refusal refusal = TermRefusals.of(
                        CommonError.CONTRADICTION,
                        word,
                        "requirement." + Ids.of(unmet),
                        query.tile().kind().toString())
                .withRepair(() -> mayHaveRiichi ? Fix.of(input.text() + " riichi") : Fix.dropping(word));
        return unmet.claim() == Claim.CHANKAN && query.isTileAssumed()
                ? refusal.withAdvice(TermRefusals.WORDS.say("requirement.assumed-tile"))
                : refusal;
    }
}
