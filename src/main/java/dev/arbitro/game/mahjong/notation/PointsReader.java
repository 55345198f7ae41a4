package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Ids;
import dev.arbitro.core.Options;
import dev.arbitro.core.Refused;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a {@code /points} text. */
public final class PointsReader {
    private static final Set<Keyword> CLAIMS = Set.of(Keyword.RON, Keyword.TSUMO, Keyword.DEALER, Keyword.NON_DEALER);
    /** Where han and fu meet in {@code 3/30}, {@code 3-30}, {@code 3,30} and {@code 3han30fu}. */
    private static final Pattern JOINT = Pattern.compile("(?i)/|(?<=(?:^| )\\d{1,2})[-,](?=\\d)|(?<=\\dhan)(?=\\d)");

    private final SizeReader size = new SizeReader();
    private final TableReader table = new TableReader();
    private final Testimony testimony = new Testimony();

    private PointsReader() {}

    public static PointsQuery read(Input input) {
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
            testimony.add(term.keyword().claim().orElseThrow(), term.word());
            return 1;
        }
        if (term.keyword() == Keyword.SEAT) {
            testimony.addSeat(term);
            return 1;
        }
        int taken = table.accept(term) ? 1 : size.accept(terms);
        if (taken == 0) {
            throw unexpected(term);
        }
        return taken;
    }

    private static Refused unexpected(Term term) {
        if (Fault.namesRuleSet(term)) {
            return Fault.bareRuleSet(term);
        }
        List<String> known = new ArrayList<>(Ids.all(Limit.class));
        known.addAll(List.of("ron", "tsumo", "dealer", "honba:", "sticks:", "rules:", "kiriage:"));
        return Options.unknown(term.word(), known).raised();
    }

    private Optional<PointsQuery> query() {
        return size.size().map(known -> new PointsQuery(known, testimony.claims(), table.table()));
    }

    private void check(PointsQuery query, int position) {
        if (query.size() instanceof PointsQuery.Counted counted && !query.admits(query.isDealer(), query.isTsumo())) {
            int fu = counted.fu().orElseThrow();
            Text size = Fault.WORDS.say("points.size", counted.han(), fu);
            Text why = Fault.WORDS.say("points.why." + fu);
            if (!counted.allows(true) && !counted.allows(false)) {
                throw Fault.at(position, CommonError.CONTRADICTION, "points.impossible", size, why);
            }
            Word way = testimony.wordFor(counted.allows(true) ? Claim.RON : Claim.TSUMO);
            throw Fault.at(position, CommonError.CONTRADICTION, "conflict", Text.and(List.of(size, way.quoted())), why);
        }
    }
}
