package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which of a place's tables a command is about. */
final class TableFinder {
    private final GameFinder<Table> games;

    TableFinder(GameFinder<Table> games) {
        this.games = games;
    }

    /**
     * By its number, a name in the text, the message replied to, the sender's last entry, or as the only one.
     *
     * @param mayBeOver whether the verb also applies to a game that is no longer open
     */
    Table find(Optional<Integer> number, EntryText text, boolean mayBeOver) {
        if (number.isPresent()) {
            return games.require(number.get());
        }
        List<Table> open = games.open();
        return namedIn(text.rest(), open)
                .or(() -> mayBeOver && !text.rest().isEmpty()
                        ? namedIn(text.rest(), games.recentlyClosed())
                        : Optional.empty())
                .or(games::repliedTo)
                .or(() -> games.lastUsed().filter(table -> table.isOpen() || (mayBeOver && !isSuperseded(table, open))))
                .or(() -> open.isEmpty() && mayBeOver ? games.latestClosed() : Optional.empty())
                .orElseGet(() -> only(open, text));
    }

    /** The sender's own table if they have one, else all that are open. */
    List<Table> likeliest() {
        List<Table> open = games.open();
        return open.size() < 2
                ? open
                : games.lastUsed().filter(Table::isOpen).map(List::of).orElse(open);
    }

    static Optional<Table> namedIn(List<Word> words, List<Table> tables) {
        for (int index = 0; index < words.size(); index++) {
            for (Table table : tables) {
                if (new Roster(table.setup().players()).isNamedAt(words, index)) {
                    return Optional.of(table);
                }
            }
        }
        return Optional.empty();
    }

    /** Last week's game must not take an undo that is meant for one that has begun since. */
    private boolean isSuperseded(Table closed, List<Table> open) {
        long closedAt = closed.lastLogged().revision();
        return Stream.concat(open.stream(), games.latestClosed().stream())
                .anyMatch(other -> other.log().get(0).revision() > closedAt);
    }

    private static Table only(List<Table> open, EntryText text) {
        if (open.isEmpty()) {
            throw TABLES.refusal(ScoreError.NOTHING_OPEN, "game.none").toException();
        }
        if (open.size() > 1) {
            throw TABLES.refusal(CommonError.AMBIGUOUS, "game.which")
                    .withRepairs(() -> open.stream()
                            .map(table -> Fix.choice(label(table), text.input().text() + " " + table.reference()))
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
