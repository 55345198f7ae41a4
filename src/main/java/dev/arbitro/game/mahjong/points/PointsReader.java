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
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Reads a {@code /points} text: each of the grammar's readings is tried, and those that name a possible win are kept. */
final class PointsReader {
    private static final Set<Keyword> FLAGS =
            Set.of(Keyword.RON, Keyword.TSUMO, Keyword.DEALER, Keyword.NON_DEALER, Keyword.DETAILS, Keyword.YAKUHAI);

    private final SizeReader size = new SizeReader();
    private final TableReader table = new TableReader();
    private final ClaimCollector claims = new ClaimCollector();
    private final AnnouncementReader announcement = new AnnouncementReader(claims);
    private final Settings settings;
    private boolean showsDetails;

    private PointsReader(Settings settings) {
        this.settings = settings;
    }

    static PointsQuery read(Input input, Request request) {
        Readings<PointsQuery> readings = new Readings<>();
        for (Lattice.Path<Term> path : TermGrammar.withoutTiles(input, request.language())) {
            readings.attempt(
                    path.cost(),
                    () -> new PointsReader(request.settings())
                            .query(input, AnnouncementReader.withOpenTanyao(path.terms())));
        }
        return readings.choose(PointsQuery::text);
    }

    /** One bare number could be anything, so it takes a unit, a limit, or han and fu together. */
    static boolean recognizes(Input input, Request request) {
        PointsQuery query = read(input, request);
        if (query.size() instanceof PointsQuery.Announced announced) {
            // One yaku alone is likelier to be a question about it.
            AnnouncedWin win = announced.win();
            int ways = query.claims().hasAny(Claims.of(Claim.RON, Claim.TSUMO)) ? 1 : 0;
            return win.yaku().size() + win.yakuhai() + win.bonuses().size() + ways > 1;
        }
        return !input.text().matches("\\d+")
                && !(query.size() instanceof PointsQuery.Counted counted && counted.han() > 2 * Limit.YAKUMAN.han());
    }

    private static boolean isUsed(Term term) {
        return TableReader.isAboutTable(term)
                || SizeReader.isAboutSize(term)
                || term instanceof Term.WindOf
                || (term instanceof Term.Flag flag && flag.holds() && FLAGS.contains(flag.keyword()));
    }

    private PointsQuery query(Input input, List<Term> terms) {
        boolean isAnnounced = AnnouncementReader.isAnnouncement(terms);
        Predicate<Term> isUsed = term -> isUsed(term) || (isAnnounced && AnnouncementReader.isUsed(term));
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            if (!isUsed.test(term)) {
                throw TermRefusals.unexpected(term, input, terms, isUsed);
            }
            readTable(term, terms);
            if (isAnnounced) {
                announcement.accept(term);
            } else if (SizeReader.isAboutSize(term)) {
                size.accept(term, terms.subList(index + 1, terms.size()));
            }
            soFar().ifPresent(query -> check(query, term.word().position()));
        }
        return isAnnounced
                ? queryOf(announcement.size(table.table(settings)))
                : soFar().orElseThrow(() -> size.missing(input).toException());
    }

    private void readTable(Term term, List<Term> terms) {
        if (term instanceof Term.Flag flag && flag.holds()) {
            flag.keyword().claim().ifPresent(claim -> claims.add(claim, term.word()));
            showsDetails |= flag.keyword() == Keyword.DETAILS;
        } else if (term instanceof Term.WindOf wind && wind.keyword() == Keyword.SEAT) {
            claims.addSeat(wind, TableReader.playersIn(terms));
        } else {
            table.accept(term);
        }
    }

    private PointsQuery queryOf(PointsQuery.Size known) {
        return new PointsQuery(known, claims.claims(), table.table(settings), showsDetails);
    }

    private Optional<PointsQuery> soFar() {
        return size.size().map(this::queryOf);
    }

    private void check(PointsQuery query, int position) {
        if (query.size() instanceof PointsQuery.Counted counted && !query.admits(query.isDealer(), query.isTsumo())) {
            int fu = counted.fu().orElseThrow();
            Text named = WORDS.say("size.typed", counted.han(), fu);
            Text why = WORDS.say("size.why." + fu);
            Fix thirty = Fix.of(query.with(new PointsQuery.Counted(counted.han(), Optional.of(30)))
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
                    : Fix.of(query.with(new PointsQuery.Counted(counted.han() + 1, counted.typedFu()))
                            .text());
            throw Refusal.of(CommonError.CONTRADICTION, position, reason)
                    .withRepair(() -> repair)
                    .toException();
        }
    }
}
