package dev.arbitro.core.tournament;

import static dev.arbitro.core.tournament.format.TournamentWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.clock.ClockFace;
import dev.arbitro.core.clock.ClockMove;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.BoardButtons;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.Choices;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Competition;
import dev.arbitro.core.tournament.format.Display;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the clock and the buttons under what a format says. */
final class TournamentBoard implements Board {

    private static final char MORE = 'm';

    private final Request request;
    private final Tournament tournament;
    private final Competition contest;
    private final ClockFace clock;
    private final Display display;
    private final BoardButtons<Tournament> buttons;

    TournamentBoard(GameKind<Tournament> kind, Tournament tournament, Request request) {
        this.request = request;
        this.tournament = tournament;
        this.contest = tournament.contest();
        this.clock = contest.clock().at(request.requireCaller().time());
        this.display = contest.display(clock);
        this.buttons = new BoardButtons<>(kind, tournament);
    }

    @Override
    public Reply show() {
        return finish(
                tournament.isDiscarded() ? Reply.titled(WORDS.say("cancelled", tournament.number())) : display.show());
    }

    @Override
    public Reply confirm() {
        if (tournament.endsInUndo()) {
            Line undone = tournament.asOf(tournament.log().size() - 1).latestLine();
            return Mood.answering(WORDS.say("undone", wording(undone)), show());
        }
        Line line = tournament.latestLine();
        return tournament.isOpen() ? finish(display.confirm(tournament.orderOf(line.text()), wording(line))) : show();
    }

    Reply answer(Order order) {
        return finish(display.answer(order));
    }

    Reply post(Text text) {
        Reply.Builder reply = Reply.titled(text).paragraph(display.summary());
        // Its title says that the time is up.
        return clock.state() == ClockFace.State.OVER
                ? buttons.menu(reply, menu(), "").build()
                : finish(reply);
    }

    @Override
    public Reply ask(Step.Menu<?> menu, String path) {
        Reply.Builder reply = tournament.gap().isPresent()
                ? Reply.titled(menu.question()).paragraph(summary())
                : display.confirm(Order.of(CommonVerb.SHOW), menu.question());
        return buttons.menu(reply, menu, path).build();
    }

    private Reply finish(Reply.Builder reply) {
        if (isTimed() && clock.state() != ClockFace.State.READY) {
            reply.paragraph(clock.wording());
        }
        return buttons.menu(reply, menu(), "").build();
    }

    private boolean isTimed() {
        return tournament.isOpen() && contest.hasClock();
    }

    Step.Menu<Order> menu() {
        Choices choices = new Choices(tournament, request);
        Step.Choice<Order> undo = choices.of(CommonVerb.UNDO, () -> new Step.Run<>(Step.Task.UNDO));
        Step.Choice<Order> history = choices.of(CommonVerb.HISTORY, () -> new Step.Run<>(Step.Task.HISTORY));
        if (!tournament.isOpen()) {
            return new Step.Menu<>(
                    WORDS.say("ask.more"),
                    List.of(tournament.standing().isEmpty() ? List.of(history) : List.of(undo, history)));
        }
        List<Step.Choice<Order>> more = new ArrayList<>(display.moreChoices(choices));
        more.add(
                0,
                choices.of(
                        CommonVerb.ADD,
                        () -> choices.newcomer(CommonVerb.ADD, player -> Order.of(CommonVerb.ADD, player))));
        more.add(history);
        more.add(choices.of(CommonVerb.CANCEL, () -> new Step.Run<>(Step.Task.CANCEL)));
        List<Step.Choice<Order>> last =
                new ArrayList<>(contest.isUnderWay() ? List.of() : List.of(choices.bare(CommonVerb.JOIN)));
        last.add(undo);
        last.add(new Step.Choice<>(
                MORE, WORDS.say("button.more"), () -> new Step.Menu<>(WORDS.say("ask.more"), Choices.inRows(more, 2))));
        List<Step.Choice<Order>> moves =
                contest.hasClock() ? clock.choices(move -> new Step.Enter<>(Order.of(move))) : List.of();
        return new Step.Menu<>(WORDS.say("ask.more"), List.of(display.choices(choices), moves, last));
    }

    /** The taps that ask whom a verb is about. */
    Optional<String> pathOf(Verb verb) {
        return Stream.of("" + verb.key(), "" + MORE + verb.key())
                .filter(path -> menu().follow(path).isPresent())
                .findFirst();
    }

    @Override
    public Text wording(Line line) {
        Order order = tournament.orderOf(line.text());
        return order.move().map(ClockMove::wording).orElseGet(() -> display.wording(line.text()));
    }

    @Override
    public List<Text> summary() {
        return tournament.isDiscarded() ? List.of(WORDS.say("cancelled", tournament.number())) : display.summary();
    }

    @Override
    public void writeState(Json json) {
        display.write(json);
        if (isTimed()) {
            clock.write(json);
        }
    }

    void write(Order answered, Json json) {
        writeState(json);
        display.write(answered, json);
    }

    @Override
    public void writeEntry(Line line, Json json) {
        json.field(
                "players",
                tournament.orderOf(line.text()).players().stream()
                        .map(Participant::name)
                        .toList());
    }
}
