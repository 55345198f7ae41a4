package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Lattice;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.parsing.ClaimCollector;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a {@code /points} text: each of the grammar's readings is tried, and those that name a possible win are kept. */
final class PointsReader {
    private static final Set<Keyword> CLAIMS = Set.of(Keyword.RON, Keyword.TSUMO, Keyword.DEALER, Keyword.NON_DEALER);

    private final SizeReader size = new SizeReader();
    private final TableReader table = new TableReader();
    private final ClaimCollector claims = new ClaimCollector();
    private final Settings settings;

    private PointsReader(Settings settings) {
        this.settings = settings;
    }

    static PointsQuery read(Input input, Request request) {
        Readings<PointsQuery> readings = new Readings<>();
        for (Lattice.Path<Term> path : TermGrammar.withoutTiles(input, request.language())) {
            readings.attempt(path.cost(), () -> new PointsReader(request.settings()).query(input, path.terms()));
        }
        return readings.choose(PointsQuery::text);
    }

    /** One bare number could be anything, so it takes a unit, a limit, or han and fu together. */
    static boolean recognizes(Input input, Request request) {
        PointsQuery query = read(input, request);
        return !input.text().matches("\\d+")
                && !(query.size() instanceof PointsQuery.Counted counted && counted.han() > 2 * Limit.YAKUMAN.han());
    }

    private static boolean isUsed(Term term) {
        return TableReader.isAboutTable(term)
                || SizeReader.isAboutSize(term)
                || term instanceof Term.WindOf
                || (term instanceof Term.Flag flag && flag.holds() && CLAIMS.contains(flag.keyword()));
    }

    private PointsQuery query(Input input, List<Term> terms) {
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            if (!isUsed(term)) {
                throw TermRefusals.unexpected(term, input, terms, PointsReader::isUsed);
            }
            if (term instanceof Term.Flag flag) {
                claims.add(flag.keyword().claim().orElseThrow(), term.word());
            } else if (term instanceof Term.WindOf wind && wind.keyword() == Keyword.SEAT) {
                claims.addSeat(wind);
            } else if (!table.accept(term) && SizeReader.isAboutSize(term)) {
                size.accept(term, terms.subList(index + 1, terms.size()));
            }
            soFar().ifPresent(query -> check(query, term.word().position()));
        }
        return soFar().orElseThrow(() -> size.missing(input).toException());
    }

    private Optional<PointsQuery> soFar() {
        return size.size().map(known -> new PointsQuery(known, claims.claims(), table.table(settings)));
    }

    private void check(PointsQuery query, int position) {
        if (query.size() instanceof PointsQuery.Counted counted && !query.admits(query.isDealer(), query.isTsumo())) {
            int fu = counted.fu().orElseThrow();
            Text named = WORDS.say("size.typed", counted.han(), fu);
            Text why = WORDS.say("size.why." + fu);
            Fix thirty = Fix.of(new PointsQuery(
                            new PointsQuery.Counted(counted.han(), Optional.of(30)), query.claims(), query.table())
                    .text());
            if (!counted.allows(true) && !counted.allows(false)) {
                throw Refusal.of(CommonError.CONTRADICTION, position, WORDS.say("size.impossible", named, why))
                        .withRepair(() -> thirty)
                        .toException();
            }
            Word way = claims.wordFor(counted.allows(true) ? Claim.RON : Claim.TSUMO);
            Text reason = TermRefusals.WORDS.say("conflict", Text.and(List.of(named, way.quoted())), why);
            // Pinfu by ron is 30 fu, and seven pairs by tsumo has one han more.
            Fix repair = fu == Fu.BASE
                    ? thirty
                    : Fix.of(new PointsQuery(
                                    new PointsQuery.Counted(counted.han() + 1, counted.typedFu()),
                                    query.claims(),
                                    query.table())
                            .text());
            throw Refusal.of(CommonError.CONTRADICTION, position, reason)
                    .withRepair(() -> repair)
                    .toException();
        }
    }
}
