package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Line;
import java.util.function.Function;

/** Plays a night's later entries again, each on the books that the ones before it leave. */
public final class Replayer implements Function<Line, String> {

    private Books books;
    private boolean isSettled;

    /** Deleting the opening does not unlock the night. */
    private boolean inheritsLock;

    public Replayer(Ledger before) {
        this.books = before.books();
        this.inheritsLock = before.standing().isEmpty() && before.whole().isLocked();
        this.isSettled = before.isFinished();
    }

    @Override
    public String apply(Line line) {
        LedgerEntry entry = EntryFormat.read(line.text());
        try {
            if (isSettled != entry instanceof LedgerEntry.Paid) {
                throw new Misfit(isSettled ? Misfit.Cause.SETTLED : Misfit.Cause.NOT_SETTLED);
            }
            LedgerEntry played = entry.playedOn(books);
            if (inheritsLock && played instanceof LedgerEntry.Movements opening) {
                played = opening.locking();
            }
            inheritsLock = false;
            books = books.after(played);
            isSettled |= played instanceof LedgerEntry.End || played instanceof LedgerEntry.Result;
            return played.equals(entry) ? line.text() : EntryFormat.write(played);
        } catch (Misfit misfit) {
            throw misfit.refusal().toException();
        }
    }
}
