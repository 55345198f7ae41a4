package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.Lattice;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.game.mahjong.parsing.CopyLimit;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.SituationReader;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.parsing.TypedSituation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a {@code /riichi} text: each of the grammar's readings is tried, and those that make a legal hand are kept. */
final class RiichiReader {
    private final Input input;
    private final Settings settings;
    private final HandReader tiles;
    private final SituationReader said;
    private final TableReader table = new TableReader();
    private final List<HanSource> namedYaku = new ArrayList<>(0);
    private boolean showsDetails;
    private boolean saysMenzenTsumo;

    private RiichiReader(Input input, List<Term> terms, Settings settings) {
        this.input = input;
        this.settings = settings;
        CopyLimit copyLimit = CopyLimit.of(terms, settings);
        tiles = new HandReader(terms, copyLimit);
        said = new SituationReader(copyLimit);
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            if (term instanceof Term.Unknown || term instanceof Term.Fault) {
                throw TermRefusals.unexpected(term, input, terms, other -> !(other instanceof Term.Unknown));
            }
            // Han, fu and limits are ignored: they are the player's guess at the score, which the ruling gives.
            tiles.accept(index);
            table.accept(term);
            said.read(term);
            readOwn(term);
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

    private void readOwn(Term term) {
        if (term instanceof Term.NamedYaku named) {
            name(named.yaku());
        } else if (term instanceof Term.Flag flag && flag.namesMenzenTsumo()) {
            saysMenzenTsumo = true;
        } else if (term instanceof Term.Flag flag && flag.keyword() == Keyword.DETAILS) {
            showsDetails = flag.holds();
        }
    }

    private void name(HanSource yaku) {
        if (!namedYaku.contains(yaku)) {
            namedYaku.add(yaku);
        }
    }

    private RiichiQuery query() {
        TypedSituation situation = said.situation();
        TableOptions options = table.table(settings);
        // "Menzen tsumo" usually just means tsumo. It counts as a claim only in an open hand, where it is wrong.
        if (saysMenzenTsumo && !tiles.hand().isClosed()) {
            name(Yaku.MENZEN_TSUMO);
        }
        List<HanSource> named = List.copyOf(namedYaku);
        boolean hasBareTenhou = situation.claims().has(Claim.TENHOU)
                && options.ruleSet().isEmpty()
                && TableOptions.presetNamed(said.wordFor(Claim.TENHOU).lower()).isPresent();
        RiichiQuery.Presentation presentation = new RiichiQuery.Presentation(tiles.sets(), showsDetails, hasBareTenhou);
        RiichiQuery query = new HandShapes(
                        input,
                        (hand, tile, assumed) ->
                                new RiichiQuery(hand, tile, assumed, situation, options, named, presentation))
                .queryOf(tiles.hand(), tiles.winningTile(), !situation.claims().isEmpty());
        if (said.countsRedFives()) {
            Hand full = said.withRedFives(query.fullHand());
            Tile winning = full.concealed().get(full.concealed().size() - 1);
            query = query.withTiles(full.minus(winning), winning, query.isTileAssumed());
        }
        said.checkOpenness(query.hand());
        Optional<Requirement> unmet = Requirement.unmetBy(query.win());
        if (unmet.isPresent()) {
            Refusal refusal = said.lacking(unmet.get(), query.win());
            boolean mayBeOtherTile = unmet.get().claim() == Claim.CHANKAN && query.isTileAssumed();
            throw (mayBeOtherTile ? refusal.withAdvice(TermRefusals.WORDS.say("requirement.assumed-tile")) : refusal)
                    .toException();
        }
        return query;
    }
}
