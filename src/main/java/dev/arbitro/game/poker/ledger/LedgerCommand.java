package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.game.poker.ledger.board.LedgerBoard;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.LedgerRecognizer;
import dev.arbitro.game.poker.ledger.tournament.PokerFormat;
import dev.arbitro.game.poker.money.debts.PaidButton;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /ledger}: keeps a poker night's buy-ins and cash-outs, and settles up. Each entry is returned as an effect. */
public final class LedgerCommand implements Command {

    public static final League LEAGUE = Ledger.league(WORDS, Payments::heldIn);

    public static final Format<?> TOURNAMENTS = new PokerFormat(LedgerKind.LEDGERS);

    private static final Usage USAGE = Usage.of(
                    "ledger",
                    "entry",
                    WORDS,
                    List.of("buyin Anna Bruno Carla 20", "buyin Anna €20 Bruno €50"),
                    Usage.Trait.WORKS_BARE,
                    Usage.Trait.KEEPS_SCORE)
            .withSubcommands(Stream.concat(
                            Stream.of(Verb.values())
                                    .map(verb -> Usage.of(
                                            Ids.of(verb),
                                            verb.takesPlayers() ? "players" : "options",
                                            WORDS,
                                            List.of(),
                                            Usage.Trait.WORKS_BARE)),
                            Stream.concat(Mends.usages(), Stream.of(Usage.of(Usage.SAY, "sentence", WORDS, List.of()))))
                    .toList());

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        LedgerTurn turn = new LedgerTurn(request);
        return turn.repeated()
                .or(() -> PaidButton.read(input.text()).map(turn::pressed))
                .orElseGet(() -> turn.rule(input));
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        Optional<GameFinder<Ledger>> ledgers = ledgers(request);
        if (EntryWord.isHarmlessVerb(input) || Mends.isMend(input)) {
            return ledgers.filter(GameFinder::hasLatestChange).isPresent();
        }
        LedgerRecognizer text = new LedgerRecognizer(input, request);
        return text.mayBeEntry()
                && (text.namesLedger()
                        || ledgers.stream()
                                .flatMap(games -> games.open().stream())
                                .anyMatch(ledger -> text.isEntryIn(ledger.books())));
    }

    /** A tap says all that is needed, whatever the line under it. */
    @Override
    public Optional<String> amend(Input input, String change) {
        return Tap.read(change)
                .map(Tap::word)
                .or(() -> Optional.of(change)
                        .filter(word -> word.equals(LedgerBoard.DEBTS)
                                || PaidButton.read(word).isPresent()));
    }

    /** A reply to a board is an entry in its night, unless it may be only a remark, as "fine" is. */
    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        LedgerRecognizer reply = new LedgerRecognizer(correction, request);
        boolean isEntry = Mends.isMend(correction)
                || reply.openingVerb()
                        .filter(verb -> verb != Verb.END && verb != Verb.CANCEL)
                        .isPresent()
                || ledgers(request)
                        .flatMap(games -> References.gameIn(input)
                                .map(games::numbered)
                                .orElseGet(() -> games.open().stream().findAny()))
                        .filter(ledger -> reply.namesLedger()
                                || reply.isEntryIn(ledger.books())
                                || (ledger.isOpen() && reply.isAfterthought(ledger.books())))
                        .isPresent();
        return isEntry && request.inChat() ? List.of(new LedgerTurn(request).ofReply(input, correction)) : List.of();
    }

    @Override
    public Hints hints(Input input, Request request) {
        return ledgers(request)
                .map(games -> new LedgerHints(games).on(new LedgerRecognizer(input, request)))
                .orElse(Hints.NONE);
    }

    private static Optional<GameFinder<Ledger>> ledgers(Request request) {
        return request.caller().map(caller -> new GameFinder<>(LedgerKind.LEDGERS, caller));
    }
}
