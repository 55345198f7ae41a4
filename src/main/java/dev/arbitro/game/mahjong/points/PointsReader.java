package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.parsing.ClaimCollector;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.TableReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a {@code /points} text. */
final class PointsReader {
    private static final Set<Keyword> CLAIMS = Set.of(Keyword.RON, Keyword.TSUMO, Keyword.DEALER, Keyword.NON_DEALER);
    /** Where han and fu meet in {@code 3/30}, {@code 3-30}, {@code 3,30} and {@code 3han30fu}. */
    private static final Pattern JOINT = Pattern.compile("(?i)/|(?<=(?:^| )\\d{1,2})[-,](?=\\d)|(?<=\\dhan)(?=\\d)");

    private final SizeReader size = new SizeReader();
    private final TableReader table = new TableReader();
    private final ClaimCollector claimCollector = new ClaimCollector();

    private PointsReader() {}

    static PointsQuery read(Input input) {
        PointsReader reader = new PointsReader();
        Matcher joint = JOINT.matcher(input.text());
        List<Term> terms = Term.allOf(joint.find() ? Input.of(joint.replaceAll(" ")) : input);
        int at = 0;
        while (at < terms.size()) {
            int position = terms.get(at).word().position();
            at += reader.accept(terms.subList(at, terms.size()));
            reader.query().ifPresent(query -> reader.check(query, position));
        }
        return reader.query().orElseThrow(() -> reader.size.missing(input.end()));
    }

    /** Reads the first of the terms, and returns how many that took. */
    private int accept(List<Term> terms) {
        Term term = terms.get(0);
        if (CLAIMS.contains(term.keyword())) {
            claimCollector.add(term.keyword().claim().orElseThrow(), term.word());
            return 1;
        }
        if (term.keyword() == Keyword.SEAT) {
            claimCollector.addSeat(term);
            return 1;
        }
        int taken = table.accept(term) ? 1 : size.accept(terms);
        if (taken == 0) {
            throw unexpected(term);
        }
        return taken;
    }

    private static RefusalException unexpected(Term term) {
        if (TermRefusals.namesRuleSet(term)) {
            return TermRefusals.bareRuleSet(term);
        }
        List<String> known = new ArrayList<>(Ids.all(Limit.class));
        known.addAll(List.of("ron", "tsumo", "dealer", "honba:", "sticks:", "rules:", "kiriage:"));
        return Options.unknown(term.word(), known).toException();
    }

    private Optional<PointsQuery> query() {
        return size.size().map(known -> new PointsQuery(known, claimCollector.claims(), table.table()));
    }

    private void check(PointsQuery query, int position) {
        if (query.size() instanceof PointsQuery.Counted counted && !query.admits(query.isDealer(), query.isTsumo())) {
            int fu = counted.fu().orElseThrow();
            Text size = TermRefusals.WORDS.say("points.size", counted.han(), fu);
            Text why = TermRefusals.WORDS.say("points.why." + fu);
            if (!counted.allows(true) && !counted.allows(false)) {
                throw TermRefusals.at(position, CommonError.CONTRADICTION, "points.impossible", size, why);
            }
            Word way = claimCollector.wordFor(counted.allows(true) ? Claim.RON : Claim.TSUMO);
            throw TermRefusals.at(
                    position, CommonError.CONTRADICTION, "conflict", Text.and(List.of(size, way.quoted())), why);
        }
    }
}
