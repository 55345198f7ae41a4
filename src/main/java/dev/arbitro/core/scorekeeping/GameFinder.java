package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LoggedGame;
import java.util.List;
import java.util.Optional;

/** Reads one place's games of one kind. No other place can see them. */
public final class GameFinder<G extends KeptGame<G>> {
    /** How far back a name is looked for among the games that are over. */
    private static final int RECENT_GAMES = 20;

    private final GameKind<G> kind;
    private final Request.Caller caller;
    private final GameLog log;

    public GameFinder(GameKind<G> kind, Request.Caller caller) {
        this.kind = kind;
        this.caller = caller;
        this.log = caller.log();
    }

    public Optional<G> numbered(int number) {
        return ifHere(log.game(number));
    }

    public G require(int number) {
        return numbered(number)
                .map(this::requireReplied)
                .orElseThrow(() -> kind.refusal(ScoreError.NOTHING_OPEN, "game.unknown", number)
                        .toException());
    }

    /** The oldest first. A game in a list is cheap for as long as only its opening is looked at. */
    public List<G> open() {
        return log.open(kind.command()).stream().map(this::read).toList();
    }

    /** Whether the chat's latest change was in an open game of this kind. A verb with no command then belongs to it. */
    public boolean hasLatestChange() {
        long latest = log.head().revision();
        return log.open(kind.command()).stream().anyMatch(game -> game.revision() == latest);
    }

    /** The latest first. */
    public List<G> recentlyClosed() {
        return log.closed(kind.command(), RECENT_GAMES).stream().map(this::read).toList();
    }

    public Optional<G> latestClosed() {
        return log.closed(kind.command(), 1).stream().findAny().map(this::read);
    }

    /** The game that is shown in the message which the command replies to. */
    public Optional<G> repliedTo() {
        return repliedBoard().flatMap(board -> numbered(board.game())).map(this::requireReplied);
    }

    Optional<Tap> repliedBoard() {
        String line = caller.envelope().repliedLine();
        return Tap.ofLine(line.replace(" private", "")).filter(board -> line.startsWith(kind.line("")));
    }

    /** After a restore, the number on an old board may be another game's. */
    private G requireReplied(G game) {
        if (repliedBoard()
                .filter(board -> board.game() == game.number() && !board.isFrom(game, log.head()))
                .isPresent()) {
            throw kind.refusal(ScoreError.OUT_OF_DATE, "tap.gone")
                    .withExample("/" + kind.command())
                    .toException();
        }
        return game;
    }

    /** What to put after an offered line to name its game: nothing, where it is the only one that is open. */
    public String referenceTo(G game) {
        boolean isOnly = log.open(kind.command()).stream()
                .map(LoggedGame::number)
                .toList()
                .equals(List.of(game.number()));
        return isOnly ? "" : " " + game.reference();
    }

    /** The game of the sender's last entry. */
    public Optional<G> lastUsed() {
        return log.lastUsedBy(kind.command(), caller.user()).map(this::read);
    }

    Optional<G> ifHere(Optional<LoggedGame> found) {
        return found.filter(game -> game.kind().equals(kind.command())
                        && game.channel().equals(caller.place().channel()))
                .map(this::read);
    }

    private G read(LoggedGame game) {
        return kind.read(game.number(), game.entries());
    }
}
