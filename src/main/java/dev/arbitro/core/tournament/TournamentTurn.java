package dev.arbitro.core.tournament;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.clock.ClockFace;
import dev.arbitro.core.clock.ClockMove;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Keeper;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One message or press about a tournament, from reading the log to the ruling. */
final class TournamentTurn implements Keeper<Tournament> {

    private final Request request;
    private final Recorder<Tournament> recorder;
    private final TournamentKind kind;

    TournamentTurn(List<Format<?>> formats, Request request) {
        this.request = request;
        this.kind = new TournamentKind(formats, request);
        this.recorder = new Recorder<>(kind, request);
    }

    Ruling rule(Input input) {
        try {
            return Consequences.added(kind, new Mends<>(recorder, this).rule(input));
        } catch (RefusalException refused) {
            Refusal refusal = refused.refusal();
            throw refusal.withExample(refusal.example().orElseGet(() -> kind.line(exampleFor(input))))
                    .toException();
        }
    }

    /** Of the same verb, or else the start of the same game. */
    private String exampleFor(Input input) {
        Optional<Tournament> open = kind.latest().filter(Tournament::isOpen);
        if (open.isEmpty() || OrderReader.isStart(input)) {
            return formatAskedFor(input).orElse(kind.formats().get(0)).example();
        }
        if (OrderReader.namesClock(input)) {
            ClockFace.State state = open.get()
                    .contest()
                    .clock()
                    .at(request.requireCaller().time())
                    .state();
            return state == ClockFace.State.RUNNING || state == ClockFace.State.PAUSED
                    ? "clock +5m"
                    : "clock start 20m";
        }
        return readerFor(open.get()).sketch(input).verb().example();
    }

    private Optional<Format<?>> formatAskedFor(Input input) {
        return kind.formats().stream()
                .filter(format -> format.isAskedFor(input))
                .findFirst();
    }

    @Override
    public boolean onlyReads(Input input) {
        return !OrderReader.isStart(input)
                && kind.latest()
                        .filter(tournament ->
                                readerFor(tournament).sketch(input).verb().access() != Verb.Access.READS)
                        .isEmpty();
    }

    @Override
    public Tournament find(Optional<Integer> number, Input text) {
        return number.map(recorder.finder()::require)
                .or(kind::latest)
                .orElseThrow(
                        () -> kind.refusal(ScoreError.NOTHING_OPEN, "game.none").toException());
    }

    @Override
    public Ruling typed(Input input) {
        if (Mood.asks(input)) {
            return question(find(References.gameIn(input), input), input);
        }
        Optional<Format<?>> asked = formatAskedFor(input);
        if (OrderReader.isStart(input)
                || (asked.isPresent()
                        && kind.latest().filter(Tournament::isOpen).isEmpty())) {
            return recorder.begin(opening(input, asked.orElse(kind.formats().get(0)), request.today()));
        }
        Tournament tournament = find(References.gameIn(input), input);
        OrderReader reader = readerFor(tournament);
        Order order = reader.read(input);
        if (order.verb().access() != Verb.Access.READS) {
            recorder.requireNothingSince(tournament);
        }
        return order.verb() == CommonVerb.HISTORY
                ? recorder.history(tournament, reader.sketch(input).page())
                : obey(tournament, order);
    }

    /** One that names a player shows their part, and any other the board. */
    private Ruling question(Tournament tournament, Input input) {
        OrderReader.Parts parts = readerFor(tournament).sketch(input);
        Participant[] named = parts.names().stream()
                .flatMap(term -> term.as(Name.class).stream())
                .map(Name::player)
                .filter(tournament.participants()::contains)
                .limit(1)
                .toArray(Participant[]::new);
        return answer(tournament, Order.of(CommonVerb.SHOW, named))
                .with(reply -> parts.verb().access() == Verb.Access.READS
                        ? reply
                        : reply.note(Mood.QUESTION.nothingRecorded()));
    }

    @Override
    public Ruling enter(Tournament draft, Input entry) {
        if (OrderReader.isStart(entry) != draft.standing().isEmpty()) {
            throw kind.refusal(CommonError.CONTRADICTION, "replay.start").toException();
        }
        return draft.standing().isEmpty()
                ? recorder.add(draft, opening(entry, draft.format(), draft.day()))
                : obey(draft, readerFor(draft).read(entry));
    }

