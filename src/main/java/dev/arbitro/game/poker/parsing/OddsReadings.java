package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.wording.RangeNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The readings that only {@code /odds} has: {@code AQ} as a range, and one player against a random hand. */
final class OddsReadings {
    private static final List<TermGrammar.Mode> EVERY_MODE = List.of(TermGrammar.Mode.values());
    private static final List<TermGrammar.Mode> QUEENS_AS_CARDS = List.of(TermGrammar.Mode.CARDS_FIRST);
    private static final List<TermGrammar.Mode> QUEENS_AS_RANKS = EVERY_MODE.subList(1, EVERY_MODE.size());

    private final Input input;
    private final Request request;

    OddsReadings(Input input, Request request) {
        this.input = input;
        this.request = request;
    }

    TableQuery choose() {
        TableQuery table;
        try {
            table = read(input, EVERY_MODE);
        } catch (RefusalException refused) {
            return againstRandom(refused);
        }
        if (table.ranges().isEmpty() || !input.text().toLowerCase(Locale.ROOT).contains("q")) {
            return table;
        }
        return (meansQuadri()
                        ? attempt(() -> alone(QUEENS_AS_CARDS))
                        : attempt(() -> Optional.of(read(input, QUEENS_AS_RANKS))))
                .orElse(table);
    }

    /** Beside a range, {@code kq jq} is two more ranges, unless it is typed as Italians type cards. */
    private boolean meansQuadri() {
        return request.language() == Language.IT
                && !input.text().contains("Q")
                && !input.text().contains("q,");
    }

    private TableQuery againstRandom(RefusalException asTable) {
        try {
            return alone(EVERY_MODE).orElseThrow(() -> asTable);
        } catch (RefusalException refused) {
            boolean isClearer = asTable.refusal().code() == CardError.PLAYER_COUNT
                    && refused.refusal().code() == CardError.DUPLICATE_CARD;
            // Its repairs would hold the opponent, whom the player did not type.
            Refusal reason = refused.refusal();
            throw isClearer
                    ? Refusal.of(reason.code(), reason.position(), reason.reason())
                            .toException()
                    : asTable;
        }
    }

    /** Empty unless the text is one player, with nobody still to follow. */
    private Optional<TableQuery> alone(List<TermGrammar.Mode> modes) {
        List<Term> terms = TermGrammar.ofTable(TableCommand.ODDS, input, TermGrammar.Mode.CARDS_FIRST);
        if (TermGrammar.isCutShort(terms) || terms.stream().anyMatch(Term.Versus.class::isInstance)) {
            return Optional.empty();
        }
        return Optional.of(read(Input.of(input.lines() + "; " + RangeNames.ANY_HAND), modes))
                .filter(table -> table.players().size() == PokerRules.MIN_PLAYERS);
    }

    private TableQuery read(Input text, List<TermGrammar.Mode> modes) {
        return TableReader.read(TableCommand.ODDS, text, request, modes);
    }

    private static Optional<TableQuery> attempt(Supplier<Optional<TableQuery>> reading) {
        try {
            return reading.get();
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }
}
