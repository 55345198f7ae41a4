package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerWords.VERBS;
import static dev.arbitro.game.poker.ledger.LedgerWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.Keyword;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code /ledger}: keeps a poker night's buy-ins and cash-outs, and settles up. Each entry is returned as an effect. */
public final class LedgerCommand implements Command {

    public static final League LEAGUE = Ledger.league(WORDS);

    private static final Usage USAGE = Usage.of(
                    "ledger",
                    "entry",
                    WORDS,
                    List.of("buyin Anna Bruno Carla 20", "buyin Anna €20 Bruno €50"),
                    Usage.Trait.WORKS_BARE,
                    Usage.Trait.KEEPS_SCORE)
            .withSubcommands(Stream.of(Verb.values())
                    .map(verb -> Usage.of(
                            Ids.of(verb),
                            verb.movesMoney() ? "players" : "options",
                            WORDS,
                            List.of(),
                            Usage.Trait.WORKS_BARE))
                    .toList());

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        LedgerTurn turn = new LedgerTurn(request);
        return turn.repeated()
                .orElseGet(
                        () -> Tap.read(input.text()).<Ruling>map(turn::tapped).orElseGet(() -> turn.typed(input)));
    }

    /** A text with both buy-ins and cash-outs is left to {@code /settle}, which keeps nothing. */
    @Override
    public boolean recognizes(Input input, Request request) {
        Optional<GameFinder<Ledger>> ledgers =
                request.caller().map(caller -> new GameFinder<>(LedgerKind.LEDGERS, caller));
        if (VERBS.isAlone(input, Set.of(Verb.UNDO, Verb.SHOW, Verb.HISTORY))) {
            return ledgers.filter(GameFinder::hasLatestChange).isPresent();
        }
        if (Keyword.IN.occursIn(input) && Keyword.OUT.occursIn(input)) {
            return false;
        }
        boolean isShortOrHasAmount =
                input.words().size() <= 2 || input.text().chars().anyMatch(Character::isDigit);
        boolean namesLedger = isShortOrHasAmount && Keyword.LEDGER.occursIn(input);
        boolean mayBeEntry = movesMoney(input) && (isShortOrHasAmount || Keyword.BUST.occursIn(input));
        return namesLedger
                || (mayBeEntry
                        && ledgers.stream()
                                .flatMap(games -> games.open().stream())
                                .anyMatch(ledger -> isAboutPlayer(input, ledger)));
    }

    /** A tap says all that is needed, whatever the line under it. */
    @Override
    public Optional<String> amend(Input input, String change) {
        return Tap.read(change).map(Tap::word);
    }

    /** With no verb, a reply must be surely an entry: {@code Anna out 35} is one, and {@code back in 5} is not. */
    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        List<String> withVerb = VERBS.entryIn(correction, input, Set.of(Verb.END, Verb.CANCEL));
        if (!withVerb.isEmpty()) {
            return withVerb;
        }
        return request.caller().stream()
                .flatMap(caller -> new EntryText(input)
                        .takeGame().flatMap(new GameFinder<>(LedgerKind.LEDGERS, caller)::numbered).stream())
                .filter(ledger -> recognizes(correction, request) || isAboutPlayer(correction, ledger))
                .map(ledger -> correction.text() + " " + ledger.reference())
                .toList();
    }

    private static boolean isAboutPlayer(Input input, Ledger ledger) {
        return movesMoney(input) && new Roster(ledger.books().players()).isNamedAt(new EntryText(input).rest(), 0);
    }

    private static boolean movesMoney(Input input) {
        return Stream.of(Keyword.IN, Keyword.OUT, Keyword.BUST).anyMatch(keyword -> keyword.occursIn(input));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return request.caller()
                .map(caller -> new LedgerHints(new GameFinder<>(LedgerKind.LEDGERS, caller)).on(input))
                .orElse(Hints.NONE);
    }
}
