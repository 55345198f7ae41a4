package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.Roster;
import dev.arbitro.game.mahjong.table.reading.TableText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out which of a place's tables a command is about. */
final class TableFinder {
    /** How far back a name is looked for among the games that are over. */
    private static final int RECENT_GAMES = 20;

    private static final Pattern REFERENCE = Pattern.compile("/table .*\\bgame:(\\d{1,9})\\b.*");

    private final Request.Caller caller;
    private final GameLog log;

    TableFinder(Request.Caller caller) {
        this.caller = caller;
        this.log = caller.log();
    }

    /** A game is kept in one place, and no other can see it. */
    Optional<Table> numbered(int number) {
        return log.game(number).filter(this::isHere).map(Table::of);
    }

    boolean isHere(LoggedGame game) {
        return game.kind().equals(Table.KIND)
                && game.channel().equals(caller.place().channel());
    }

    List<Table> open() {
        return log.open(Table.KIND).stream().map(Table::of).toList();
    }

    List<Table> recentlyClosed() {
        return log.closed(Table.KIND, RECENT_GAMES).stream().map(Table::of).toList();
    }

    /**
     * By its number, a name in the text, the message replied to, the sender's last entry, or as the only one.
     *
     * @param mayBeOver whether the verb also applies to a game that is no longer open
     */
    Table find(Optional<Integer> number, TableText text, boolean mayBeOver) {
        if (number.isPresent()) {
            return numbered(number.get())
                    .orElseThrow(() -> refusal(ScoreError.NOTHING_OPEN, "game.unknown", number.get())
                            .toException());
        }
        List<Table> open = open();
        return namedIn(text.rest(), open)
                .or(() ->
                        mayBeOver && !text.rest().isEmpty() ? namedIn(text.rest(), recentlyClosed()) : Optional.empty())
                .or(this::repliedTo)
                .or(() -> lastUsed().filter(table -> table.isOpen() || (mayBeOver && !isSuperseded(table, open))))
                .or(() -> open.isEmpty() && mayBeOver ? latestClosed() : Optional.empty())
                .orElseGet(() -> only(open, text));
    }

    /** The sender's own table if they have one, else all that are open. */
    List<Table> likeliest() {
        List<Table> open = open();
        return open.size() < 2
                ? open
                : lastUsed().filter(Table::isOpen).map(List::of).orElse(open);
    }

    private static Optional<Table> namedIn(List<Word> words, List<Table> tables) {
        for (int index = 0; index < words.size(); index++) {
            for (Table table : tables) {
                if (new Roster(table.setup()).isNamedAt(words, index)) {
                    return Optional.of(table);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Table> repliedTo() {
        Matcher line = REFERENCE.matcher(caller.envelope().repliedLine());
        return line.matches() ? numbered(Integer.parseInt(line.group(1))) : Optional.empty();
    }

    private Optional<Table> lastUsed() {
        return log.lastUsedBy(Table.KIND, caller.user()).map(Table::of);
    }

    private Optional<Table> latestClosed() {
        return log.closed(Table.KIND, 1).stream().findAny().map(Table::of);
    }

    /** Last week's game must not take an undo that is meant for one that has begun since. */
    private boolean isSuperseded(Table closed, List<Table> open) {
        long closedAt = closed.lastLogged().revision();
        return Stream.concat(open.stream(), latestClosed().stream())
                .anyMatch(other -> other.log().get(0).revision() > closedAt);
    }

    private static Table only(List<Table> open, TableText text) {
        if (open.isEmpty()) {
            throw nothingOpen().toException();
        }
        if (open.size() > 1) {
            throw refusal(CommonError.AMBIGUOUS, "game.which")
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

    static Refusal nothingOpen() {
        return refusal(ScoreError.NOTHING_OPEN, "game.none");
    }

    private static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments));
    }
}
