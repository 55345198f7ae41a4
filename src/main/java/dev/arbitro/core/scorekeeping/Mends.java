package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.DateLexer;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.scorekeeping.reading.mending.MendOrder;
import dev.arbitro.core.scorekeeping.reading.mending.MendWord;
import dev.arbitro.core.text.Text;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The way in for a command that keeps score. It takes every text that mends an entry (an order, a correction, a reply or
 * an edited message), and leaves the others to the game's {@link Keeper}.
 */
public record Mends<G extends KeptGame<G>>(Recorder<G> recorder, Keeper<G> keeper) {
    private static final int MAX_LISTED = 8;

    private static final Scanner DATES = new Scanner(MendWord.VOCABULARY, DateLexer.DAYS);

    /** The verbs, as Discord's subcommands. */
    public static Stream<Usage> usages() {
        return Stream.of(
                Usage.of("edit", "entry", WORDS, List.of(), Usage.Trait.WORKS_BARE),
                Usage.of("delete", "number", WORDS, List.of(), Usage.Trait.WORKS_BARE),
                Usage.of("insert", "entry", WORDS, List.of(), Usage.Trait.WORKS_BARE),
                Usage.of("date", "day", WORDS, List.of()));
    }

    /** Whether a text that came with no command is a mend. "No, thanks" is not: a correction has a figure, a name or a denial. */
    public static boolean isMend(Input input) {
        return MendOrder.in(input)
                        .filter(order -> order.target().text().matches("\\S?\\d+"))
                        .isPresent()
                || Correction.in(input).filter(Correction::isSpecific).isPresent();
    }

    /**
     * The text for a reply to a board, as an entry in its game. One in the past tense, or to a board that is no longer the
     * latest, may as well correct the entry that the board confirmed, and so is worded as a correction.
     */
    public String ofReply(Input shown, Input reply) {
        String text = References.inGameOf(shown, reply);
        Optional<Tap> board =
                recorder.finder().repliedBoard().filter(tap -> !tap.stamp().isEmpty());
        Optional<G> game = board.flatMap(tap -> recorder.finder().numbered(tap.game()));
        boolean replacesOwn = recorder.caller().envelope().isEdit()
                && recorder.caller()
                        .log()
                        .withEntryFromMessage(recorder.caller().envelope().message())
                        .isPresent();
        if (game.isEmpty() || replacesOwn || isMend(reply) || Mood.asks(reply) || keeper.onlyReads(reply)) {
            return text;
        }
        if (EntryWord.VOCABULARY.meaningsOf(reply.text()).contains(EntryWord.UNDO)) {
            return board.orElseThrow().seen() < game.get().log().size()
                    ? References.inGameOf(shown, Input.of(Correction.REMOVAL))
                    : text;
        }
        boolean mayCorrect = Correction.isPast(reply) || offers().isLate(game.get(), board.orElseThrow(), reply);
        return mayCorrect ? Correction.OPENER + text : text;
    }

    public Ruling rule(Input input) {
        return recorder.repeated()
                .or(() -> Tap.read(input.text())
                        .or(() -> Tap.ofLine(input.text())
                                .filter(board -> !board.stamp().isEmpty()))
                        .map(keeper::tapped))
                .orElseGet(() -> Mood.asks(input) ? keeper.typed(input) : typed(input));
    }

    private Ruling typed(Input input) {
        Optional<Integer> number = References.gameIn(input);
        Input text = References.withoutGame(input);
        Optional<MendOrder> order = MendOrder.in(text);
        Optional<Correction> correction = Correction.in(text);
        boolean changesDay = MendOrder.changesDay(text);
        boolean mends = order.isPresent() || correction.isPresent() || changesDay;
        boolean mayReplace = recorder.caller().envelope().isEdit() && (mends || !keeper.onlyReads(input));
        Optional<G> edited = mayReplace ? Edits.gameOf(recorder) : Optional.empty();
        if (edited.isPresent()) {
            return changesDay ? redate(edited.get(), text) : replaceOwn(edited.get(), order, text);
        }
        if (!mends) {
            return enterOrOffer(input, number, text);
        }
        G game = keeper.find(
                number,
                order.map(MendOrder::entry)
                        .or(() -> correction.map(Correction::right))
                        .orElse(text));
        recorder.requireNothingSince(game);
        if (correction.isPresent()) {
            throw offers().to(game, correction.get()).toException();
        }
        return order.isPresent() ? obey(game, order.get()) : redate(game, text);
    }

    /** A text that is no entry may be a correction with no word to open it, as "Elena's buy-in was 40, not 50" is. */
    private Ruling enterOrOffer(Input input, Optional<Integer> number, Input text) {
        try {
            return keeper.typed(input);
        } catch (RefusalException refused) {
            Optional<Correction> unopened = Correction.unopened(text);
            if (unopened.isPresent()) {
                throw offers().to(keeper.find(number, unopened.get().right()), unopened.get())
                        .toException();
            }
            if (!keeper.isAfterthought(text)) {
                throw refused;
            }
            throw offers().toAfterthought(keeper.find(number, text), Correction.of(text))
                    .map(offer -> offer.withRepairs(refused.refusal().repairs()).toException())
                    .orElse(refused);
        }
    }

