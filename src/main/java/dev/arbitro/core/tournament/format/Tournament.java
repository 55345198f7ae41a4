package dev.arbitro.core.tournament.format;

import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.scorekeeping.LinkedGames;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tournament as its log leaves it. It has no scores: the games that it opens have them. */
public final class Tournament extends KeptGame<Tournament> {

    public static final String COMMAND = "tournament";

    private static final String FORMAT = "format";

    private final List<Format<?>> formats;
    private final LinkedGames games;
    private @Nullable Competition contest;

    public Tournament(int number, Entries log, List<Format<?>> formats, LinkedGames games) {
        super(number, log);
        this.formats = formats;
        this.games = games;
    }

    public static String opening(Format<?> format, Fields fields, LocalDate day) {
        return fields.putOne(FORMAT, format.id()).putOne("day", day).text(CommonVerb.START.id());
    }

    /** A place's tournament that is open, or else the last that was. */
    public static Optional<LoggedGame> latestIn(GameLog log) {
        return log.open(COMMAND).stream()
                .reduce((earlier, later) -> later)
                .or(() -> log.closed(COMMAND, 1).stream().findAny());
    }

    @Override
    protected Tournament withLog(Entries other) {
        return new Tournament(number(), other, formats, games);
    }

    /** With the names that its players had then. */
    Tournament asStored() {
        return withLog(Entries.of(log()));
    }

    public Fields setup() {
        return Fields.read(heading().text());
    }

    public boolean isOf(Format<?> format) {
        return setup().strings(FORMAT).contains(format.id());
    }

    public Format<?> format() {
        return formats.stream().filter(this::isOf).findAny().orElseThrow();
    }

    /** Those that stand after the opening. */
    public List<Line> laterLines() {
        return standing().stream().skip(1).toList();
    }

    public Order orderOf(String entry) {
        return Order.in(
                entry,
                formats.stream().flatMap(format -> format.verbs().stream()).toList());
    }

    public Competition contest() {
        if (contest == null) {
            contest = format().read(this, games);
        }
        return contest;
    }

    /** Decides the draw. No mend changes it. */
    public long seed() {
        return log().get(0).time().toEpochMilli() + number();
    }

    public LocalDate day() {
        return LocalDate.parse(setup().strings("day").get(0));
    }

    /** Whether it was ended or cancelled by hand. */
    public boolean isCutShort() {
        return isDiscarded() || orderOf(latestLine().text()).verb() == CommonVerb.END;
    }

    @Override
    public boolean isFinished() {
        return !isDiscarded() && (isCutShort() || contest().isOver());
    }

    /** Players must be able to go out, or it could not end. */
    @Override
    public boolean isWindingUp() {
        return orderOf(latestLine().text()).verb().takes() == Verb.Takes.PLAYERS;
    }

    @Override
    public boolean isLocked() {
        return setup().number("locked") == 1;
    }

    @Override
    public List<FinalScore> finalScores() {
        return List.of();
    }
}
