package dev.arbitro.game.poker.ledger;

import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.ledger.board.BoardWords;
import dev.arbitro.game.poker.ledger.board.LedgerBoard;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.Replayer;
import java.util.Optional;
import java.util.function.Function;

/** Poker nights: a place has at most one open. */
final class LedgerKind implements GameKind<Ledger> {

    static final Bundle WORDS = BoardWords.WORDS.extendedBy(LedgerKind.class);
    static final LedgerKind LEDGERS = new LedgerKind();

    private LedgerKind() {}

    @Override
    public String command() {
        return "ledger";
    }

    @Override
    public Bundle words() {
        return WORDS;
    }

    @Override
    public Ledger read(int number, Entries log) {
        return new Ledger(number, log);
    }

    @Override
    public Board board(Ledger ledger) {
        return new LedgerBoard(this, ledger);
    }

    @Override
    public Function<Line, String> replayer(Ledger before) {
        return new Replayer(before);
    }

    @Override
    public String cancelEntry(Ledger ledger) {
        return KeptGame.CANCEL;
    }

    @Override
    public void requireRoom(Optional<Ledger> stored, Ledger after, GameFinder<Ledger> finder) {
        if (stored.filter(ledger -> !ledger.isOpen()).isEmpty()) {
            return;
        }
        finder.open().stream().findAny().ifPresent(other -> {
            throw refusal(ScoreError.LIMIT_REACHED, "limit.open", after.number(), other.number())
                    .withExample(line("show"))
                    .toException();
        });
    }
}