    private Offers<G> offers() {
        return new Offers<>(recorder, keeper);
    }

    private Ruling obey(G game, MendOrder order) {
        if (order.target().isEmpty()) {
            return recorder.history(game, 1);
        }
        Entries.Gap gap = new Entries.Gap(order.kind(), numberOf(game, order));
        if (order.kind() == Mend.Kind.DELETE) {
            if (!order.entry().isEmpty()) {
                throw Options.unknown(order.entry().words().get(0))
                        .withExample(offers().lineOf(game, gap, ""))
                        .toException();
            }
            return recorder.delete(game, gap.number());
        }
        if (order.entry().isEmpty()) {
            return keeper.tapped(Tap.on(game, gap.number() == 1 ? MendPath.to(1) : MendPath.to(gap)));
        }
        try {
            return enter(game.draft(gap), order.entry());
        } catch (RefusalException refused) {
            String opening = order.target().source().substring(0, order.target().end()) + " ";
            throw Offers.within(
                            refused.refusal(),
                            entry -> opening + entry + recorder.finder().referenceTo(game))
                    .toException();
        }
    }

    private Ruling enter(G draft, Input entry) {
        if (EntryWord.isHarmlessVerb(entry)) {
            throw offers().refusal(CommonError.BAD_OPTION, draft, "mend.no-entry")
                    .toException();
        }
        return keeper.enter(draft, entry);
    }

    private int numberOf(G game, MendOrder order) {
        List<Integer> numbers = order.number()
                .map(number -> number >= 1 && number <= game.standing().size() ? List.of(number) : List.<Integer>of())
                .orElseGet(() -> keeper.entriesCalled(game, order.target()).stream()
                        .map(Line::number)
                        .toList());
        if (numbers.isEmpty()) {
            throw offers().refusal(
                            CommonError.BAD_OPTION,
                            game,
                            "mend.unknown",
                            order.target().quoted(),
                            game.standing().size())
                    .toException();
        }
        if (numbers.size() > 1) {
            Board board = recorder.kind().board(game);
            throw offers().refusal(
                            CommonError.AMBIGUOUS,
                            game,
                            "mend.which",
                            order.target().quoted())
                    .withAdvice(Text.join(
                            "; ",
                            numbers.stream()
                                    .limit(MAX_LISTED)
                                    .map(one -> WORDS.say(
                                            "mend.entry",
                                            one,
                                            board.wording(game.standing().get(one - 1))))
                                    .toList()))
                    .withRepairs(() -> numbers.stream()
                            .map(one -> offers().choice(
                                            game,
                                            new Entries.Gap(order.kind(), one),
                                            order.entry().text()))
                            .toList())
                    .toException();
        }
        return numbers.get(0);
    }

    /** An edited message replaces the entry that it made, if that still stands. */
    private Ruling replaceOwn(G game, Optional<MendOrder> order, Input text) {
        long message = recorder.caller().envelope().message();
        Line own = game.standing().stream()
                .filter(line -> line.logged().message() == message)
                .filter(line -> order.stream()
                        .allMatch(said -> said.kind().adds()
                                && (said.number().equals(Optional.of(line.number()))
                                        || keeper.entriesCalled(game, said.target())
                                                .contains(line))))
                .findAny()
                .orElseThrow(() -> offers().refusal(ScoreError.OUT_OF_DATE, game, "edit.late")
                        .toException());
        Entries.Gap gap = new Entries.Gap(Mend.Kind.EDIT, own.number());
        try {
            return enter(game.draft(gap), order.map(MendOrder::entry).orElse(text));
        } catch (RefusalException refused) {
            // A repair's button would be an edit of this refusal, and not of the message.
            Refusal refusal = refused.refusal();
            throw Refusal.of(refusal.code(), refusal.position(), refusal.message())
                    .withAdvice(WORDS.say("edit.stands"))
                    .withExample(recorder.kind().line("history " + game.reference()))
                    .toException();
        }
    }

    private Ruling redate(G game, Input text) {
        LocalDate day = Reader.<Optional<LocalDate>>of(DATES, terms -> {
                    terms.takeAll(term -> term.is(MendWord.DATE));
                    return new Dates(terms, recorder.request()).takeDay();
                })
                .read(
                        text,
                        found -> found.orElseThrow(
                                () -> Refusal.of(CommonError.BAD_OPTION, text.end(), WORDS.say("mend.no-day"))
                                        .withExample(recorder.kind().line("date yesterday"))
                                        .toException()));
        if (game.isDiscarded()) {
            recorder.requireOpen(game);
        }
        GameRuling<G> moved = recorder.mend(Replay.onDay(game, day), game);
        return moved.wordedAs(() -> Mood.answering(
                WORDS.say("mend.dated", game.number(), Dates.inWords(day)),
                recorder.kind().board(moved.game()).show()));
    }
}