    /** "No, it was Carla" names another for the same verb. */
    @Override
    public List<String> restated(Tournament tournament, Line line, Correction correction) {
        Order was = tournament.orderOf(line.text());
        OrderReader.Parts meant = readerFor(tournament).sketch(correction.right());
        if (line.number() == 1 || was.players().size() != 1) {
            return List.of();
        }
        if (meant.verb() != CommonVerb.SHOW) {
            return List.of(correction.right().text());
        }
        return List.of(was.verb().id() + " "
                + (meant.names().isEmpty()
                        ? NameFinder.quoted(was.players().get(0).name()) + " "
                        : "")
                + correction.right().text());
    }

    /** Many press Join or Ranking on the same message, so those count however old it is. */
    @Override
    public GameRuling<Tournament> tapped(Tap tap) {
        boolean isTimeless = Stream.of(CommonVerb.JOIN, CommonVerb.SHOW)
                .anyMatch(verb -> tap.path().equals("" + verb.key()));
        Tap counted = recorder.finder()
                .numbered(tap.game())
                .filter(game -> isTimeless)
                .map(game -> Tap.on(game, tap.path()))
                .orElse(tap);
        return new Taps<Tournament, Order>(
                        recorder, tournament -> kind.board(tournament).menu(), this::obey)
                .follow(counted);
    }

    private String opening(Input input, Format<?> format, LocalDate day) {
        return Tournament.opening(format, format.opening(input, request), day);
    }

    private OrderReader readerFor(Tournament tournament) {
        return new OrderReader(tournament.format(), tournament.participants(), request);
    }

    private GameRuling<Tournament> obey(Tournament tournament, Order order) {
        Verb verb = order.verb();
        if (verb.access() == Verb.Access.READS) {
            return answer(tournament.whole(), order);
        }
        if (verb == CommonVerb.UNDO) {
            return recorder.undo(tournament);
        }
        recorder.requireOpen(tournament);
        if (verb == CommonVerb.CANCEL) {
            return recorder.cancel(tournament);
        }
        if (order.move().isPresent()) {
            return move(tournament, order.move().get());
        }
        if (verb == CommonVerb.JOIN) {
            Optional<Participant> sender = ChatPlayers.sender(tournament.participants(), request);
            return obey(tournament, Order.of(CommonVerb.ADD, sender.orElseThrow(() -> whom(CommonVerb.ADD))));
        }
        if (verb.takes() != Verb.Takes.NOTHING && order.players().isEmpty()) {
            return tapped(Tap.on(tournament, kind.board(tournament).pathOf(verb).orElseThrow(() -> whom(verb))));
        }
        return recorder.add(tournament, tournament.contest().entry(order));
    }

    private RefusalException whom(Verb verb) {
        return kind.refusal(ScoreError.BAD_PLAYER, "players.missing")
                .withExample(kind.line(verb.example()))
                .toException();
    }

    private GameRuling<Tournament> answer(Tournament tournament, Order order) {
        if (tournament.isDiscarded() || order.equals(Order.of(CommonVerb.SHOW))) {
            return GameRuling.of(kind, tournament, Board::show);
        }
        TournamentBoard board = kind.board(tournament);
        Reply reply = board.answer(order);
        return GameRuling.of(kind, tournament, unused -> reply).writing(json -> board.write(order, json));
    }

    private GameRuling<Tournament> move(Tournament tournament, ClockMove move) {
        if (tournament.gap().isPresent() || !tournament.contest().hasClock()) {
            throw kind.refusal(CommonError.CONTRADICTION, tournament.gap().isPresent() ? "clock.past" : "clock.none")
                    .withExample(kind.line("show"))
                    .toException();
        }
        Request.Caller caller = request.requireCaller();
        List<Text> warning = move.warning(caller.envelope().posting()).stream().toList();
        return recorder.add(tournament, tournament.contest().clock().entry(move, caller.time()))
                .with(reply -> reply.paragraph(warning));
    }
}
