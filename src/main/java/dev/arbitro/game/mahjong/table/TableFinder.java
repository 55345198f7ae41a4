package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which of a place's tables a command is about. */
final class TableFinder {
    private static final Duration JUST_CLOSED = Duration.ofHours(1);

    private final GameFinder<Table> games;
    private final Instant now;

    TableFinder(Request.Caller caller) {
        this.games = new GameFinder<>(TABLES, caller);
        this.now = caller.time();
    }

    /** By its number, a name in the text, the message replied to, the sender's last entry, or as the only one. */
    Table find(Optional<Integer> number, EntryReader reader, Verb verb, List<Table> open) {
        if (number.isPresent()) {
            return games.require(number.get());
        }
        boolean mayBeOver = verb.onlyReads() || verb == Verb.UNDO;
        Table table = reader.tableNamed(open)
                .or(() -> mayBeOver && reader.input().words().size() > 1
                        ? reader.tableNamed(games.recentlyClosed())
                        : Optional.empty())
                .or(games::repliedTo)
                .or(() -> games.lastUsed().filter(own -> own.isOpen() || (mayBeOver && !isSuperseded(own, open))))
                .or(() -> open.isEmpty() && mayBeOver ? games.latestClosed() : Optional.empty())
                .orElseGet(() -> {
                    requireNoRepeat(verb, open);
                    if (verb == Verb.END && open.isEmpty()) {
                        games.latestClosed().ifPresent(TableFinder::offerResults);
                    }
                    return only(open, reader.input());
                });
        return whole(table);
    }

    /** The sender's own table if they have one, else the first of those that are open. */
    List<Table> likeliest(int limit) {
        return games.lastUsed()
                .filter(Table::isOpen)
                .map(List::of)
                .orElseGet(() -> games.open().stream()
                        .limit(limit)
                        .map(TableFinder::whole)
                        .toList());
    }

    /** Reads its entries now, while a failure of the store can still become a refusal. */
    private static Table whole(Table listed) {
        return listed.asOf(listed.log().size());
    }

    /** Last week's game must not take an undo that is meant for one that has begun since. */
    private boolean isSuperseded(Table closed, List<Table> open) {
        long closedAt = closed.lastLogged().revision();
        return Stream.concat(open.stream(), games.latestClosed().stream())
                .anyMatch(other -> other.beganAfter(closedAt));
    }

    /** What closed the sender's own table, or would have, may only have been sent twice. It is not for another. */
    private void requireNoRepeat(Verb verb, List<Table> open) {
        Optional<Table> closed = games.lastUsed()
                .filter(own -> !open.isEmpty() && own.latest().verb() != Verb.RESULT)
                .filter(own -> verb == Verb.END
                        || verb == Verb.CANCEL
                        || verb == own.latest().verb())
                .filter(own -> !isSuperseded(own, open)
                        || now.isBefore(own.lastLogged().time().plus(JUST_CLOSED)));
        if (closed.isPresent()) {
            throw TABLES.refusal(
                            ScoreError.NOTHING_OPEN, "game.closed", closed.get().number())
                    .withAdvice(WORDS.say("game.another"))
                    .withExample(TABLES.line("show " + open.get(0).reference()))
                    .toException();
        }
    }

    /** A game often ends by itself just before somebody says that it is over. */
    private static void offerResults(Table closed) {
        throw TABLES.refusal(ScoreError.NOTHING_OPEN, "game.closed", closed.number())
                .withRepair(() -> Fix.choice(WORDS.say("button.board"), "show " + closed.reference()))
                .toException();
    }

    private static Table only(List<Table> open, Input input) {
        if (open.isEmpty()) {
            throw TABLES.refusal(ScoreError.NOTHING_OPEN, "game.none").toException();
        }
        if (open.size() > 1) {
            throw TABLES.refusal(CommonError.AMBIGUOUS, "game.which")
                    .withRepairs(() -> open.stream()
                            .map(table -> Fix.choice(label(table), input.text() + " " + table.reference()))
                            .toList())
                    .toException();
        }
        return open.get(0);
    }

    /** Tells it from the place's other tables. */
    static Text label(Table table) {
        return WORDS.say("game.label", table.setup().name(0));
    }
}
