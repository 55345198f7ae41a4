package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What {@code /table} knows of the place's tournament: which table a result is for, and what follows a table's end. */
public record SeatedTables(GameKind<Table> kind, Request request) {

    private static final String BUTTON = "event-";

    /** The line of {@code /tournament} that a button under a table stands for. */
    public static Optional<String> lineOf(String change) {
        return change.startsWith(BUTTON)
                ? Tap.read(change.substring(BUTTON.length())).map(tap -> "/" + Tournament.COMMAND + " " + tap.word())
                : Optional.empty();
    }

    private Optional<Rounds> rounds(Optional<Table> changed) {
        MahjongFormat format = new MahjongFormat(kind);
        return Tournament.latestIn(request.requireCaller().log()).flatMap(game -> {
            LinkedGames games = new LinkedGames(request);
            return Optional.of(new Tournament(game.number(), game.entries(), List.of(format), games))
                    .filter(tournament -> tournament.isOf(format) && !tournament.isCutShort())
                    .map(tournament -> new Rounds(
                            tournament,
                            games,
                            number -> changed.filter(table -> table.number() == number)
                                    .or(() -> games.played(kind, number))));
        });
    }

    /**
     * The table of this round that a result closes. One that only nearly names a table, or names one that has its result,
     * would be a game outside the tournament, and so is asked about.
     */
    public Optional<Table> closedBy(Opening result, Input input, Optional<Integer> named) {
        if (result.isRepeat()
                || result.day().filter(day -> !day.equals(request.today())).isPresent()) {
            return Optional.empty();
        }
        return rounds(Optional.empty())
                .flatMap(rounds -> rounds.current().stream()
                        .filter(spot -> named.orElse(spot.game()) == spot.game())
                        .flatMap(spot ->
                                spot.table().filter(table -> closes(result, table, spot, rounds, input)).stream())
                        .findFirst());
    }

    private boolean closes(Opening result, Table table, Spot spot, Rounds rounds, Input input) {
        List<String> seated = table.participants().stream().map(Participant::id).toList();
        List<Opening.Entrant> strangers = result.entrants().stream()
                .filter(entrant -> !seated.contains(entrant.player().id()))
                .toList();
        List<Participant> missing = new ArrayList<>(table.participants());
        result.entrants()
                .forEach(entrant -> missing.removeIf(
                        player -> player.id().equals(entrant.player().id())));
        boolean isExact = !seated.isEmpty() && strangers.isEmpty() && missing.isEmpty();
        if (isExact
                && table.isFinished()
                && (!rounds.isOver() || table.setup().day().equals(request.today()))) {
            String mend = "edit " + table.standing().size() + " " + input.text() + " " + table.reference();
            throw doubt(
                    CommonError.AMBIGUOUS,
                    WORDS.say("result.known", spot.number()),
                    input,
                    List.of(Fix.choice(WORDS.say("result.mend"), mend)));
        }
        if (!isExact && table.isOpen() && missing.size() <= Round.SEATS / 2) {
            List<Fix> meant = strangers.size() == 1 && missing.size() == 1
                    ? List.of(Fix.choice(
                            missing.get(0).shown(),
                            Fix.replacing(
                                            strangers.get(0).word(),
                                            NameFinder.quoted(missing.get(0).name()))
                                    .line()))
                    : List.of();
            throw doubt(
                    ScoreError.BAD_PLAYER, WORDS.say("table.seats", spot.number(), rounds.namesAt(spot)), input, meant);
        }
        return isExact && !table.isFinished();
    }

    private static RefusalException doubt(ErrorCode code, Text reason, Input input, List<Fix> likelier) {
        return Refusal.of(code, 0, reason)
                .withRepairs(() -> likelier)
                .withRepair(() -> Fix.choice(WORDS.say("result.outside"), input.text() + " again"))
                .toException();
    }

    /** Under the entry that ends one of its tables: who is still playing, or the next round's button, or the podium. */
    public Ruling told(Ruling ruling) {
        if (!(ruling instanceof GameRuling<?> changed
                && changed.game() instanceof Table table
                && changed.effect().isPresent()
                && table.isFinished()
                && LinkedGames.isLinked(table))) {
            return ruling;
        }
        return rounds(Optional.of(table))
                .filter(rounds -> rounds.openings().containsKey(table.number()))
                .<Ruling>map(rounds -> changed.with(reply -> tell(reply, rounds, table)))
                .orElse(ruling);
    }

    private static Reply.Builder tell(Reply.Builder reply, Rounds rounds, Table table) {
        RoundsDisplay display = new RoundsDisplay(rounds, rounds.totals());
        boolean isEarlier = rounds.current().stream().noneMatch(spot -> spot.game() == table.number());
        if (!rounds.playing().isEmpty()) {
            return isEarlier ? reply.section(display.headline(), display.leaders()) : reply.note(display.headline());
        }
        Action button = rounds.isOver()
                ? new Action(
                        WORDS.say("button.show"),
                        BUTTON + Tap.on(rounds.tournament, "").word())
                : new Action(
                        WORDS.say("button.next"),
                        BUTTON
                                + Tap.on(rounds.tournament, "" + RoundVerb.NEXT.key())
                                        .word());
        return reply.section(display.headline(), isEarlier ? display.leaders() : display.podium())
                .actions(List.of(button.shared()));
    }
}
